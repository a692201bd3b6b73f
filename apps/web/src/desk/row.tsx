import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { roleOf } from '../api/catalogue.js';
import { SelfFields, type Seat } from '../api/fragments.js';
import { graphql, type ResultOf } from '../api/graphql.js';
import { useChanges } from '../api/hooks.js';
import { seatName, useGame } from '../game/context.js';
import { OrderLine } from '../game/orders.js';
import { countsOf } from '../game/role-card.js';
import { RoleName } from '../game/seats.js';
import { t } from '../words.js';
import { ActFor } from './act-for.js';
import { SeatChat, unreadFrom } from './chats.js';
import { useDrawers } from './drawers.js';
import { Player } from './office.js';
import { PendingRulings, RulingForm } from './rulings.js';

const SeatSecrets = graphql(
  `
    subscription SeatSecrets($id: ID!, $seat: Int!) {
      gameChanges(id: $id, seat: $seat) {
        view {
          me {
            ...SelfFields
            voteOptions(evenIfAway: true)
            moves(evenIfAway: true) {
              slot
            }
          }
        }
      }
    }
  `,
  [SelfFields],
);

type Secrets = NonNullable<NonNullable<ResultOf<typeof SeatSecrets>['gameChanges']['view']>['me']> | undefined;

const DRAWERS = { chat: SeatChat, act: ActFor, rule: RulingForm, player: Player };

function Sheet({ seat }: { seat: Seat }): JSX.Element {
  const { view } = useGame();
  const [Drawer, chooser] = useDrawers(`${view.gameId}.desk.sheet`, seatName(view, seat.number), DRAWERS);
  return (
    <div class="stack sheet">
      {chooser}
      <Drawer seat={seat} />
    </div>
  );
}

interface RowProps {
  seat: Seat;
  open: boolean;
  setOpen(open: boolean): void;
  /** Says whether the seat has an order to give, or by day a ballot, and has given none. */
  setIdle(idle: boolean): void;
}

export function Row({ seat, open, setOpen, setIdle }: RowProps): JSX.Element {
  const { view, notices, ruleset } = useGame();
  const { number } = seat;
  const me = useChanges(
    SeatSecrets,
    { id: view.gameId, seat: number },
    (held: Secrets, { gameChanges }) => gameChanges.view?.me ?? held,
  ).data;
  const byDay = view.phase.kind === 'DAY';
  const target = byDay && view.ballots.find((ballot) => ballot.seat === number)?.target;
  const ballot = target ? seatName(view, target) : view.sparing.includes(number) && t('seat.nobody');
  const idle = Boolean(
    byDay ? me?.voteOptions.length && !ballot : me?.moves.some(({ slot }) => slot) && me.orders.length === 0,
  );
  useEffect(() => setIdle(idle), [idle]);

  const unread = unreadFrom(view, notices, number);
  const facts = [
    view.settings.anonymous && seat.persona,
    seat.bot && t('seat.bot'),
    !seat.present && t('seat.away'),
    seat.muted && t('seat.muted'),
    seat.alive ? seat.location !== 'FREE' && t(`seat.${seat.location}`) : t('seat.DEAD'),
    me?.secondRole && roleOf(ruleset, me.secondRole).name,
    view.settings.health && me?.health && `${t('self.health')} ${me.health}`,
    ...(me ? countsOf(ruleset, me) : []).map(([name, count]) => `${name} ${count}`),
    me?.ready && `✓ ${t('seat.ready')}`,
  ];
  return (
    <li class={seat.alive ? '' : 'gone'}>
      <button class="opener" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span>
          <bdi>{seatName(view, number)}</bdi> {seat.role && <RoleName code={seat.role} />}
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
        {unread > 0 && (
          <b class="count" role="img" aria-label={t('desk.unread', { n: unread })}>
            {unread}
          </b>
        )}
      </button>
      <div class="deeds">
        {me?.orders.map((order) => (
          <OrderLine key={order.slot} order={order} />
        ))}
        {ballot && (
          <p>
            <strong>{t('seat.vote')}</strong> → <bdi>{ballot}</bdi>
          </p>
        )}
      </div>
      <PendingRulings seat={seat} />
      {open && <Sheet seat={seat} />}
    </li>
  );
}
