import type { JSX } from 'preact';
import { factionsOf } from '../api/catalogue.js';
import { Claim } from '../api/commands.js';
import type { Self } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { draft } from '../stored.js';
import { Form, Panel, Select } from '../ui/parts.js';
import { announce } from '../ui/toast.js';
import { t } from '../words.js';
import { here, seatName, useGame } from './context.js';

export function ClaimForm({ me }: { me: Self }): JSX.Element {
  const { view, ruleset } = useGame();
  const claim = draft<{ about?: number; what?: string }>(`${view.gameId}.claim`, {});
  const { about, what } = claim.value;
  const factions = factionsOf(ruleset);
  const others = view.seats
    .filter(({ number }) => number !== me.seat)
    .map(({ number }) => [number, seatName(view, number)] as const);
  const options = [
    ...factions.map((faction) => [faction, `${t('claim.side')}: ${t(`terms.faction.${faction}`)}`] as const),
    ...ruleset.roles.map(({ code, name }) => [code, name] as const),
  ];

  async function submit(): Promise<void> {
    const faction = factions.find((side) => side === what);
    if (!(await send(Claim, { ...here(view), about, ...(faction ? { faction } : { role: what }) }))) return;
    claim.value = {};
    announce(t('claim.made'));
  }

  return (
    <Panel title={t('claim.title')}>
      <Form onSubmit={submit}>
        <small>{t('claim.hint')}</small>
        <div class="picks">
          <Select
            label={t('claim.about')}
            none={t('claim.myself')}
            value={about}
            options={others}
            onChange={(next) => (claim.value = { what, about: next })}
          />
          <Select
            label={t('claim.is')}
            required
            value={what}
            options={options}
            onChange={(next) => (claim.value = { about, what: next })}
          />
        </div>
        <button>{t('claim.make')}</button>
      </Form>
    </Panel>
  );
}
