import type { JSX } from 'preact';
import { Vote } from '../api/commands.js';
import type { Seat, Self } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { mover, seatName, useGame } from '../game/context.js';
import { useLiveGame } from '../game/live.js';
import { Orders } from '../game/orders.js';
import { ReadyButton } from '../game/phase-bar.js';
import { Follow } from '../game/provide.js';
import { pathTo } from '../router.js';
import { Empty, Pending, Select } from '../ui/parts.js';
import { t } from '../words.js';

const NOBODY = 0;

function Moves({ me }: { me: Self }): JSX.Element {
  const game = useGame();
  const { view } = game;
  const ballot = view.sparing.includes(me.seat) ? NOBODY : view.ballots.find(({ seat }) => seat === me.seat)?.target;
  const options = me.voteOptions.map((seat) => [seat, seatName(view, seat)] as const);
  return (
    <>
      <small>{t('desk.actHint', { name: seatName(view, me.seat) })}</small>
      <Orders key={view.phase.index} me={me} />
      {options.length > 0 && (
        <Select
          label={t('desk.ballot')}
          none={t('desk.abstains')}
          value={ballot}
          options={me.mayVoteForNobody ? [...options, [NOBODY, t('seat.nobody')]] : options}
          onChange={(next) => void send(Vote, { ...mover(game), target: next || null, nobody: next === NOBODY })}
        />
      )}
      <ReadyButton me={me} />
    </>
  );
}

/** The seat's own forms, for an order that reached the moderator some other way. */
export function ActFor({ seat: { number } }: { seat: Seat }): JSX.Element {
  const { view } = useGame();
  const { data, error } = useLiveGame(view.gameId, number);
  return (
    <>
      {!view.powers?.actFor.includes(number) ? (
        <Empty>{t('desk.cannotAct')}</Empty>
      ) : data?.view.me ? (
        <Follow {...data} seat={number}>
          <Moves me={data.view.me} />
        </Follow>
      ) : (
        <Pending error={error} />
      )}
      <a href={`${pathTo('replay', view.gameId)}?seat=${number}`}>{t('desk.eyes')}</a>
    </>
  );
}
