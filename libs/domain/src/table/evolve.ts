import { gameWith, seatWith } from './copies.js';
import type { Decision, Facts, GameEvent } from './events.js';
import { AT_PHASE_START, type Game, newSeat, type Seat } from './state.js';
import { ascending, LOBBY, seatAt } from './vocabulary.js';

type Evolver<T extends keyof Facts> = (game: Game, event: GameEvent<T>) => Game;

const everySeat = (game: Game, change: (seat: Seat) => Partial<Seat>): Game =>
  gameWith(game, { seats: game.seats.map((seat) => seatWith(seat, change(seat))) });

/** For an event that changes only the seat that it names. */
const ofSeat =
  <E extends { seat: number }>(change: (event: E, seat: Seat, game: Game) => Partial<Seat>) =>
  (game: Game, event: E): Game => {
    const seat = seatAt(game.seats, event.seat);
    return gameWith(game, { seats: game.seats.with(event.seat - 1, seatWith(seat, change(event, seat, game))) });
  };

const heardFrom = ofSeat(() => ({ heardFrom: true }));
const unchanged = (game: Game): Game => game;

export function initialState({ header, setup, host }: GameEvent<'GameCreated'>): Game {
  return {
    header,
    setup,
    host,
    phase: LOBBY,
    seats: [],
    rolesInPlay: [],
    barred: [],
    formerPlayers: [],
    looks: [],
    lastCommandAt: header.createdAt,
    ending: null,
    rematch: null,
  };
}

