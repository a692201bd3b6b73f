import type { Source } from './events.js';
import type { Header, Location, Order, Outcome, Person, Phase, Ruling, Setup, TextId, Use } from './vocabulary.js';

export interface Mark extends Source {
  readonly until: number | null;
}

export interface Seat {
  readonly number: number;
  /** Null for a bot. */
  readonly account: string | null;
  readonly name: TextId;
  readonly entropy: string | null;
  readonly present: boolean;
  /** Days in a row that it let run out in silence (T14). */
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
  readonly health: number;
  readonly location: Location;
  readonly nightsServed: number;
  /** The last phase that it spends in Prison. */
  readonly sentenceEnds: number;
  readonly cards: number;
  readonly plans: number;
  readonly marks: readonly Mark[];
  readonly traces: readonly number[];
  readonly decoys: readonly number[];
  readonly spent: readonly Use[];

  // These last for one phase.
  readonly orders: readonly Order[];
  readonly ballot: number | null;
  readonly ready: boolean;
  readonly heardFrom: boolean;
  readonly rulings: readonly Ruling[];
}

export interface Ending {
  readonly outcome: Outcome;
  readonly winners: readonly number[];
  readonly closesAt: number;
}

export interface Game {
  readonly header: Header;
  readonly setup: Setup;
  readonly host: Person;
  readonly phase: Phase;
  readonly seats: readonly Seat[];
  /** As dealt, sorted. */
  readonly rolesInPlay: readonly string[];
  /** Accounts that the host removed from the lobby. */
  readonly barred: readonly string[];
  /** Accounts whose seat was handed on. */
  readonly formerPlayers: readonly string[];
  /** What the admin has looked at in this phase. */
  readonly looks: readonly (number | null)[];
  readonly lastCommandAt: number;
  readonly ending: Ending | null;
  readonly rematch: string | null;
}

export const AT_PHASE_START = { orders: [], ballot: null, ready: false, heardFrom: false, rulings: [] } as const;

export function newSeat(number: number, account: string | null, name: TextId, entropy: string | null): Seat {
  return {
    number,
    account,
    name,
    entropy,
    present: true,
    idleDays: 0,
    role: '',
    toldRole: '',
    toldIn: 0,
    secondRole: null,
    persona: null,
    briefing: {},
    knowsRolesInPlay: false,
    alive: true,
    diedIn: null,
    health: 0,
    location: 'FREE',
    nightsServed: 0,
    sentenceEnds: 0,
    cards: 0,
    plans: 0,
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

/** Whether an account needs no join code to watch. */
export const isMember = (game: Game, account: string): boolean =>
  seatOf(game, account) !== undefined || isModerator(game, account) || game.formerPlayers.includes(account);

export const isClosed = (game: Game, at: number): boolean => game.ending !== null && at >= game.ending.closesAt;

export const markOn = (seat: Seat, ability: string): Mark | undefined =>
  seat.marks.find((mark) => mark.ability === ability);
