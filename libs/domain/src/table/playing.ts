import { phrase } from '#words';
import { isDeepStrictEqual } from 'node:util';
import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import { knowledgeOf } from './knowledge.js';
import { Legality } from './moves.js';
import { moderates, namedSeat, requireLivingSeat, requireSeat } from './offices.js';
import { endPhaseIfReady } from './phases.js';
import { badInput, illegal } from './refusal.js';
import { orderOf, playOf } from './resolution.js';
import { numbersOf } from './vocabulary.js';
import { channelsOf, mayClaim, voteOptions } from './voice.js';

export function act(draft: Draft, command: Command<'act'>): void {
  const seat = requireLivingSeat(draft.game, command.by);
  const { ability, slot } = new Legality(draft.ruleset, knowledgeOf(draft.game, seat)).admit(command);
  const order = orderOf({ slot, ...command });
  if (ability.instant) {
    draft.emit('AbilityUsed', ability.rule, { seat: seat.number, order });
    return ability.instant(draft, playOf(seat.number, order, ability));
  }
  if (seat.orders.some((given) => isDeepStrictEqual(given, order))) return;
  draft.emit('OrderGiven', ability.rule, { seat: seat.number, order });
  if (ability.isBallot) castSecretBallot(draft, ability.rule, seat.number, order.targets[0] ?? null);
}

export function retract(draft: Draft, command: Command<'retract'>): void {
  const seat = requireLivingSeat(draft.game, command.by);
  const { order, grant } = new Legality(draft.ruleset, knowledgeOf(draft.game, seat)).retractable(command);
  draft.emit('OrderRetracted', 'T7', { seat: seat.number, order });
  if (grant.ability.isBallot) castSecretBallot(draft, grant.ability.rule, seat.number, null);
}

function castSecretBallot(draft: Draft, rule: string, seat: number, target: number | null): void {
  draft.emit('BallotCast', rule, { seat, target, readers: draft.mafiaChat() });
}

export function vote(draft: Draft, { by, target }: Command<'vote'>): void {
  const { game } = draft;
  const seat = requireLivingSeat(game, by);
  const options = voteOptions(knowledgeOf(game, seat));
  if (options.length === 0) {
    throw game.phase.kind === 'DAY' ? illegal('N11', 'play.prisonerCannotVote') : illegal('T10', 'play.voteIsByDay');
  }
  if (target !== null && !options.includes(target)) throw illegal('T10', 'play.noLivingSeat', { seat: target });
  if (target !== seat.ballot) draft.emit('BallotCast', 'T10', { seat: seat.number, target });
}

export function ready(draft: Draft, command: Command<'ready'>): void {
  const seat = requireLivingSeat(draft.game, command.by);
  if (seat.ready === command.ready) return;
  draft.emit('ReadinessChanged', 'T6', { seat: seat.number, ready: command.ready });
  endPhaseIfReady(draft);
}

export function say(draft: Draft, { by, channel, text }: Command<'say'>): void {
  const { game, ruleset } = draft;
  if (moderates(game, by)) {
    if (channel !== 'PUBLIC') throw illegal('T13', 'play.moderatorWritesInPublic');
    return draft.emit('MessageSent', 'T13', { channel, seat: null, name: game.host.name, text });
  }
  const seat = requireSeat(game, by);
  if (!channelsOf(ruleset, knowledgeOf(game, seat)).includes(channel)) {
    throw illegal('T13', 'play.cannotWrite', { channel });
  }
  // Seats are renumbered while the lobby lasts, so there a number would name nobody.
  const message = { channel, seat: game.phase.kind === 'LOBBY' ? null : seat.number, name: seat.name, text };
  if (channel === 'PUBLIC') return draft.emit('MessageSent', 'T13', message);
  const readers = channel === 'MAFIA' ? draft.mafiaChat() : numbersOf(game.seats.filter(({ alive }) => !alive));
  draft.emit('MessageSent', 'T13', { ...message, readers });
}

export function claim(draft: Draft, { by, about, role, faction }: Command<'claim'>): void {
  const { game, ruleset } = draft;
  const seat = requireLivingSeat(game, by);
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