const EVOLVERS: { readonly [T in keyof Facts]: Evolver<T> } = {
  GameCreated: (_, event) => initialState(event),
  PlayerJoined: (game, { account, name, entropy }) =>
    gameWith(game, { seats: [...game.seats, newSeat(game.seats.length + 1, account, name, entropy)] }),
  BotsSeated: (game, { names }) =>
    gameWith(game, {
      seats: [...game.seats, ...names.map((name, i) => newSeat(game.seats.length + 1 + i, null, name, null))],
    }),
  SeatVacated(game, { seat, removed }) {
    const { account } = seatAt(game.seats, seat);
    return gameWith(game, {
      seats: game.seats.toSpliced(seat - 1, 1).map((rest, i) => seatWith(rest, { number: i + 1 })),
      barred: removed && account !== null ? [...game.barred, account] : game.barred,
    });
  },
  HostChanged: (game, { account, name }) => gameWith(game, { host: { account, name } }),
  PlayerLeft: ofSeat(() => ({ present: false })),
  PlayerReturned: ofSeat(() => ({ present: true, idleDays: 0 })),
  SeatHanded(game, { seat, account, name }) {
    const held = seatAt(game.seats, seat);
    return gameWith(game, {
      seats: game.seats.with(seat - 1, seatWith(held, { account, name, present: true, idleDays: 0 })),
      formerPlayers: held.account === null ? game.formerPlayers : [...game.formerPlayers, held.account],
    });
  },

  RolesDealt: (game, { roles, toldRoles, health }) =>
    gameWith(
      everySeat(game, ({ number }) => ({ role: seatAt(roles, number), toldRole: seatAt(toldRoles, number), health })),
      { rolesInPlay: ascending(roles) },
    ),
  PersonasGiven: (game, { personas }) => everySeat(game, ({ number }) => ({ persona: seatAt(personas, number) })),
  RolesAnnounced: (game, { seats }) =>
    everySeat(game, ({ number }) => ({ knowsRolesInPlay: seats === null || seats.includes(number) })),
  Briefed: ofSeat(({ on }, { briefing }) => ({
    briefing: { ...briefing, ...Object.fromEntries(on.map(({ seat, role }) => [seat, role])) },
  })),

  PhaseBegan: (game, { index, kind, number, endsAt }) =>
    gameWith(
      everySeat(game, ({ marks }) => ({
        ...AT_PHASE_START,
        marks: marks.filter(({ until }) => until === null || until >= index),
      })),
      { phase: { index, kind, number, endsAt }, looks: [] },
    ),
  OrderGiven: ofSeat(({ order }, { orders }) => ({
    // Sorted, so that nothing depends on which came first.
    orders: [...orders.filter(({ slot }) => slot !== order.slot), order].sort((a, b) =>
      String(a.slot) < String(b.slot) ? -1 : 1,
    ),
  })),
  OrderRetracted: ofSeat(({ order }, { orders }) => ({ orders: orders.filter(({ slot }) => slot !== order.slot) })),
  BallotCast: ofSeat(({ target }) => ({ ballot: target, heardFrom: true })),
  ReadinessChanged: ofSeat(({ ready }) => ({ ready, heardFrom: true })),
  MessageSent: (game, { channel, seat }) => (channel === 'PUBLIC' && seat !== null ? heardFrom(game, { seat }) : game),
  Claimed: heardFrom,
  Denounced: unchanged,
  RulingMade: ofSeat(({ ruling }, { rulings }) => ({ rulings: [...rulings, ruling] })),
  AdminLooked: (game, { seat }) => gameWith(game, { looks: [...game.looks, seat] }),
  NothingChanged: unchanged,

  PhaseEnded: (game, { reason }) =>
    game.phase.kind === 'DAY'
      ? everySeat(game, (seat) => ({ idleDays: reason === 'DEADLINE' && !seat.heardFrom ? seat.idleDays + 1 : 0 }))
      : game,
  Drawn: unchanged,
  AbilityUsed: ofSeat(({ order: { ability, targets } }, { spent }, { phase }) => ({
    spent: [...spent, { ability, targets, phase: phase.index }],
  })),
  OrderStopped: unchanged,
  SeatStopped: unchanged,
  GuessJudged: unchanged,
  Disguised: unchanged,
  TracesLeft: (game, { actor, seats }) =>
    gameWith(game, {
      seats: game.seats.map((seat) =>
        seats.includes(seat.number) && !seat.traces.includes(actor)
          ? seatWith(seat, { traces: [...seat.traces, actor] })
          : seat,
      ),
    }),
  VictimChosen: unchanged,
  ExecutorChosen: unchanged,
  Protected: unchanged,
  AttackStopped: unchanged,
  Damaged: ofSeat(({ amount }, { health }) => ({ health: Math.max(0, health - amount), nightsServed: 0 })),
  Marked: ofSeat(({ actor, ability, until }, { marks }) => ({
    marks: [...marks.filter((mark) => mark.ability !== ability), { actor, ability, until }],
  })),
  MarkLifted: ofSeat(({ ability }, { marks }) => ({ marks: marks.filter((mark) => mark.ability !== ability) })),
  CardsChanged: ofSeat(({ change }, { cards }) => ({ cards: cards + change })),
  PlanGained: ofSeat((_, { plans }) => ({ plans: plans + 1 })),
  VotesAdjusted: unchanged,
  VerdictReached: unchanged,
  LeaderSpared: unchanged,
  SeatDied: ofSeat((_, __, { phase }) => ({ alive: false, diedIn: phase.index, health: 0, location: 'FREE' })),
  DecoysChosen: ofSeat(({ decoys }) => ({ decoys })),
  NightServed: ofSeat((_, { nightsServed }) => ({ nightsServed: nightsServed + 1 })),
  Healed: ofSeat(({ health }) => ({ health, nightsServed: 0 })),
  Sentenced: ofSeat(({ until }, { sentenceEnds }) => ({ sentenceEnds: Math.max(sentenceEnds, until ?? Infinity) })),
  SentenceAverted: unchanged,
  SentenceLifted: ofSeat(() => ({ sentenceEnds: 0 })),
  Moved: ofSeat(({ location }) => ({ location })),
  Exposed: unchanged,
  SuspectsListed: unchanged,
  Learned: unchanged,
  RoleAssumed: ofSeat(({ role }, _, { phase }) => ({ role, toldRole: role, toldIn: phase.index })),
  SecondRoleTaken: ofSeat(({ role }) => ({ secondRole: role })),

  GameEnded: (game, { outcome, winners, closesAt }) =>
    gameWith(
      everySeat(game, ({ role }) => ({ ...AT_PHASE_START, knowsRolesInPlay: role !== '' })),
      {
        phase: { index: game.phase.index + 1, kind: 'OVER', number: 0, endsAt: null },
        ending: { outcome, winners, closesAt },
      },
    ),
  RematchOffered: (game, { gameId }) => gameWith(game, { rematch: gameId }),
};

export function evolve(game: Game | undefined, event: GameEvent): Game {
  if (!Object.hasOwn(EVOLVERS, event.type)) throw new Error(`${event.type} is no event of a game`);
  if (!game !== (event.type === 'GameCreated')) throw new Error('A game begins, once, with GameCreated');
  return (EVOLVERS[event.type] as Evolver<keyof Facts>)(game as Game, event);
}

/** The game after a whole command. `onEvent` sees each event with the game before and after it. */
export function evolveAll(
  game: Game | undefined,
  { command, at, events }: Decision,
  onEvent?: (event: GameEvent, after: Game, before: Game) => void,
): Game {
  for (const event of events) {
    const before = game;
    game = evolve(game, event);
    onEvent?.(event, game, before ?? game);
  }
  if (!game) throw new Error('A game begins, once, with GameCreated');
  // A look is no command for T14.
  return events.length === 0 || command.type === 'look' ? game : gameWith(game, { lastCommandAt: at });
}
