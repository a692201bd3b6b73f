import { type Role, voteOptions } from '#domain';
import { isEvil } from './hearsay.js';
import type { Mind } from './mind.js';

/** It backs a seat that it thinks at least this share as dangerous as its own suspect. */
const FOLLOWS_AT = 0.4;

/**
 * Whom it votes for, if anybody. Its first ballot is its own opinion, and only then does it heed the others':
 * a table that follows whoever happens to vote first is led by chance, or by the Mafia.
 */
export function ballotOf(mind: Mind, turn: 'vote' | 'settle'): number | undefined {
  if (voteOptions(mind.knowledge).length === 0) return undefined;
  const runners = turn === 'settle' ? frontRunners(mind) : [];
  return isEvil(mind.faction) ? scapegoat(mind, runners) : suspect(mind, runners);
}

/** The seats that have ballots, the most first. Every bot breaks a tie the same way, so that the vote does not split. */
function frontRunners(mind: Mind): number[] {
  const { seats, phase } = mind.snapshot.view;
  const ballots = (seat: number): number => seats.filter(({ ballot }) => ballot === seat).length;
  const turn = (seat: number): number => (seat + 5 * phase.number) % seats.length;
  return [...new Set(seats.flatMap(({ ballot }) => ballot ?? []))].sort(
    (a, b) => ballots(b) - ballots(a) || turn(a) - turn(b),
  );
}

/** It follows a vote against a seat that it doubts, and resists one against a seat that it trusts. */
function suspect(mind: Mind, runners: readonly number[]): number | undefined {
  const { beliefs, others, knowledge } = mind;
  // The Genius wins by lasting five days (N72).
  const threat = ({ code, faction }: Role): number =>
    code === 'genius' ? Math.max(1, knowledge.phase.number - 1) : Number(isEvil(faction));
  const danger = (seat: number): number => beliefs.expect(seat, threat);
  const [worst] = mind.rank(others, danger);
  return worst && (runners.find((seat) => seat !== mind.me && danger(seat) >= FOLLOWS_AT * danger(worst)) ?? worst);
}

/** It votes as an honest seat might, and for a stranger whenever that could carry. */
function scapegoat(mind: Mind, runners: readonly number[]): number | undefined {
  const { allies, strangers, others, hearsay, beliefs } = mind;
  // To stand by an ally that cannot be saved would only mark the next to go.
  const lost = allies.find((ally) => ally === runners[0] && 2 * mind.ballotsFor(ally) > others.length);
  // The gang do not know their Lawyer, and a Neutral has no friends.
  const rival = ({ faction }: Role): number => (faction === mind.faction ? -1 : Number(isEvil(faction)));
  const appeal = (seat: number): number => 2 * beliefs.expect(seat, rival) - hearsay.standingOf(seat);
  return lost ?? runners.find((seat) => strangers.includes(seat)) ?? mind.rank(strangers, appeal)[0];
}
