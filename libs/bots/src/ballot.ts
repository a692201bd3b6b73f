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

/** It votes as an honest seat might, and for a stranger whenever that could carry. */
function scapegoat(mind: Mind): number | undefined {
  const { allies, strangers, others, hearsay, beliefs } = mind;
  // To stand by an ally that cannot be saved would only mark the next to go.
  const cast = others.filter((seat) => mind.seat(seat).ballot !== null).length;
  const swept = (ally: number): boolean =>
    mind.leads(ally) && 2 * mind.ballotsFor(ally) > cast && mind.deathsToParity > 2;
  const lost = allies.find((ally) => 2 * mind.ballotsFor(ally) > others.length || swept(ally));
  if (lost) return lost;
  // The gang do not know their Lawyer, and a Neutral has no friends.
  const rival = ({ faction }: Role): number => (faction === mind.faction ? -1 : Number(isEvil(faction)));
  const appeal = (seat: number): number =>
    mind.ballotsFor(seat) - hearsay.standingOf(seat) + 2 * beliefs.expect(seat, rival);
  return mind.rank(strangers, appeal)[0];
}
