import type { JSX } from 'preact';
import { abilityOf, roleOf } from '../api/catalogue.js';
import { Act } from '../api/commands.js';
import type { Move } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { Checks } from '../ui/fields.js';
import { Choice, Field, Form, Select } from '../ui/parts.js';
import { t } from '../words.js';
import { mover, seatName, seatNames, useGame } from './context.js';
import { clearPicks, picksOf, type Picks } from './picks.js';

const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);
const picked = <Value,>(picks: Record<number, Value | undefined>, count: number): Value[] =>
  upTo(count).flatMap((i) => picks[i] ?? []);

/** Everything here follows from `move`: the form knows no ability by name. */
export function OrderForm({ move, done }: { move: Move; done(): void }): JSX.Element {
  const game = useGame();
  const { view, ruleset } = game;
  const { ability, via, targets, roles } = move;
  const picks = picksOf(view, move);
  const { targets: pickedSeats = {}, roles: pickedRoles = {}, untracked = [], text = '' } = picks.value;
  const change = (part: Picks): unknown => (picks.value = { ...picks.value, sent: false, ...part });
  const named = picked(pickedSeats, targets.max);

  function target(i: number): JSX.Element {
    const value = pickedSeats[i];
    const options = targets.options
      .filter((seat) => targets.repeats || seat === value || !named.includes(seat))
      .map((seat) => [seat, seatName(view, seat)] as const);
    const pick = (seat: number | undefined): unknown => change({ targets: { ...pickedSeats, [i]: seat } });
    return targets.min === 1 && targets.max === 1 ? (
      <Choice class="chips" label={t('orders.target')} value={value} options={options} onChange={pick} />
    ) : (
      <Select
        label={`${t('orders.target')} ${i + 1}`}
        required={i < targets.min}
        value={value}
        options={options}
        onChange={pick}
      />
    );
  }

  const role = (i: number, label: string): JSX.Element => (
    <Select
      label={label}
      required={i < roles.min}
      value={pickedRoles[i]}
      options={roles.options.map((code) => [code, roleOf(ruleset, code).name] as const)}
      onChange={(code) => change({ roles: { ...pickedRoles, [i]: code } })}
    />
  );

  async function give(): Promise<void> {
    const order = { ability, via, targets: named, roles: picked(pickedRoles, roles.max), untracked };
    change({ sent: true });
    if (!(await send(Act, { ...mover(game), ...order, text: text.trim() || null })))
      return void change({ sent: false });
    clearPicks(view, move);
    done();
  }

  const question = t('orders.useNowAsk', {
    ability: abilityOf(ruleset, ability).name,
    n: named.length,
    seats: seatNames(view, named),
  });
  return (
    <Form onSubmit={give} confirm={move.slot === null ? question : undefined}>
      {[ability, via].map((code) => code && <p class="about">{abilityOf(ruleset, code).description}</p>)}
      {upTo(targets.max).map((i) => (
        <div key={i} class="picks">
          {target(i)}
          {roles.per === 'TARGET' &&
            i < roles.max &&
            role(i, targets.max > 1 ? `${t('orders.role')} ${i + 1}` : t('orders.role'))}
        </div>
      ))}
      {roles.per !== 'TARGET' &&
        upTo(roles.max).map((i) => role(i, roles.per === 'SEAT' ? seatName(view, i + 1) : t('orders.role')))}
      {move.text !== 'NONE' && (
        <Field label={move.text === 'REQUIRED' ? t('orders.text') : `${t('orders.text')} (${t('site.optional')})`}>
          <textarea
            rows={2}
            required={move.text === 'REQUIRED'}
            value={text}
            onInput={(event) => change({ text: event.currentTarget.value })}
          />
        </Field>
      )}
      {move.untracked.length > 0 && (
        <details>
          <summary>{t('orders.untracked')}</summary>
          <Checks
            label={t('orders.untracked')}
            value={untracked}
            options={move.untracked.map((code) => [code, abilityOf(ruleset, code).name] as const)}
            set={(codes) => change({ untracked: [...codes] })}
          />
        </details>
      )}
      <button class="primary">{move.slot === null ? t('orders.useNow') : t('orders.give')}</button>
    </Form>
  );
}
