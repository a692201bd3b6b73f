import { phrase } from '#words';
import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import { knowledgeOf } from './knowledge.js';
import { moderates, namedSeat, requireLivingSeat, requireModerator, requireSeat } from './guards.js';
import { badInput, illegal } from './refusal.js';
import type { Game, Seat } from './state.js';
import { requireTableRule } from './table-rules.js';
import { type Channel, numbersOf } from './vocabulary.js';
import { channelsOf, isSilenced, mayClaim, moderatorChannels } from './permissions.js';

export function say(draft: Draft, command: Command<'say'>): void {
  const { game, ruleset } = draft;
  const { by, channel, text, to } = command;
  if (moderates(game, by)) return sayAsModerator(draft, command);
  const seat = requireSeat(game, by);
  if (!channelsOf(ruleset, knowledgeOf(game, seat)).includes(channel)) {
    if (isSilenced(knowledgeOf(game, seat)) && ['PUBLIC', 'WHISPER'].includes(channel))
      throw illegal('G23', 'play.silenced');
    throw seat.muted && channel !== 'MODERATOR'
      ? illegal('H6', 'hosting.muted')
      : illegal('T13', 'play.cannotWrite', { channel });
  }
  // Seats are renumbered while the lobby lasts, so there a number would name nobody.
  const message = { channel, seat: game.phase.kind === 'LOBBY' ? null : seat.number, name: seat.name, text };
  if (channel === 'WHISPER') {
    const { number, alive } = addressee(game, to, 'H11');
    if (!alive || number === seat.number) throw illegal('H11', 'hosting.whisperToOtherLiving');
    return draft.emit('MessageSent', 'H11', { ...message, to: number, readers: [seat.number, number] });
  }
  if (to !== undefined) throw badInput('T13', 'hosting.noAddressee');
  if (channel === 'PUBLIC') return draft.emit('MessageSent', 'T13', message);
  draft.emit('MessageSent', channel === 'MODERATOR' ? 'H9' : 'T13', {
    ...message,
    readers: readersOf(draft, seat, channel),
  });
}

function readersOf(draft: Draft, writer: Seat, channel: Channel): number[] {
  if (channel === 'MODERATOR') return [writer.number];
  return channel === 'DEAD' ? numbersOf(draft.game.seats.filter(({ alive }) => !alive)) : draft.circleOf(writer.number);
}

function sayAsModerator(draft: Draft, { channel, text, to }: Command<'say'>): void {
  const { game } = draft;
  if (!moderatorChannels(game, game.rolesInPlay.length > 0).includes(channel)) {
    throw illegal('T13', 'play.cannotWrite', { channel });
  }
  const message = { channel, seat: null, name: game.host.name, text };
  if (channel === 'PUBLIC') {
    if (to !== undefined) throw badInput('T13', 'hosting.noAddressee');
    return draft.emit('MessageSent', 'T13', message);
  }
  const { number, present } = addressee(game, to, 'H9');
  if (!present) throw illegal('H9', 'hosting.playerAway', { seat: number });
  draft.emit('MessageSent', 'H9', { ...message, to: number, readers: [number] });
}

function addressee(game: Game, to: number | undefined, rule: string): Seat {
  if (to === undefined) throw illegal(rule, 'hosting.needsAddressee');
  return namedSeat(game, to);
}

export function claim(draft: Draft, { by, about, role, faction }: Command<'claim'>): void {
  const { game, ruleset } = draft;
  const seat = requireLivingSeat(game, by);
  if (seat.muted) throw illegal('H6', 'hosting.muted');
  if (isSilenced(knowledgeOf(game, seat))) throw illegal('G23', 'play.silenced');
  if (!mayClaim(knowledgeOf(game, seat))) throw illegal('T20', 'play.claimsAreByDay');
  namedSeat(game, about);
  if ((role === null) === (faction === null)) throw badInput('T20', 'play.claimNeedsOneThing');
  if (!ruleset.roles.some((known) => known.code === role || known.faction === faction)) {
    throw role === null
      ? illegal('T20', 'play.noSuchFaction', { faction: phrase('common.faction', { faction: String(faction) }) })
      : illegal('T20', 'setup.noSuchRole', { role });
  }
  draft.emit('Claimed', 'T20', { seat: seat.number, about, role, faction });
}

export function writeWill(draft: Draft, { by, text }: Command<'writeWill'>): void {
  const { game } = draft;
  const seat = requireLivingSeat(game, by);
  if (!game.header.settings.wills) throw illegal('H11', 'hosting.noWills');
  if (seat.muted && text !== null) throw illegal('H6', 'hosting.muted');
  if (text !== seat.will) draft.emit('WillWritten', 'H11', { seat: seat.number, text });
}

export function mute(draft: Draft, { by, seat, muted }: Command<'mute'>): void {
  const { game } = draft;
  requireModerator(game, by);
  requireTableRule(game, 'substitutes', 'H6');
  if (namedSeat(game, seat).muted !== muted) draft.emit('MuteChanged', 'H6', { seat, muted });
}
