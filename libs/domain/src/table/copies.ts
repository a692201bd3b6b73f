// Spelled out, because V8 gives the copies that a spread makes ever new shapes, and then reads all of them slowly.
// With spreads, 150 simulated games of Noir at 12 seats took 7% more CPU.
import type { Game, Seat } from './state.js';

export function seatWith(seat: Seat, change: Partial<Seat>): Seat {
  const copy: Seat = {
    number: seat.number,
    account: seat.account,
    name: seat.name,
    entropy: seat.entropy,
    present: seat.present,
    seemsPresent: seat.seemsPresent,
    muted: seat.muted,
    will: seat.will,
    idleDays: seat.idleDays,
    role: seat.role,
    toldRole: seat.toldRole,
    toldIn: seat.toldIn,
    secondRole: seat.secondRole,
    persona: seat.persona,
    briefing: seat.briefing,
    knowsRolesInPlay: seat.knowsRolesInPlay,
    alive: seat.alive,
    diedIn: seat.diedIn,
    executed: seat.executed,
    shownRole: seat.shownRole,
    health: seat.health,
    location: seat.location,
    nightsServed: seat.nightsServed,
    sentenceEnds: seat.sentenceEnds,
    silencedIn: seat.silencedIn,
    counters: seat.counters,
    granted: seat.granted,
    marks: seat.marks,
    traces: seat.traces,
    decoys: seat.decoys,
    spent: seat.spent,
    orders: seat.orders,
    ballot: seat.ballot,
    sparing: seat.sparing,
    ready: seat.ready,
    heardFrom: seat.heardFrom,
    rulings: seat.rulings,
    reasons: seat.reasons,
  };
  return Object.assign(copy, change);
}

export function gameWith(game: Game, change: Partial<Game>): Game {
  const copy: Game = {
    header: game.header,
    setup: game.setup,
    creator: game.creator,
    host: game.host,
    hostHeardAt: game.hostHeardAt,
    hostRequests: game.hostRequests,
    hostPassesAt: game.hostPassesAt,
    phase: game.phase,
    clock: game.clock,
    pause: game.pause,
    seats: game.seats,
    rolesInPlay: game.rolesInPlay,
    seatsEverTaken: game.seatsEverTaken,
    dealtTo: game.dealtTo,
    barred: game.barred,
    leftMuted: game.leftMuted,
    invited: game.invited,
    formerPlayers: game.formerPlayers,
    formerModerators: game.formerModerators,
    erased: game.erased,
    looks: game.looks,
    lastCommandAt: game.lastCommandAt,
    resolutionEvents: game.resolutionEvents,
    activeAt: game.activeAt,
    ending: game.ending,
    rematch: game.rematch,
  };
  return Object.assign(copy, change);
}
