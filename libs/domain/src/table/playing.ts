import { isDeepStrictEqual } from 'node:util';
import { playOf } from '../engine/action.js';
import { Resolution } from '../engine/resolution.js';
import type { Command } from './commands.js';
import { seatWith } from './copies.js';
import type { Draft } from './draft.js';
import { knowledgeOf } from './knowledge.js';
import { Legality } from './moves.js';
import { namedSeat, requireLivingSeat, requireModerator, requireRunning } from './guards.js';
import { endPhaseIfSettled } from './phases.js';
import { badInput, illegal } from './refusal.js';
import { abilityOf } from './ruleset.js';
import type { Game, Seat } from './state.js';
import { requireTableRule } from './table-rules.js';
import { isSilenced, voteOptions } from './permissions.js';

type SeatCommand = Command<'act' | 'retract' | 'vote' | 'ready'>;

/** The issuer's own seat, or the one that the moderator acts for, which is judged as if its player were here (H9). */
function actingSeat(game: Game, { by, seat }: SeatCommand): Seat {
  if (seat === undefined) return requireLivingSeat(game, by);
  requireModerator(game, by);
  requireTableRule(game, 'moderatorChat', 'H9');
  requireRunning(game);
  const named = namedSeat(game, seat);
  if (named.account === null) throw illegal('H9', 'hosting.botsSeat', { seat });
  if (!named.alive) throw illegal('T8', 'seat.dead', { seat });
  return seatWith(named, { present: true });
}

function noteActingFor(draft: Draft, { seat }: SeatCommand): void {
  if (seat !== undefined) draft.emit('ActedFor', 'H9', { seat });
}

export function act(draft: Draft, command: Command<'act'>): void {
  const seat = actingSeat(draft.game, command);
  const { ability, slot, via: lender } = new Legality(draft.ruleset, knowledgeOf(draft.game, seat)).admit(command);
  const { via, targets, roles, text, untracked } = command;
  const order = { ability: ability.code, via, slot, targets, roles, text, untracked };
  const replaced = seat.orders.find((given) => given.slot === slot);
  if (isDeepStrictEqual(replaced, order)) return;
  noteActingFor(draft, command);
  if (ability.isInstant) {
    draft.emit('AbilityUsed', ability.rule, { seat: seat.number, order });
    return ability.order.atOnce?.(new Resolution(draft), playOf(seat.number, order, ability, lender));
  }
  draft.emit('OrderGiven', ability.rule, { seat: seat.number, order });
  const earlier = replaced && abilityOf(draft.ruleset, replaced.ability);
  if (ability.isBallot) castSecretBallot(draft, ability.rule, seat.number, order.targets[0] ?? null);
  else if (earlier?.isBallot) castSecretBallot(draft, earlier.rule, seat.number, null);
}

export function retract(draft: Draft, command: Command<'retract'>): void {
  const seat = actingSeat(draft.game, command);
  const { order, grant } = new Legality(draft.ruleset, knowledgeOf(draft.game, seat)).retractable(command);
  noteActingFor(draft, command);
  draft.emit('OrderRetracted', 'T7', { seat: seat.number, order });
  if (grant.ability.isBallot) castSecretBallot(draft, grant.ability.rule, seat.number, null);
}

function castSecretBallot(draft: Draft, rule: string, seat: number, target: number | null): void {
  draft.emit('BallotCast', rule, { seat, target, readers: draft.circleOf(seat) });
}

export function vote(draft: Draft, command: Command<'vote'>): void {
  const { game } = draft;
  const { target, nobody = false } = command;
  const seat = actingSeat(game, command);
  const knowledge = knowledgeOf(game, seat);
  if (isSilenced(knowledge)) throw illegal('G23', 'play.silenced');
  const options = voteOptions(knowledge);
  if (options.length === 0) {
    throw game.phase.kind === 'DAY' ? illegal('N11', 'play.prisonerCannotVote') : illegal('T10', 'play.voteIsByDay');
  }
  if (nobody) requireTableRule(game, 'ballotsForNobody', 'H10');
  if (nobody && target !== null) throw badInput('H10', 'hosting.nobodyHasNoTarget');
  if (target !== null && !options.includes(target)) throw illegal('T10', 'play.noLivingSeat', { seat: target });
  if (target === seat.ballot && nobody === seat.sparing) return;

  noteActingFor(draft, command);
  if (nobody) draft.emit('BallotCast', 'H10', { seat: seat.number, target, nobody });
  else draft.emit('BallotCast', 'T10', { seat: seat.number, target });
  if (game.header.settings.majority) endPhaseIfSettled(draft);
}

export function ready(draft: Draft, command: Command<'ready'>): void {
  const seat = actingSeat(draft.game, command);
  if (seat.ready === command.ready) return;
  noteActingFor(draft, command);
  draft.emit('ReadinessChanged', 'T6', { seat: seat.number, ready: command.ready });
  endPhaseIfSettled(draft);
}
