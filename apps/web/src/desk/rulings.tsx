import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruleset } from '../api/catalogue.js';
import { Moderate } from '../api/commands.js';
import type { Seat } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { here, seatName, useGame } from '../game/context.js';
import { TextField } from '../ui/fields.js';
import { Action, Choice, Empty, Form } from '../ui/parts.js';
import { t } from '../words.js';

export function PendingRulings({ seat: { number } }: { seat: Seat }): JSX.Element {
  const { view } = useGame();
  const pending = view.rulings?.filter(({ seat }) => seat === number) ?? [];
  return (
    <>
      {pending.map(({ ruling, reason }) => (
        <div key={ruling} class="given ruling">
          <p>
            <strong>{t(`desk.rulings.${ruling}`)}</strong> <small>{t('desk.pending')}</small>{' '}
            {reason && (
              <q>
                <bdi>{reason}</bdi>
              </q>
            )}
          </p>
          <Action
            class="quiet"
            aria-label={`${t('desk.withdraw')}: ${t(`desk.rulings.${ruling}`)}, ${seatName(view, number)}`}
            run={() => send(Moderate, { ...here(view), seat: number, ruling, withdraw: true })}
          >
            {t('desk.withdraw')}
          </Action>
        </div>
      ))}
    </>
  );
}

export function RulingForm({ seat: { number } }: { seat: Seat }): JSX.Element {
  const { view } = useGame();
  const [ruling, setRuling] = useState<Ruleset['rulings'][number]>();
  const [reason, setReason] = useState('');
  const options = view.powers?.rulings.filter(({ seats }) => seats.includes(number)) ?? [];
  if (options.length === 0) return <Empty>{t('desk.noRuling')}</Empty>;

  async function rule(): Promise<void> {
    if (!ruling || !(await send(Moderate, { ...here(view), seat: number, ruling, reason: reason.trim() || null })))
      return;
    setRuling(undefined);
    setReason('');
  }

  return (
    <Form onSubmit={rule}>
      <Choice
        class="chips"
        label={t('desk.parts.rule')}
        value={ruling}
        options={options.map((option) => [option.ruling, t(`desk.rulings.${option.ruling}`)] as const)}
        onChange={setRuling}
      />
      <small>
        {ruling && t(`desk.effects.${ruling}`)} {t('desk.ruled')}
      </small>
      <TextField label={t('desk.reason')} value={reason} set={setReason} />
      <button class="primary">{t('desk.rule')}</button>
    </Form>
  );
}
