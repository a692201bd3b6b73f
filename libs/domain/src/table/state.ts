import type { Source } from './events.js';
import { tableRulesOf } from './table-rules.js';
import type {
  Barred,
  Header,
  Location,
  Order,
  Outcome,
  Pause,
  Person,
  Phase,
  Ruling,
  Setup,
  TextId,
  Use,
} from './vocabulary.js';

export interface Mark extends Source {
  readonly until: number | null;
  readonly partner?: number;
}

export interface Seat {
  readonly number: number;
  /** Null for a bot. */
  readonly account: string | null;
  readonly name: TextId;
  readonly entropy: string | null;
  readonly present: boolean;
  /** What the table has been told, which differs for the dead (H7). */
  readonly seemsPresent: boolean;
  readonly muted: boolean;
  readonly will: TextId | null;
  /** How many days in a row reached their deadline with nothing public from it (T14). */
  readonly idleDays: number;

  /** Empty until the deal, as is `toldRole`. */
  readonly role: string;
  readonly toldRole: string;
  /** The phase in which it was told its role. */
  readonly toldIn: number;
  readonly secondRole: string | null;
  readonly persona: string | null;
  readonly briefing: Readonly<Record<number, string>>;
  readonly knowsRolesInPlay: boolean;

  readonly alive: boolean;
  readonly diedIn: number | null;
  readonly executed: boolean;
  /** The role that everybody was shown, at its death or at the end. */
  readonly shownRole: string | null;
  readonly health: number;
  readonly location: Location;
  readonly nightsServed: number;
  /** The last phase that it spends in Prison. */
  readonly sentenceEnds: number;
  /** The index of the last day on which it is silenced. */
  readonly silencedIn: number;
  readonly counters: Readonly<Record<string, number>>;
  /** The uses that it has been given, by ability. */
  readonly granted: Readonly<Record<string, number>>;
  readonly marks: readonly Mark[];
  readonly traces: readonly number[];
  readonly decoys: readonly number[];
  readonly spent: readonly Use[];

  // These last for one phase.
  readonly orders: readonly Order[];
  readonly ballot: number | null;
  /** Its ballot is for nobody. */
  readonly sparing: boolean;
  readonly ready: boolean;
  readonly heardFrom: boolean;
  readonly rulings: readonly Ruling[];
  readonly reasons: Readonly<Partial<Record<Ruling, TextId>>>;
}

export interface Ending {
  readonly outcome: Outcome;
  readonly winners: readonly number[];
  readonly closesAt: number;
}

/** What limits a seated host's powers over the present phase's clock (H2). */
export interface PhaseClock {
  readonly beganAt: number;
  readonly firstDeadline: number | null;
  readonly extended: boolean;
  /** Whether it has been paused, now or earlier. */
  readonly paused: boolean;
}

export interface Game {
  readonly header: Header;
  readonly setup: Setup;
  readonly creator: string;
  readonly host: Person;
  /** When a seated host took the office, or last sent anything public. */
  readonly hostHeardAt: number;
  readonly hostRequests: readonly string[];
  readonly hostPassesAt: number | null;
  readonly phase: Phase;
  readonly clock: PhaseClock;
  readonly pause: Pause | null;
  readonly seats: readonly Seat[];
  /** As dealt, sorted. */
  readonly rolesInPlay: readonly string[];
  readonly seatsEverTaken: number;
  /** Each seat's account at the deal; null for a bot. */
  readonly dealtTo: readonly (string | null)[];
  readonly barred: readonly Barred[];
  /** Accounts that left the lobby while muted, and are still muted if they come back (H6). */
  readonly leftMuted: readonly string[];
  /** Players of the game before, for whom a rematch keeps room. */
  readonly invited: readonly string[];
  /** Accounts whose seat was handed on. */
  readonly formerPlayers: readonly string[];
  readonly formerModerators: readonly string[];
  /** Accounts whose erasure the table has been told of. */
  readonly erased: readonly string[];
  /** What the admin has looked at in this phase. */
  readonly looks: readonly (number | null)[];
  readonly lastCommandAt: number;
  /** How many events the deal, phases' ends and instant abilities have brought. `mostEvents` limits it (T12). */
  readonly resolutionEvents: number;
  /** When the last command came that keeps the game from being abandoned. */
  readonly activeAt: number;
  readonly ending: Ending | null;
  readonly rematch: string | null;
}

export const AT_PHASE_START = {
  orders: [],
  ballot: null,
  sparing: false,
  ready: false,
  heardFrom: false,
  rulings: [],
  reasons: {},
} as const;

export function newSeat(
  number: number,
  account: string | null,
  name: TextId,
  entropy: string | null,
  persona: string | null = null,
): Seat {
  return {
    number,
    account,
    name,
    entropy,
    present: true,
    seemsPresent: true,
    muted: false,
    will: null,
    idleDays: 0,
    role: '',
    toldRole: '',
    toldIn: 0,
    secondRole: null,
    persona,
    briefing: {},
    knowsRolesInPlay: false,
    alive: true,
    diedIn: null,
    executed: false,
    shownRole: null,
    health: 0,
    location: 'FREE',
    nightsServed: 0,
    sentenceEnds: 0,
    silencedIn: 0,
    counters: {},
    granted: {},
    marks: [],
    traces: [],
    decoys: [],
    spent: [],
    ...AT_PHASE_START,
  };
}

export const living = (game: Game): Seat[] => game.seats.filter((seat) => seat.alive);

export const seatOf = (game: Game, account: string): Seat | undefined =>
  game.seats.find((seat) => seat.account === account);

export const isModerator = (game: Game, account: string): boolean =>
  game.header.moderated && game.host.account === account;

export const hasTakenPart = (game: Game, account: string): boolean =>
  seatOf(game, account) !== undefined ||
  isModerator(game, account) ||
  game.formerPlayers.includes(account) ||
  game.formerModerators.includes(account);

/** Whether an account needs no join code to watch. */
export const isMember = (game: Game, account: string): boolean =>
  hasTakenPart(game, account) || game.invited.includes(account);

export const isBarred = ({ barred }: Game, account: string): boolean => barred.some((who) => who.account === account);

/** Whether not even the join code lets an account watch (H5). */
export const isShutOut = (game: Game, account: string): boolean =>
  !game.header.listed && isBarred(game, account) && tableRulesOf(game).lastingBars;

/** Whether the seat is dead in a running game, so that the living must not hear what its player does (H7). */
export const isSilentDead = (game: Game, { alive }: Seat): boolean =>
  !alive && !game.ending && tableRulesOf(game).silentDead;

/** Whether seats go by their personas now (H12). */
export const isMasked = ({ header, ending }: Game): boolean => header.settings.anonymous === true && !ending;

export const isClosed = (game: Game, at: number): boolean => game.ending !== null && at >= game.ending.closesAt;

export const countOf = ({ counters }: Seat, counter: string): number => counters[counter] ?? 0;
