import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import { namedSeat, requireAdmin, requireHost, requireModerator, requireRunning } from './offices.js';
import { endGame, endPhase } from './phases.js';
import { illegal } from './refusal.js';
import { isRunning } from './vocabulary.js';

export function advancePhase(draft: Draft, { by }: Command<'advancePhase'>): void {
  requireModerator(draft.game, by);
  requireRunning(draft.game);
  endPhase(draft, 'MODERATOR');
}

export function moderate(draft: Draft, { by, seat, ruling }: Command<'moderate'>): void {
  const { game, ruleset } = draft;
  requireModerator(game, by);
  requireRunning(game);
  const { alive, rulings } = namedSeat(game, seat);
  if (!ruleset.rulings.includes(ruling)) throw illegal('T15', 'game.noSuchRuling', { ruling });
  if (!alive) throw illegal('T15', 'seat.dead', { seat });
  if (!rulings.includes(ruling)) draft.emit('RulingMade', 'T15', { seat, ruling });
}

export function offerRematch(draft: Draft, { by, gameId }: Command<'offerRematch'>): void {
  const { game } = draft;
  requireHost(game, by);
  if (!game.ending) throw illegal('T12', 'game.rematchTooEarly');
  if (game.rematch === null) draft.emit('RematchOffered', 'T12', { gameId });
}

export function look(draft: Draft, { by, seat }: Command<'look'>): void {
  const { phase, looks } = draft.game;
  requireAdmin(by);
  if (isRunning(phase) && !looks.includes(seat)) draft.emit('AdminLooked', 'T19', { seat });
}

export function endByAdmin(draft: Draft, { by }: Command<'endGame'>): void {
  requireAdmin(by);
  if (draft.game.ending) throw illegal('T12', 'game.over');
  endGame(draft, 'T19', 'ABANDONED');
}

export function forsake(draft: Draft, { by }: Command<'forsake'>): void {
  requireModerator(draft.game, by);
  requireRunning(draft.game);
  endGame(draft, 'T14', 'ABANDONED');
}
