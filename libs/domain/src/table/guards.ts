import type { Issuer } from './commands.js';
import { forbidden, illegal } from './refusal.js';
import { type Game, isModerator, type Seat, seatOf } from './state.js';
import { tableRulesOf } from './table-rules.js';
import { isRunning } from './vocabulary.js';

export function heldSeat(game: Game, by: Issuer): Seat | undefined {
  if (by.kind === 'bot') return game.seats.find(({ number, account }) => number === by.seat && account === null);
  return by.kind === 'account' ? seatOf(game, by.account) : undefined;
}

export const moderates = (game: Game, by: Issuer): boolean => by.kind === 'account' && isModerator(game, by.account);

export function requireSeat(game: Game, by: Issuer): Seat {
  const seat = heldSeat(game, by);
  if (!seat) throw forbidden('T2', 'seat.notSeated');
  if (!seat.present) throw forbidden('T14', 'seat.youLeft');
  return seat;
}

export function requireHost(game: Game, by: Issuer): void {
  if (by.kind !== 'account' || by.account !== game.host.account) throw forbidden('T1', 'game.hostOnly');
  if (game.header.moderated) return;
  const { alive } = requireSeat(game, by);
  if (!alive && !game.ending && tableRulesOf(game).hostOffice) throw forbidden('H4', 'hosting.deadHost');
}

export function requireModerator(game: Game, by: Issuer): void {
  if (!moderates(game, by)) throw forbidden('T1', 'game.moderatorOnly');
}

export function requireAdmin(by: Issuer): void {
  if (by.kind !== 'admin') throw forbidden('T19', 'account.adminOnly');
}

export function requireUnfinished({ ending }: Game): void {
  if (ending) throw illegal('T12', 'game.over');
}

export function requireLobby(game: Game): void {
  requireUnfinished(game);
  if (game.phase.kind !== 'LOBBY') throw illegal('T4', 'game.begun');
}

export function requireRunning(game: Game): void {
  requireUnfinished(game);
  if (!isRunning(game.phase)) throw illegal('T4', 'game.notBegun');
}

export function requireLivingSeat(game: Game, by: Issuer): Seat {
  const seat = requireSeat(game, by);
  requireRunning(game);
  if (!seat.alive) throw illegal('T8', 'seat.youAreDead');
  return seat;
}

export function namedSeat(game: Game, number: number): Seat {
  const seat = game.seats[number - 1];
  if (!seat) throw illegal('T2', 'seat.noSuchSeat', { seat: number });
  return seat;
}
