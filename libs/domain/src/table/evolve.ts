import { gameWith, seatWith } from './copies.js';
import type { Decision, Facts, GameEvent } from './events.js';
import { showsHost } from './host.js';
import { heldSeat } from './guards.js';
import { AT_PHASE_START, type Game, isSilentDead, newSeat, type Seat } from './state.js';
import { added, ascending, LOBBY, seatAt } from './vocabulary.js';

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

const seated = (game: Game, newcomers: readonly Seat[]): Game =>
  gameWith(game, { seats: [...game.seats, ...newcomers], seatsEverTaken: game.seatsEverTaken + newcomers.length });

const ARRIVED = { present: true, seemsPresent: true, idleDays: 0 };
const NO_REQUESTS = { hostRequests: [], hostPassesAt: null };
const UNTOUCHED_CLOCK = { firstDeadline: null, extended: false, paused: false };

const heardFrom = ofSeat(() => ({ heardFrom: true }));
const unchanged = (game: Game): Game => game;

export function initialState({ header, setup, host }: GameEvent<'GameCreated'>): Game {
  return {
    header,
    setup,
    creator: host.account,
    host,
    hostHeardAt: header.createdAt,
    ...NO_REQUESTS,
    phase: LOBBY,
    clock: { beganAt: header.createdAt, ...UNTOUCHED_CLOCK },
    pause: null,
    seats: [],
    rolesInPlay: [],
    seatsEverTaken: 0,
    dealtTo: [],
    barred: [],
    leftMuted: [],
    invited: [],
    formerPlayers: [],
    formerModerators: [],
    erased: [],
    looks: [],
    lastCommandAt: header.createdAt,
    resolutionEvents: 0,
    activeAt: header.createdAt,
    ending: null,
    rematch: null,
  };
}

