import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import {
  heldSeat,
  moderates,
  requireAdmin,
  requireHost,
  requireModerator,
  requireRunning,
  requireUnfinished,
} from './guards.js';
import { endGame, endPhase } from './phases.js';
import { forbidden, illegal } from './refusal.js';
import { tableRulesOf } from './table-rules.js';
import { isRunning } from './vocabulary.js';

export function advancePhase(draft: Draft, { by }: Command<'advancePhase'>): void {
  requireModerator(draft.game, by);
  requireRunning(draft.game);
  endPhase(draft, 'MODERATOR');
}

export function offerRematch(draft: Draft, { by, gameId }: Command<'offerRematch'>): void {
  const { game } = draft;
  if (game.header.moderated || !tableRulesOf(game).hostOffice) requireHost(game, by);
  else if (!heldSeat(game, by)?.account) throw forbidden('H4', 'seat.notSeated');
  if (!game.ending) throw illegal('T12', 'game.rematchTooEarly');
  if (game.rematch === null) draft.emit('RematchOffered', 'T12', { gameId });
}

export function look(draft: Draft, { by, seat }: Command<'look'>): void {
  const { phase, looks } = draft.game;
  requireAdmin(by);
  if (isRunning(phase) && !looks.includes(seat)) draft.emit('AdminLooked', 'T19', { seat });
}

export function endByOfficial(draft: Draft, { by }: Command<'endGame'>): void {
  const { game } = draft;
  const byModerator = moderates(game, by) && tableRulesOf(game).hostOffice;
  if (!byModerator && by.kind !== 'admin') throw forbidden('H4', 'hosting.endedByOfficial');
  requireUnfinished(game);
  endGame(draft, byModerator ? 'H4' : 'T19', 'ABANDONED');
}

export function forsake(draft: Draft, { by }: Command<'forsake'>): void {
  requireModerator(draft.game, by);
  requireRunning(draft.game);
  endGame(draft, 'T14', 'ABANDONED');
}

export function noteErasure(draft: Draft, { account }: Command<'noteErasure'>): void {
  if (!draft.game.erased.includes(account)) draft.emit('AccountErased', 'T19', { account });
}
