import type { Draft } from './draft.js';
import type { Facts } from './events.js';
import { type Game, living, seatOf } from './state.js';
import { isRunning, type Outcome } from './vocabulary.js';

const SECOND = 1000;
export const CHAT_AFTER_GAME_MS = 15 * 60 * SECOND;
export const ABANDONED_AFTER_MS = 24 * 60 * 60 * SECOND;
const IDLE_DAYS = 2;

/** When the clock next has something to say; never, once the game is over. */
export const dueAt = ({ phase, ending, lastCommandAt }: Game): number =>
  ending ? Infinity : Math.min(phase.endsAt ?? Infinity, lastCommandAt + ABANDONED_AFTER_MS);

export function expire(draft: Draft): void {
  const { game, at } = draft;
  if (at < dueAt(game)) return;
  if (game.phase.endsAt !== null && at >= game.phase.endsAt) endPhase(draft, 'DEADLINE');
  else endGame(draft, 'T14', 'ABANDONED');
}

export function beginPhase(draft: Draft): void {
  const { phase, header } = draft.game;
  const index = phase.index + 1;
  const kind = index % 2 === 1 ? 'NIGHT' : 'DAY';
  const seconds = kind === 'NIGHT' ? header.settings.nightSeconds : header.settings.daySeconds;
  const endsAt = seconds === 0 ? null : draft.at + seconds * SECOND;
  draft.emit('PhaseBegan', 'T5', { index, kind, number: Math.ceil(index / 2), endsAt });
}

export function endPhaseIfReady(draft: Draft): void {
  const { game } = draft;
  if (isRunning(game.phase) && living(game).every(({ ready, present }) => ready || !present)) endPhase(draft, 'READY');
}

export function endPhase(draft: Draft, reason: Facts['PhaseEnded']['reason']): void {
  const { phase, header } = draft.game;
  draft.emit('PhaseEnded', 'T6', { reason });
  draft.ruleset.resolve(draft);

  const victory = draft.ruleset.victory(draft.game);
  if (victory) return endGame(draft, victory.rule, victory.winners.length > 0 ? 'WON' : 'DRAW', victory.winners);
  if (phase.kind === 'DAY' && phase.number >= header.settings.maxNights) return endGame(draft, 'T12', 'TIMEOUT');

  dismissIdlePlayers(draft);
  if (living(draft.game).some(({ present }) => present)) beginPhase(draft);
  else endGame(draft, 'T14', 'ABANDONED');
}

export function endGame(draft: Draft, rule: string, outcome: Outcome, winners: readonly number[] = []): void {
  draft.emit('GameEnded', rule, { outcome, winners, closesAt: draft.at + CHAT_AFTER_GAME_MS });
}

/** A seated host who is gone is followed by the lowest seat with a human present, as soon as there is one (T14). */
export function settleHost(draft: Draft): void {
  const { game } = draft;
  if (game.header.moderated || seatOf(game, game.host.account)?.present) return;
  const heir = game.seats.find(({ account, present }) => account !== null && present);
  if (heir?.account) draft.emit('HostChanged', 'T14', { account: heir.account, name: heir.name });
}

function dismissIdlePlayers(draft: Draft): void {
  for (const { number, account, present, idleDays } of living(draft.game)) {
    if (account !== null && present && idleDays >= IDLE_DAYS) {
      draft.emit('PlayerLeft', 'T14', { seat: number, idle: true });
    }
  }
  settleHost(draft);
}
