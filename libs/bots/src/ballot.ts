import { type Role, voteOptions } from '#domain';
import { isEvil } from './hearsay.js';
import type { Mind } from './mind.js';

/** What it is worth to be with the whole table, against certainty that a seat is evil. */
const UNITY = 0.35;

/** Whom it votes for, if anybody. */
export function ballotOf(mind: Mind): number | undefined {
  if (voteOptions(mind.knowledge).length === 0) return undefined;
  return isEvil(mind.faction) ? scapegoat(mind) : suspect(mind);
}

/** It follows a vote against a seat that it doubts, and resists one against a seat that it trusts. */
function suspect(mind: Mind): number | undefined {
  const { beliefs, others, knowledge } = mind;
  // The Genius wins by lasting five days (N72).
  const danger = ({ code, faction }: Role): number =>
    code === 'genius' ? Math.max(1, knowledge.phase.number - 1) : Number(isEvil(faction));
  return mind.rank(others, (seat) => {
    const backing = Math.sqrt(mind.ballotsFor(seat) / others.length);
    return beliefs.expect(seat, danger) * (1 + backing) + UNITY * backing * Math.min(1, 5 * beliefs.evil(seat));
  })[0];
}

function scapegoat(mind: Mind): number | undefined {
  const { allies, strangers, others, hearsay, beliefs } = mind;
  // An ally that cannot be saved is given up, since standing by it would only mark the next.
  const lost = allies.find((ally) => 2 * mind.ballotsFor(ally) > others.length);
  const rival = (seat: number): number =>
    beliefs.evil(seat) - 2 * beliefs.mafia(seat) * Number(mind.faction === 'MAFIA');
  return (
    lost ?? mind.rank(strangers, (seat) => mind.ballotsFor(seat) + hearsay.accusersOf(seat).length + 2 * rival(seat))[0]
  );
}
