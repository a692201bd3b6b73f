import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import { heldSeat, moderates, namedSeat, requireHost, requireLobby, requireRunning, requireSeat } from './offices.js';
import { endGame, endPhaseIfReady, settleHost } from './phases.js';
import { badInput, forbidden, illegal } from './refusal.js';
import { isMember, type Seat } from './state.js';

export function joinGame(draft: Draft, { by, name, entropy }: Command<'joinGame'>): void {
  const { game } = draft;
  if (by.kind !== 'account') throw forbidden('T2', 'seat.needsAccount');
  if (moderates(game, by)) throw illegal('T1', 'seat.moderatorTakesNone');

  const held = heldSeat(game, by);
  if (held?.present) return;
  if (held) {
    draft.emit('PlayerReturned', 'T14', { seat: held.number });
    return settleHost(draft);
  }
  requireLobby(game);
  if (game.barred.includes(by.account)) throw illegal('T2', 'seat.barred');
  requireRoom(draft, 1);
  draft.emit('PlayerJoined', 'T2', { account: by.account, name, entropy });
}

export function addBots(draft: Draft, { by, names }: Command<'addBots'>): void {
  requireHost(draft.game, by);
  requireLobby(draft.game);
  if (names.length === 0) throw badInput('T2', 'seat.noBots');
  requireRoom(draft, names.length);
  draft.emit('BotsSeated', 'T2', { names });
}

export function removeSeat(draft: Draft, { by, seat }: Command<'removeSeat'>): void {
  const { game } = draft;
  requireHost(game, by);
  requireLobby(game);
  const removed = namedSeat(game, seat);
  vacate(draft, removed, removed.account !== game.host.account);
}

export function leaveGame(draft: Draft, { by }: Command<'leaveGame'>): void {
  const { game } = draft;
  if (moderates(game, by)) {
    if (game.phase.kind !== 'LOBBY') throw illegal('T14', 'seat.moderatorCannotLeave');
    return endGame(draft, 'T14', 'ABANDONED');
  }
  const seat = requireSeat(game, by);
  if (game.phase.kind === 'LOBBY') return vacate(draft, seat, false);
  draft.emit('PlayerLeft', 'T14', { seat: seat.number, idle: false });
  settleHost(draft);
  endPhaseIfReady(draft);
}

export function handSeat(draft: Draft, { by, seat, account, name }: Command<'handSeat'>): void {
  const { game } = draft;
  requireHost(game, by);
  if (account !== null && !game.header.moderated) {
    throw forbidden('T14', 'seat.handedByModeratorOnly');
  }
  requireRunning(game);
  if (namedSeat(game, seat).present) throw illegal('T14', 'seat.notVacant', { seat });
  if (account !== null && isMember(game, account)) throw illegal('T14', 'seat.alreadyTookPart');
  draft.emit('SeatHanded', 'T14', { seat, account, name });
}

function requireRoom({ game: { seats, header } }: Draft, newcomers: number): void {
  const free = header.maxSeats - seats.length;
  if (newcomers > free) throw illegal('T3', 'seat.noRoom', { free });
}

function vacate(draft: Draft, seat: Seat, removed: boolean): void {
  draft.emit('SeatVacated', 'T2', { seat: seat.number, removed });
  settleHost(draft);
  const { header, seats } = draft.game;
  if (!header.moderated && seats.every(({ account }) => account === null)) endGame(draft, 'T14', 'ABANDONED');
}
