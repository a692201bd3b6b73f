import { type Intent, mayClaim, roleOf, voteOptions } from '#domain';
import type { Snapshot } from '#projections';
import { ballotOf } from './ballot.js';
import type { Bot, Turn } from './bot.js';
import { defence, openingClaims } from './claims.js';
import { NOBODY } from './hearsay.js';
import { Mind } from './mind.js';
import { ordersOf, rally } from './orders.js';

/** A bot that plays one seat of one game, to win. */
export function newShrewdBot(): Bot {
  let mind: Mind | undefined;
  return (snapshot, turn, random) => {
    if (typeof snapshot.audience !== 'number') return [];
    (mind ??= new Mind(snapshot, snapshot.audience, random)).catchUp(snapshot);
    return PLAYS[turn](mind);
  };
}

const PLAYS: Readonly<Record<Turn, (mind: Mind) => Intent[]>> = {
  order: (mind) => ordersOf(mind),
  rally,
  speak: (mind) => (mayClaim(mind.knowledge) ? openingClaims(mind) : []),
  vote: (mind) => vote(mind, 'vote'),
  // What takes effect at once comes before the last ballots, so that it can sway them.
  defend: (mind) => [...(mayClaim(mind.knowledge) ? defence(mind) : []), ...ordersByDay(mind, true)],
  settle: (mind) => [...ordersByDay(mind, false), ...vote(mind, 'settle')],
};

function vote(mind: Mind, turn: 'vote' | 'settle'): Intent<'vote'>[] {
  const choice = voteOptions(mind.knowledge).length > 0 ? ballotOf(mind, turn) : undefined;
  if (choice === undefined || choice === mind.hearsay.ballots.get(mind.me)) return [];
  return [choice === NOBODY ? { type: 'vote', target: null, nobody: true } : { type: 'vote', target: choice }];
}

/** Most roles have nothing to do by day, and moves take time to list. */
const actsByDay = ({ ruleset }: Snapshot, role: string): boolean =>
  [roleOf(ruleset, role).grants, ruleset.commonGrants].some((grants) =>
    grants.some(({ ability }) => ability.time !== 'NIGHT' && ability.text !== 'REQUIRED'),
  );

const ordersByDay = (mind: Mind, instant: boolean): Intent<'act'>[] =>
  actsByDay(mind.snapshot, mind.role.code) ? ordersOf(mind, ({ slot }) => (slot === null) === instant) : [];
