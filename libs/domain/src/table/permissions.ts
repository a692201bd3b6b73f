import type { Knowledge } from './knowledge.js';
import { roleOf, type Ruleset } from './ruleset.js';
import { hasModeratorChat } from './table-rules.js';
import { type Channel, type Header, numbersOf, seatAt } from './vocabulary.js';

export const isSilenced = ({ phase, silencedIn }: Knowledge): boolean =>
  phase.kind === 'DAY' && phase.index === silencedIn;

/** Whom a seat may vote for now (T10, N11). */
export function voteOptions(knowledge: Knowledge): number[] {
  const { phase, settings, seats, seat, present } = knowledge;
  const { alive, location } = seatAt(seats, seat);
  const votes = present && alive && phase.kind === 'DAY' && (location !== 'PRISON' || settings.prisonersVote);
  return votes && !isSilenced(knowledge) ? numbersOf(seats.filter((target) => target.alive)) : [];
}

/** Where a seat may write now (T13, H6, H9, H11). */
export function channelsOf(ruleset: Ruleset, knowledge: Knowledge): Channel[] {
  const { settings, moderatorChat, phase, seats, seat, role, present, muted } = knowledge;
  if (!present) return [];
  const { alive } = seatAt(seats, seat);
  const channels: Channel[] = [];
  if (phase.kind === 'DAY' ? alive && !isSilenced(knowledge) : phase.kind !== 'NIGHT') channels.push('PUBLIC');
  const chat = alive && role !== null && roleOf(ruleset, role).circle?.chat;
  if (chat) channels.push(chat);
  if (!alive) channels.push('DEAD');
  if (moderatorChat && role !== null) channels.push('MODERATOR');
  if (settings.whispers && phase.kind === 'DAY' && channels.includes('PUBLIC')) channels.push('WHISPER');
  return muted ? channels.filter((channel) => channel === 'MODERATOR') : channels;
}

export const moderatorChannels = (game: { readonly header: Header }, dealt: boolean): Channel[] =>
  dealt && hasModeratorChat(game) ? ['PUBLIC', 'MODERATOR'] : ['PUBLIC'];

/** Whether a seat may make a claim now. */
export function mayClaim(knowledge: Knowledge): boolean {
  const { phase, seats, seat, present, muted } = knowledge;
  return present && !muted && phase.kind === 'DAY' && seatAt(seats, seat).alive && !isSilenced(knowledge);
}
