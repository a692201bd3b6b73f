import type { Channel, Facts, Faction, Findings, Location, Order, Outcome, PhaseKind, Ruleset } from '#domain';

/** Whose notices: a seat's, or those of a viewer without one. `dispatches` has everybody's, for the moderator. */
export type Audience = number | 'moderator' | 'spectator' | 'dispatches';

/** What stands in place of a name, message or note whose author is erased. */
export const ERASED = '[erased]';

export type SeatChange =
  | 'OPENED'
  | 'JOINED'
  | 'BOTS_SEATED'
  | 'LEFT'
  | 'REMOVED'
  | 'NEW_HOST'
  | 'AWAY'
  | 'IDLE'
  | 'RETURNED'
  | 'HANDED'
  | 'PERSONAS'
  | 'READMITTED'
  | 'HOST_REQUESTS'
  | 'MUTED'
  | 'UNMUTED'
  | 'UNMASKED'
  | 'ERASED';

export interface Player {
  readonly number: number;
  readonly name: string;
  readonly bot: boolean;
  readonly present: boolean;
  readonly muted: boolean;
  readonly persona: string | null;
}

export interface Self {
  readonly role: string;
  readonly secondRole: string | null;
  readonly health: number;
  readonly cards: number;
  readonly plans: number;
  /** Each that its ruleset shows. */
  readonly counters: readonly { readonly code: string; readonly count: number }[];
}

export interface NoticeContents extends Findings {
  SeatsChanged: {
    change: SeatChange;
    /** The names of those whom the change is about. */
    about: readonly string[];
    names: readonly string[];
    players: readonly Player[];
    /** The names are personas (H12). */
    masked: boolean;
    hostName: string;
    hostSeat: number | null;
    hostRequests: readonly number[];
    hostPassesAt: number | null;
  };
  PhaseBegan: { kind: PhaseKind; number: number; endsAt: number | null; seal: string };
  ClockChanged: { change: Facts['ClockChanged']['change']; endsAt: number | null; paused: boolean };
  BallotCast: { seat: number; choice: number | null; nobody: boolean };
  ReadinessChanged: { seat: number; ready: boolean };
  Verdict: { leader: number | null };
  Died: { seat: number; revealed: string | null; will: string | null };
  Revived: { seat: number };
  Moved: { seat: number; location: Location };
  Exposed: { seat: number; ability: string };
  Denounced: { seat: number; accused: number };
  Claimed: { seat: number; about: number; claimedRole: string | null; claimedFaction: Faction | null };
  GameEnded: { outcome: Outcome; winners: readonly number[]; roles: readonly string[]; closesAt: number; seal: string };
  RematchOffered: { gameId: string };
  RolesAnnounced: { roles: readonly string[] };
  /** To the moderator, in seat order. */
  RolesShown: { roles: readonly string[] };
  Message: { channel: Channel; sender: number | null; senderName: string | null; to: number | null; body: string };
  Whispered: { seat: number; listener: number };
  WillChanged: { will: string | null };
  ActedFor: object;
  SelfChanged: Self & { /** Null at the deal. */ before: Self | null; fatalGuess?: string };
  /** Here an order's `text` is the text itself. */
  OrdersChanged: { orders: readonly Order[] };
  AbilityUsed: { ability: string; via: string | null; targets: readonly number[] };
}

export type NoticeContent<T extends keyof NoticeContents = keyof NoticeContents> = {
  [Type in T]: Readonly<{ type: Type } & NoticeContents[Type]>;
}[T];

/** The public facts that a notice needs to be put into words. */
export interface Scene {
  readonly ruleset: Ruleset;
  readonly names: readonly string[];
  /** While seats go by personas: the persona that each such name stands for. */
  readonly masks?: ReadonlyMap<string, string>;
}

export type Notice<T extends keyof NoticeContents = keyof NoticeContents> = NoticeContent<T> & {
  readonly cursor: string;
  readonly phase: number;
  readonly at: number;
  readonly scene: Scene;
  /** Among the dispatches, the seats that got a private notice. */
  readonly recipients?: readonly number[];
};
