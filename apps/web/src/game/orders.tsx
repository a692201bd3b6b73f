import type { JSX } from 'preact';
import { abilityOf, roleNames, type Ruleset } from '../api/catalogue.js';
import { Retract } from '../api/commands.js';
import type { Move, Order, Self } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { draft } from '../stored.js';
import { Action, Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { mover, mySeat, seatName, seatNames, useGame } from './context.js';
import { OrderForm } from './order-form.js';
import { keyOf, type Use } from './picks.js';

const UseName = ({ ruleset, use: { ability, via } }: { ruleset: Ruleset; use: Use }): JSX.Element => (
  <strong>
    {abilityOf(ruleset, ability).name}
    {via && <small> · {abilityOf(ruleset, via).name}</small>}
  </strong>
);

type Given = Use & Pick<Order, 'targets'> & Partial<Pick<Order, 'roles' | 'text'>>;

export function OrderLine({ order }: { order: Given }): JSX.Element {
  const { view, ruleset } = useGame();
  const { targets, roles = [], text } = order;
  // Roles go with the targets, one each, or with every seat at the table.
  const seats = targets.length > 0 || roles.length < 2 ? targets : view.seats.map(({ number }) => number);
  const parts =
    seats.length === roles.length
      ? seats.map((seat, i) => `${seatName(view, seat)} — ${roleNames(ruleset, roles.slice(i, i + 1))}`)
      : [seatNames(view, targets), roleNames(ruleset, roles)];
  const details = [...parts, text].filter(Boolean);
  return (
    <p>
      <UseName ruleset={ruleset} use={order} /> {details.length > 0 && <span>→ {details.join('; ')}</span>}
    </p>
  );
}

function Moves({ moves }: { moves: readonly Move[] }): JSX.Element {
  const { view, ruleset } = useGame();
  const sole = moves.length === 1 && view.phase.kind === 'NIGHT' ? moves[0] : undefined;
  const opened = draft(`${view.gameId}.${view.phase.index}.${view.me?.seat}.move`, sole ? keyOf(sole) : '');
  const slots = [...new Set(moves.map(({ slot }) => slot))];
  return (
    <>
      {slots.map((slot) => {
        const rivals = moves.filter((move) => move.slot === slot);
        return (
          <div key={slot} class="slot">
            {(slot === null || rivals.length > 1) && (
              <p class="kicker">{slot === null ? t('orders.instant') : t('orders.oneOf')}</p>
            )}
            {rivals.map((move) => {
              const key = keyOf(move);
              const open = opened.value === key;
              const button = `move-${key}`;
              const close = (): void => {
                // The player may have opened another move while the order was on its way.
                if (opened.peek() !== key) return;
                opened.value = '';
                document.getElementById(button)?.focus();
              };
              return (
                <div key={key} class="move">
                  <button
                    id={button}
                    class="opener"
                    aria-expanded={open}
                    onClick={() => (opened.value = open ? '' : key)}
                  >
                    <UseName ruleset={ruleset} use={move} />
                    {move.usesLeft !== null && <small>{t('orders.usesLeft', { n: move.usesLeft })}</small>}
                  </button>
                  {open && <OrderForm move={move} done={close} />}
                </div>
              );
            })}
          </div>
        );
      })}
    </>
  );
}

function Withheld({ uses, open }: { uses: Self['withheld']; open: boolean }): JSX.Element {
  const { ruleset } = useGame();
  return (
    <details class="withheld" open={open}>
      <summary>{t('orders.withheld', { n: uses.length })}</summary>
      {uses.map((use) => (
        <p key={keyOf(use)}>
          <UseName ruleset={ruleset} use={use} /> <small>{use.reason}</small>
        </p>
      ))}
    </details>
  );
}

export function Orders({ me: { orders, moves, withheld } }: { me: Self }): JSX.Element | null {
  const game = useGame();
  const { view, notices, live, ruleset } = game;
  // Any other use is spent as its phase ends, so these are the instant ones.
  const done = notices
    .filter((notice) => notice.__typename === 'AbilityUsed')
    .filter(({ phase }) => phase === view.phase.index);
  if (orders.length + done.length === 0 && (!live || !mySeat(view)?.alive || moves.length + withheld.length === 0))
    return null;
  return (
    <Panel title={t('orders.title')}>
      {done.map((use) => (
        <div key={use.cursor} class="given">
          <OrderLine order={use} />
          <span class="tag">{t('orders.done')}</span>
        </div>
      ))}
      {orders.map((order) => {
        const { ability, via } = order;
        return (
          <div key={order.slot} class="given">
            <OrderLine order={order} />
            {live && (
              <Action
                class="quiet"
                aria-label={`${t('orders.retract')}: ${abilityOf(ruleset, ability).name}`}
                run={() => send(Retract, { ...mover(game), ability, via })}
              >
                {t('orders.retract')}
              </Action>
            )}
          </div>
        );
      })}
      {live && <Moves moves={moves} />}
      {live && withheld.length > 0 && (
        <Withheld uses={withheld} open={moves.length === 0 && view.phase.kind === 'NIGHT'} />
      )}
    </Panel>
  );
}
