import type { TableRules } from './table-rules.js';

export type Faction = 'MAFIA' | 'LAW' | 'TOWN' | 'NEUTRAL';
export type PhaseKind = 'LOBBY' | 'NIGHT' | 'DAY' | 'OVER';
export type Location = 'FREE' | 'HOSPITAL' | 'PRISON';
export type Channel = 'PUBLIC' | 'MAFIA' | 'DEAD' | 'BOSS' | 'JOKER' | 'TEAM' | 'MODERATOR' | 'WHISPER';
export type Ruling = 'REMOVE' | 'POISON' | 'SPARE' | 'BLOCK' | 'REVIVE';
export type Outcome = 'WON' | 'DRAW' | 'TIMEOUT' | 'ABANDONED';

/** Stands for a name, message or note. The rules never read one, so that it can be erased. */
export type TextId = string;

export interface Phase {
  readonly index: number;
  readonly kind: PhaseKind;
  readonly number: number;
  readonly endsAt: number | null;
}

export interface RoleGuises {
  readonly role: string;
  readonly guises: readonly string[];
}

/** A stopped clock (H2): since when, and the deadline that the phase had then. */
export interface Pause {
  readonly since: number;
  readonly endsAt: number | null;
}

/** H1. The times are HH:MM, and 1 is Monday. */
export interface Schedule {
  readonly timeZone: string;
  readonly dawn: string;
  readonly dusk: string;
  readonly weekdays: readonly number[];
}

/** Any ruleset takes these. One that the host did not choose is absent, and off; but see `endsEarly`. */
export interface HostingSettings {
  readonly schedule?: Schedule;
  readonly endEarly?: boolean;
  readonly majority?: boolean;
  readonly quietFirstNight?: boolean;
  readonly wills?: boolean;
  readonly whispers?: boolean;
  readonly anonymous?: boolean;
}

export const HOSTING_SETTINGS: readonly string[] = [
  'schedule',
  'endEarly',
  'majority',
  'quietFirstNight',
  'wills',
  'whispers',
  'anonymous',
] satisfies (keyof HostingSettings)[];

/** The optional ones belong to some rulesets only. */
export interface Settings extends HostingSettings {
  readonly nightSeconds: number;
  readonly daySeconds: number;
  readonly maxNights: number;
  readonly tie: 'NOBODY' | 'RANDOM';
  readonly revealRolesOnDeath: boolean;
  readonly health?: number;
  readonly hospitalNights?: number;
  readonly prisonersVote?: boolean;
  readonly guises?: readonly RoleGuises[];
  readonly executor?: boolean;
}

export interface OrderRequest {
  readonly ability: string;
  readonly via: string | null;
  readonly targets: readonly number[];
  readonly roles: readonly string[];
  readonly text: TextId | null;
  readonly untracked: readonly string[];
}

export interface Order extends OrderRequest {
  /** Null for an instant ability. */
  readonly slot: string | null;
}

/** One use of an ability, which counts towards its limits. */
export interface Use {
  readonly ability: string;
  readonly targets: readonly number[];
  readonly phase: number;
}

/** What anybody who may watch a game knows from its creation on. */
export interface Header {
  readonly id: string;
  readonly ruleset: string;
  readonly rulesVersion: number;
  /** The hash of the definition that it is played by. A game that 1.0.0 created has none. */
  readonly definition?: string;
  /** A game that 1.0.0 created has none, and `tableRulesOf` gives that release's. */
  readonly table?: TableRules;
  readonly settings: Settings;
  readonly moderated: boolean;
  readonly arranged: boolean;
  readonly listed: boolean;
  readonly minSeats: number;
  readonly maxSeats: number;
  readonly title?: TextId;
  readonly series?: string;
  readonly commitment: string;
  readonly createdAt: number;
}

/** The secrets that a game was created with. */
export interface Setup {
  readonly salt: string;
  readonly seed: string;
  readonly roles: readonly string[] | null;
  readonly fixedDeal: boolean;
  readonly joinCode: { readonly salt: string; readonly hash: string } | null;
}

export interface Person {
  readonly account: string;
  readonly name: TextId;
}

/** Somebody whom the host removed, with the persona that they went by, if any. */
export interface Barred extends Person {
  readonly persona: string | null;
}

export const LOBBY: Phase = { index: 0, kind: 'LOBBY', number: 0, endsAt: null };

export const isRunning = ({ kind }: Pick<Phase, 'kind'>): boolean => kind === 'NIGHT' || kind === 'DAY';

export const ascending = <T extends number | string>(items: Iterable<T>): T[] =>
  [...items].sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));

export const numbersOf = (seats: readonly { readonly number: number }[]): number[] => seats.map((seat) => seat.number);

export function seatAt<T>(seats: readonly T[], number: number): T {
  const seat = seats[number - 1];
  if (seat === undefined) throw new RangeError(`There is no seat ${number}`);
  return seat;
}

export const added = (
  counts: Readonly<Record<string, number>>,
  name: string,
  change: number,
): Record<string, number> => ({
  ...counts,
  [name]: (counts[name] ?? 0) + change,
});
