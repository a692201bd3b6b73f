import type { Knowledge } from './knowledge.js';
import { roleOf, type Ruleset } from './ruleset.js';
import { type Channel, numbersOf, seatAt } from './vocabulary.js';

/** Whom a seat may vote for now (T10, N11). */
export function voteOptions({ phase, settings, seats, seat, present }: Knowledge): number[] {
  const { alive, location } = seatAt(seats, seat);
  const votes = present && alive && phase.kind === 'DAY' && (location !== 'PRISON' || settings.prisonersVote);
  return votes ? numbersOf(seats.filter((target) => target.alive)) : [];
}

/** Where a seat may write now (T13). */
export function channelsOf(ruleset: Ruleset, { phase, seats, seat, role, present }: Knowledge): Channel[] {
  if (!present) return [];
  const { alive } = seatAt(seats, seat);
  const channels: Channel[] = [];
  if (phase.kind === 'DAY' ? alive : phase.kind !== 'NIGHT') channels.push('PUBLIC');
  if (alive && role !== null && roleOf(ruleset, role).inMafiaChat) channels.push('MAFIA');
  if (!alive) channels.push('DEAD');
  return channels;
}

/** Whether a seat may make a claim now. */
export const mayClaim = ({ phase, seats, seat, present }: Knowledge): boolean =>
  present && phase.kind === 'DAY' && seatAt(seats, seat).alive;
