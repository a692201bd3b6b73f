import { resolvePhase } from '../engine/stages.js';
import { winnersOf } from '../engine/victory.js';
import { hasMajority } from './ballots.js';
import type { Draft } from './draft.js';
import type { Facts } from './events.js';
import { passOfficeIfDue, settleHost } from './host.js';
import { reviveSeats } from './rulings.js';
import { living } from './state.js';
import { tableRulesOf } from './table-rules.js';
import { abandonedAt, CHAT_AFTER_GAME_MS, correctedDeadline, deadlineOf, endsEarly } from './time.js';
import { isRunning, type Outcome } from './vocabulary.js';

const IDLE_DAYS = 2;

export function expire(draft: Draft): void {
  const { game, at } = draft;
  if (game.ending) return;
  const endsAt = correctedDeadline(game, at);
  if (endsAt !== undefined) return draft.emit('ClockChanged', 'T6', { change: 'SET', endsAt, pause: null });
  passOfficeIfDue(draft);
  if (game.phase.endsAt !== null && at >= game.phase.endsAt) endPhase(draft, 'DEADLINE');
  else if (at >= abandonedAt(game)) endGame(draft, 'T14', 'ABANDONED');
}

/** A seal covers the record through `PhaseBegan` or `GameEnded`, so each is the last event of its command. */
export function beginPhase(draft: Draft): void {
  const { phase, pause } = draft.game;
  const index = phase.index + 1;
  const kind = index % 2 === 1 ? 'NIGHT' : 'DAY';
  const endsAt = deadlineOf(draft, kind);
  const clock = pause ? { endsAt: null, pause: { since: draft.at, endsAt } } : { endsAt };
  draft.emit('PhaseBegan', 'T5', { index, kind, number: Math.ceil(index / 2), ...clock });
}

/** Ends the phase if a majority (H10) or readiness (T6, H1) does. Neither does in a pause. */
export function endPhaseIfSettled(draft: Draft): void {
  const { game } = draft;
  const { phase, header, pause } = game;
  if (!isRunning(phase) || pause) return;
  if (header.settings.majority && hasMajority(game)) return endPhase(draft, 'MAJORITY');
  if (phase.endsAt !== null && !endsEarly(header.settings)) return;
  if (game.seats.every(({ alive, ready, present }) => !alive || ready || !present)) endPhase(draft, 'READY');
}

export function endPhase(draft: Draft, reason: Facts['PhaseEnded']['reason']): void {
  const { phase, header } = draft.game;
  draft.emit('PhaseEnded', 'T6', { reason });
  resolvePhase(draft);
  reviveSeats(draft);

  const winners = winnersOf(draft.ruleset, draft.game);
  if (winners) return endGame(draft, draft.ruleset.victoryRule, winners.length > 0 ? 'WON' : 'DRAW', winners);
  const isLastDay = phase.kind === 'DAY' && phase.number >= header.settings.maxNights;
  if (isLastDay || isTooLarge(draft)) return endGame(draft, 'T12', 'TIMEOUT');

  dismissIdlePlayers(draft);
  if (living(draft.game).some(({ present }) => present)) beginPhase(draft);
  else endGame(draft, 'T14', 'ABANDONED');
}

/** Such a game is ended, so that a stranger's definition cannot fill the server's memory and disk. */
const isTooLarge = ({ game, events }: Draft): boolean =>
  game.resolutionEvents + events.length > (tableRulesOf(game).mostEvents ?? Infinity);

export function endGame(draft: Draft, rule: string, outcome: Outcome, winners: readonly number[] = []): void {
  draft.emit('GameEnded', rule, { outcome, winners, closesAt: draft.at + CHAT_AFTER_GAME_MS });
}

export function pauseClock(draft: Draft, rule: string): void {
  const pause = { since: draft.at, endsAt: draft.game.phase.endsAt };
  draft.emit('ClockChanged', rule, { change: 'PAUSED', endsAt: null, pause });
}

/** After a living player has left: bots alone do not play a moderated game on (H3). */
export function pauseForBots(draft: Draft): void {
  const { game } = draft;
  if (!game.header.moderated || !tableRulesOf(game).pausesForBots || game.pause || !isRunning(game.phase)) return;
  const players = living(game).filter(({ present }) => present);
  if (players.length > 0 && players.every(({ account }) => account === null)) pauseClock(draft, 'H3');
}

function dismissIdlePlayers(draft: Draft): void {
  const idle = living(draft.game).filter(
    ({ account, present, idleDays }) => account !== null && present && idleDays >= IDLE_DAYS,
  );
  for (const { number } of idle) draft.emit('PlayerLeft', 'T14', { seat: number, idle: true });
  if (idle.length > 0) pauseForBots(draft);
  settleHost(draft);
}
