import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import { settleHost } from './host.js';
import { drawMasks } from './masks.js';
import { heldSeat, moderates, namedSeat, requireHost, requireLobby, requireRunning, requireSeat } from './guards.js';
import { endGame, endPhaseIfSettled, pauseForBots } from './phases.js';
import { badInput, forbidden, illegal } from './refusal.js';
import { type Game, hasTakenPart, isBarred, isSilentDead, type Seat } from './state.js';
import { requireTableRule, tableRulesOf } from './table-rules.js';
import type { Person } from './vocabulary.js';

export function joinGame(draft: Draft, { by, name, entropy }: Command<'joinGame'>): void {
  const { game } = draft;
  if (by.kind !== 'account') throw forbidden('T2', 'seat.needsAccount');
  if (moderates(game, by)) throw illegal('T1', 'seat.moderatorTakesNone');
  if (game.formerModerators.includes(by.account)) throw illegal('H4', 'hosting.formerModerator');

  const held = heldSeat(game, by);
  if (held?.present) return;
  if (held && isSilentDead(game, held)) return draft.emit('PlayerReturned', 'H7', { seat: held.number, quiet: true });
  if (held) {
    draft.emit('PlayerReturned', 'T14', { seat: held.number });
  } else {
    requireLobby(game);
    if (isBarred(game, by.account)) throw illegal('T2', 'seat.barred');
    requireRoom(draft, 1);
    seatPlayer(draft, { account: by.account, name }, entropy);
  }
  settleHost(draft);
}

export function seatPlayer(draft: Draft, player: Person, entropy: string | null): void {
  const persona = drawMasks(draft, 1)?.[0];
  draft.emit('PlayerJoined', 'T2', { ...player, entropy, ...(persona && { persona }) });
}

export function addBots(draft: Draft, { by, names }: Command<'addBots'>): void {
  requireHost(draft.game, by);
  requireLobby(draft.game);
  if (names.length === 0) throw badInput('T2', 'seat.noBots');
  requireRoom(draft, names.length);
  const personas = drawMasks(draft, names.length);
  draft.emit('BotsSeated', 'T2', { names, ...(personas && { personas }) });
}

export function removeSeat(draft: Draft, { by, seat }: Command<'removeSeat'>): void {
  const { game } = draft;
  requireHost(game, by);
  requireLobby(game);
  const named = namedSeat(game, seat);
  const removed = named.account !== game.host.account;
  if (removed && named.account === game.creator && tableRulesOf(game).hostOffice) {
    throw illegal('H4', 'hosting.creatorStays');
  }
  vacate(draft, named, removed);
}

export function readmit(draft: Draft, { by, account }: Command<'readmit'>): void {
  const { game } = draft;
  requireHost(game, by);
  requireTableRule(game, 'lastingBars', 'H5');
  if (account === null || !isBarred(game, account)) throw illegal('H5', 'hosting.notBarred');
  draft.emit('PlayerReadmitted', 'H5', { account });
}

export function carryOver(draft: Draft, { by, barred, names, invited }: Command<'carryOver'>): void {
  requireHost(draft.game, by);
  requireLobby(draft.game);
  const named = barred.flatMap((person, i) => (names[i] ? [{ ...person, name: names[i] }] : []));
  if (named.length + invited.length > 0) draft.emit('CarriedOver', 'H5', { barred: named, invited });
}

export function leaveGame(draft: Draft, { by }: Command<'leaveGame'>): void {
  const { game } = draft;
  if (moderates(game, by)) {
    if (game.phase.kind !== 'LOBBY') throw illegal('T14', 'seat.moderatorCannotLeave');
    return endGame(draft, 'T14', 'ABANDONED');
  }
  const seat = requireSeat(game, by);
  if (game.phase.kind === 'LOBBY') return vacate(draft, seat, false);
  if (isSilentDead(game, seat)) return draft.emit('PlayerLeft', 'H7', { seat: seat.number, idle: false, quiet: true });
  draft.emit('PlayerLeft', 'T14', { seat: seat.number, idle: false });
  settleHost(draft);
  pauseForBots(draft);
  endPhaseIfSettled(draft);
}

export function handSeat(draft: Draft, { by, seat, account, name }: Command<'handSeat'>): void {
  const { game } = draft;
  requireHost(game, by);
  if (account !== null && !game.header.moderated) throw forbidden('T14', 'seat.handedByModeratorOnly');
  requireRunning(game);
  const named = namedSeat(game, seat);
  if (!mayHandOn(game, named)) throw illegal('T14', 'seat.notVacant', { seat });
  if (account === null && named.account === null) throw illegal('H6', 'hosting.botsSeat', { seat });
  if (account !== null && hasTakenPart(game, account)) throw illegal('T14', 'seat.alreadyTookPart');
  if (account !== null && isBarred(game, account) && tableRulesOf(game).lastingBars) {
    throw illegal('H5', 'hosting.heirBarred');
  }
  draft.emit('SeatHanded', 'T14', { seat, account, name });
}

/** A seated host goes by what everybody has been told, so that a refusal shows nothing of the dead (H7). */
function mayHandOn(game: Game, { alive, present, seemsPresent }: Seat): boolean {
  if (!game.header.moderated) return !seemsPresent;
  return !present || (alive && tableRulesOf(game).substitutes);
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