const EVOLVERS: { readonly [T in keyof Facts]: Evolver<T> } = {
  GameCreated: (_, event) => initialState(event),
  PlayerJoined(game, { account, name, entropy, persona }) {
    const seat = newSeat(game.seats.length + 1, account, name, entropy, persona);
    return seated(game, [seatWith(seat, { muted: game.leftMuted.includes(account) })]);
  },
  BotsSeated: (game, { names, personas }) =>
    seated(
      game,
      names.map((name, i) => newSeat(game.seats.length + 1 + i, null, name, null, personas?.[i])),
    ),
  SeatVacated(game, { seat, removed }) {
    const { account, name, persona, muted } = seatAt(game.seats, seat);
    const others = game.leftMuted.filter((other) => other !== account);
    return gameWith(game, {
      seats: game.seats.toSpliced(seat - 1, 1).map((rest, i) => seatWith(rest, { number: i + 1 })),
      barred: removed && account !== null ? [...game.barred, { account, name, persona }] : game.barred,
      leftMuted: muted && account !== null ? [...others, account] : others,
    });
  },
  PlayerReadmitted: (game, { account }) =>
    gameWith(game, { barred: game.barred.filter((who) => who.account !== account) }),
  CarriedOver: (game, { barred, invited }) => gameWith(game, { barred, invited }),
  HostChanged: (game, { account, name }) => gameWith(game, { host: { account, name }, ...NO_REQUESTS }),
  HostRequestsChanged: (game, { accounts, passesAt }) =>
    gameWith(game, { hostRequests: accounts, hostPassesAt: passesAt }),
  OfficeHanded: (game, { account, name }) =>
    gameWith(game, {
      host: { account, name },
      formerModerators: [...game.formerModerators.filter((former) => former !== account), game.host.account],
    }),
  PlayerLeft: ofSeat(({ quiet }) => (quiet ? { present: false } : { present: false, seemsPresent: false })),
  PlayerReturned: ofSeat(({ quiet }) => (quiet ? { present: true } : ARRIVED)),
  MuteChanged: ofSeat(({ muted }) => ({ muted })),
  AccountErased: (game, { account }) => gameWith(game, { erased: [...game.erased, account] }),
  SeatHanded(game, { seat, account, name }) {
    const held = seatAt(game.seats, seat);
    return gameWith(game, {
      seats: game.seats.with(seat - 1, seatWith(held, { account, name, ...ARRIVED })),
      formerPlayers: held.account === null ? game.formerPlayers : [...game.formerPlayers, held.account],
    });
  },

  RolesDealt: (game, { roles, toldRoles, health }) =>
    gameWith(
      everySeat(game, ({ number }) => ({ role: seatAt(roles, number), toldRole: seatAt(toldRoles, number), health })),
      { rolesInPlay: ascending(roles), dealtTo: game.seats.map(({ account }) => account) },
    ),
  PersonasGiven: (game, { personas }) => everySeat(game, ({ number }) => ({ persona: seatAt(personas, number) })),
  RolesAnnounced: (game, { seats }) =>
    everySeat(game, ({ number }) => ({ knowsRolesInPlay: seats === null || seats.includes(number) })),
  Briefed: ofSeat(({ on }, { briefing }) => ({
    briefing: { ...briefing, ...Object.fromEntries(on.map(({ seat, role }) => [seat, role])) },
  })),

  PhaseBegan: (game, { index, kind, number, endsAt, pause = null }) =>
    gameWith(
      everySeat(game, ({ marks }) => ({
        marks: marks.filter(({ until }) => until === null || until >= index),
        ...AT_PHASE_START,
      })),
      {
        phase: { index, kind, number, endsAt },
        clock: { ...game.clock, ...UNTOUCHED_CLOCK, firstDeadline: endsAt },
        pause,
        looks: [],
      },
    ),
  ClockChanged(game, { change, endsAt, pause }) {
    const { beganAt, firstDeadline, extended, paused } = game.clock;
    const clock = {
      beganAt,
      firstDeadline: firstDeadline ?? pause?.endsAt ?? endsAt,
      extended: extended || change === 'EXTENDED',
      paused: paused || change === 'PAUSED',
    };
    return gameWith(game, { phase: { ...game.phase, endsAt }, clock, pause });
  },
  ActedFor: unchanged,
  OrderGiven: ofSeat(({ order }, { orders }) => ({
    // Sorted, so that nothing depends on which came first.
    orders: [...orders.filter(({ slot }) => slot !== order.slot), order].sort((a, b) =>
      String(a.slot) < String(b.slot) ? -1 : 1,
    ),
  })),
  OrderRetracted: ofSeat(({ order }, { orders }) => ({ orders: orders.filter(({ slot }) => slot !== order.slot) })),
  BallotCast: ofSeat(({ target, nobody = false }) => ({ ballot: target, sparing: nobody, heardFrom: true })),
  ReadinessChanged: ofSeat(({ ready }) => ({ ready, heardFrom: true })),
  MessageSent: (game, { channel, seat }) => (channel === 'PUBLIC' && seat !== null ? heardFrom(game, { seat }) : game),
  Claimed: heardFrom,
  Denounced: unchanged,
  WillWritten: ofSeat(({ text }) => ({ will: text })),
  RulingMade: ofSeat(({ ruling, reason }, { rulings, reasons }) => ({
    rulings: [...rulings, ruling],
    reasons: { ...reasons, [ruling]: reason },
  })),
  RulingWithdrawn: ofSeat(({ ruling }, { rulings }) => ({ rulings: rulings.filter((made) => made !== ruling) })),
  AdminLooked: (game, { seat }) => gameWith(game, { looks: [...game.looks, seat] }),
  NothingChanged: unchanged,

  PhaseEnded: (game, { reason }) =>
    game.phase.kind === 'DAY' &&
    game.seats.some((seat) => seat.idleDays > 0 || (reason === 'DEADLINE' && !seat.heardFrom))
      ? everySeat(game, (seat) => ({ idleDays: reason === 'DEADLINE' && !seat.heardFrom ? seat.idleDays + 1 : 0 }))
      : game,
  Drawn: unchanged,
  AbilityUsed: ofSeat(({ order: { ability, targets } }, { spent }, { phase }) => ({
    spent: [...spent, { ability, targets, phase: phase.index }],
  })),
  OrderStopped: unchanged,
  OrderDropped: unchanged,
  OrderRedirected: unchanged,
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
  AttackDiverted: unchanged,
  Damaged: ofSeat(({ amount }, { health }) => ({ health: Math.max(0, health - amount), nightsServed: 0 })),
  Marked: ofSeat(({ actor, ability, until, partner }, { marks }) => ({
    marks: [
      ...marks.filter((mark) => mark.ability !== ability || mark.actor !== actor || mark.partner !== partner),
      { actor, ability, until, ...(partner && { partner }) },
    ],
  })),
  MarkLifted: ofSeat(({ ability }, { marks }) => ({ marks: marks.filter((mark) => mark.ability !== ability) })),
  CardsChanged: ofSeat(({ change }, { counters }) => ({ counters: added(counters, 'cards', change) })),
  PlanGained: ofSeat((_, { counters }) => ({ counters: added(counters, 'plans', 1) })),
  Counted: ofSeat(({ counter, change }, { counters }) => ({ counters: added(counters, counter, change) })),
  Silenced: ofSeat(({ day }) => ({ silencedIn: day })),
  AbilityGranted: ofSeat(({ granted, uses }, seat) => ({ granted: added(seat.granted, granted, uses) })),
  EffectsCut: unchanged,
  VotesAdjusted: unchanged,
  VerdictReached: unchanged,
  LeaderSpared: unchanged,
  SeatDied: ofSeat(({ causes, hidden }, { role, shownRole }, { phase, header }) => ({
    alive: false,
    diedIn: phase.index,
    executed: causes.some(({ ability }) => ability === 'execution'),
    shownRole: header.settings.revealRolesOnDeath && !hidden ? role : shownRole,
    health: 0,
    location: 'FREE',
  })),
  DeathAverted: ofSeat(() => ({ health: 1 })),
  SeatRevived: ofSeat(({ health }, { present, marks }) => ({
    alive: true,
    diedIn: null,
    executed: false,
    health,
    seemsPresent: present,
    idleDays: 0,
    nightsServed: 0,
    sentenceEnds: 0,
    marks: marks.filter(({ until }) => until === null),
  })),
  RevivalFailed: unchanged,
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
  RoleAssumed: ofSeat(({ role, told = role }, { toldRole, toldIn }, { phase }) => ({
    role,
    toldRole: told,
    toldIn: told === toldRole ? toldIn : phase.index,
  })),
  SecondRoleTaken: ofSeat(({ role }) => ({ secondRole: role })),

  GameEnded: (game, { outcome, winners, closesAt }) =>
    gameWith(
      everySeat(game, ({ role, present }) => ({
        ...AT_PHASE_START,
        seemsPresent: present,
        knowsRolesInPlay: role !== '',
        shownRole: role || null,
      })),
      {
        phase: { index: game.phase.index + 1, kind: 'OVER', number: 0, endsAt: null },
        pause: null,
        ...NO_REQUESTS,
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
  decision: Decision,
  onEvent?: (event: GameEvent, after: Game, before: Game) => void,
): Game {
  const earlier = game;
  for (const event of decision.events) {
    const before = game;
    game = evolve(game, event);
    onEvent?.(event, game, before ?? game);
  }
  if (!game) throw new Error('A game begins, once, with GameCreated');
  return earlier ? afterCommand(earlier, game, decision) : game;
}

/** No vote, order or message brings more, so those never add to a game's `resolutionEvents`. */
const FEW_EVENTS = 8;

/** What the rules need to know of a command as a whole: its time and its size. */
function afterCommand(before: Game, after: Game, { command, at, events }: Decision): Game {
  // The admin's look does not count as activity (T19).
  if (events.length === 0 || command.type === 'look') return after;
  const seat = heldSeat(before, command.by);
  const isActivity = command.type !== 'noteErasure' && !(seat && isSilentDead(before, seat));
  const hostHeard = after.host !== before.host || (events[0]?.type !== 'NothingChanged' && showsHost(before, command));
  return gameWith(after, {
    lastCommandAt: at,
    resolutionEvents: after.resolutionEvents + (events.length > FEW_EVENTS ? events.length : 0),
    activeAt: isActivity ? at : after.activeAt,
    hostHeardAt: hostHeard ? at : after.hostHeardAt,
    clock: after.phase.index === before.phase.index ? after.clock : { ...after.clock, beganAt: at },
  });
}
