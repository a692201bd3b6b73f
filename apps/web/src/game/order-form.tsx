import type { JSX } from 'preact';
import { abilityOf, roleOf } from '../api/catalogue.js';
import { Act } from '../api/commands.js';
import type { Move } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { draft } from '../stored.js';
import { Choice, Field, Form, Select } from '../ui/parts.js';
import { t } from '../words.js';
import { here, seatName, useGame } from './context.js';

/** By position in the form, with gaps where nothing is picked. */
interface Picks {
  readonly targets: Record<number, number | undefined>;
  readonly roles: Record<number, string | undefined>;
  readonly untracked: string[];
}

const NOTHING: Picks = { targets: {}, roles: {}, untracked: [] };

const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);
const picked = <Value,>(picks: Record<number, Value | undefined>, count: number): Value[] =>
  upTo(count).flatMap((i) => picks[i] ?? []);

/** Everything here follows from `move`: the form knows no ability by name. */
export function OrderForm({ move, name, done }: { move: Move; name: string; done(): void }): JSX.Element {
  const { view, ruleset } = useGame();
  const { ability, via, targets, roles } = move;
  const picks = draft(name, NOTHING);
  const text = draft(`${name}.text`, '');
  const change = (part: Partial<Picks>): unknown => (picks.value = { ...picks.value, ...part });
  const named = picked(picks.value.targets, targets.max);

  function target(i: number): JSX.Element {
    const value = picks.value.targets[i];
    const options = targets.options
      .filter((seat) => targets.repeats || seat === value || !named.includes(seat))
      .map((seat) => [seat, seatName(view, seat)] as const);
    const pick = (seat: number | undefined): unknown => change({ targets: { ...picks.value.targets, [i]: seat } });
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
      value={picks.value.roles[i]}
      options={roles.options.map((code) => [code, roleOf(ruleset, code).name] as const)}
      onChange={(code) => change({ roles: { ...picks.value.roles, [i]: code } })}
    />
  );

  function toggle(code: string): void {
    const { untracked } = picks.value;
    change({
      untracked: untracked.includes(code) ? untracked.filter((other) => other !== code) : [...untracked, code],
    });
  }

  async function give(): Promise<void> {
    const { untracked } = picks.value;
    const order = { ability, via, targets: named, roles: picked(picks.value.roles, roles.max), untracked };
    if (await send(Act, { ...here(view), ...order, text: text.value.trim() || null })) done();
  }

  return (
    <Form onSubmit={give}>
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
            value={text.value}
            onInput={(event) => (text.value = event.currentTarget.value)}
          />
        </Field>
      )}
      {move.untracked.length > 0 && (
        <details>
          <summary>{t('orders.untracked')}</summary>
          <div class="chips">
            {move.untracked.map((code) => (
              <label key={code}>
                <input type="checkbox" checked={picks.value.untracked.includes(code)} onChange={() => toggle(code)} />
                <span>{abilityOf(ruleset, code).name}</span>
              </label>
            ))}
          </div>
        </details>
      )}
      <button class="primary">{move.slot === null ? t('orders.useNow') : t('orders.give')}</button>
    </Form>
  );
}
