import type { RoleProfile } from '#projections';
import { NOBODY } from './hearsay.js';
import type { Mind } from './mind.js';
import { isAgainstTheTown } from './roles.js';

/** It backs a seat that it thinks this share as dangerous as its own suspect; a smaller one, if a leader needs a majority. */
const FOLLOWS_AT = { plurality: 0.4, majority: 0.2 };
/** It will not let a day pass with no execution if it is this sure of its suspect. */
const INSISTS_AT = 0.5;

/**
 * Whom it votes for. Its first ballot is its own opinion, and only then does it heed the others':
 * a table that follows whoever happens to vote first is led by chance, or by the Mafia.
 */
export function ballotOf(mind: Mind, turn: 'vote' | 'settle'): number | undefined {
  const { role, me, files, others } = mind;
  const runners = turn === 'settle' ? mind.frontRunners : [];
  if (role.goals.includes('beExecuted') && runners.includes(me)) return me;
  if (role.goals.includes('executeMark') && files.mark && others.includes(files.mark)) return files.mark;
  return isAgainstTheTown(role) ? scapegoat(mind, runners) : suspect(mind, runners);
}

/** It follows a vote against a seat that it doubts, and resists one against a seat that it trusts. */
function suspect(mind: Mind, runners: readonly number[]): number | undefined {
  const { beliefs, strangers, knowledge } = mind;
  // A role that wins by lasting grows more dangerous by the day.
  const threat = ({ hostile, goals }: RoleProfile): number =>
    goals.includes('outlast') ? Math.max(1, knowledge.phase.number - 1) : Number(hostile);
  const danger = (seat: number): number => beliefs.expect(seat, threat);
  const [worst] = mind.rank(strangers, danger);
  if (worst === undefined) return undefined;
  const least = FOLLOWS_AT[knowledge.settings.majority ? 'majority' : 'plurality'] * danger(worst);
  const backs = (choice: number): boolean =>
    choice === NOBODY ? danger(worst) < INSISTS_AT : strangers.includes(choice) && danger(choice) >= least;
  return runners.find(backs) ?? worst;
}

/** It votes as an honest seat might, and for a stranger whenever that could carry. */
function scapegoat(mind: Mind, runners: readonly number[]): number | undefined {
  const { allies, strangers, others, hearsay, role } = mind;
  // To stand by an ally that cannot be saved would only mark the next to go.
  const lost = allies.find((ally) => 2 * mind.ballotsFor(ally) > others.length && !mind.files.partners.includes(ally));
  const following = lost ?? runners.find((choice) => choice === NOBODY || strangers.includes(choice));
  if (following !== undefined) return following;
  // A gang may have members that it does not know, and whoever wins with the hostile wants none of them gone.
  const rival = (other: RoleProfile): number =>
    mind.isTeammate(other) ? -1 : !other.hostile ? 0 : role.hostile ? 1 : -1;
  const matters = mind.cast.roles.some((other) => rival(other) !== 0 && !role.knows.includes(other.code));
  return mind.rank(
    strangers,
    (seat) => (matters ? 2 * mind.beliefs.expect(seat, rival) : 0) - hearsay.standingOf(seat),
  )[0];
}
