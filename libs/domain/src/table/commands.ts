import type { TableRules } from './table-rules.js';
import type { Barred, Channel, Faction, OrderRequest, Ruling, Settings, Setup, TextId } from './vocabulary.js';

/** With a `seat`, the moderator gives the command for it (H9). */
interface ForSeat {
  seat?: number;
}

/** When a night and a day that began now would end under the game's schedule (H1). */
export interface Deadlines {
  readonly dawn: number;
  readonly dusk: number;
}

export interface Intents {
  createGame: Setup & {
    gameId: string;
    ruleset: string;
    definition?: string;
    table?: TableRules;
    settings: Partial<Settings>;
    moderated: boolean;
    seedChosen: boolean;
    title?: TextId;
    series?: string;
    name: TextId;
    entropy: string | null;
  };
  joinGame: { name: TextId; entropy: string | null };
  leaveGame: object;
  addBots: { names: readonly TextId[] };
  removeSeat: { seat: number };
  /** `account` is null if no barred account has the name that the host gave. */
  readmit: { account: string | null };
  /** What a rematch keeps of the game before: who is barred, under `names`, and who needs no join code. */
  carryOver: { barred: readonly Omit<Barred, 'name'>[]; names: readonly TextId[]; invited: readonly string[] };
  startGame: object;
  act: OrderRequest & ForSeat;
  retract: { ability: string; via: string | null } & ForSeat;
  vote: { target: number | null; nobody?: true } & ForSeat;
  ready: { ready: boolean } & ForSeat;
  say: { channel: Channel; text: TextId; to?: number };
  writeWill: { text: TextId | null };
  claim: { about: number; role: string | null; faction: Faction | null };
  advancePhase: object;
  /** `text` is the reason. */
  moderate: { seat: number; ruling: Ruling; text?: TextId; withdraw?: true };
  mute: { seat: number; muted: boolean };
  setDeadline: { endsAt: number | null };
  pause: object;
  resume: object;
  takeHost: object;
  handOffice: { account: string; name: TextId };
  /** With no `account`, to a bot. */
  handSeat: { seat: number; account: string | null; name: TextId };
  offerRematch: { gameId: string };
  /** A deadline, or another time that the game was waiting for (`dueAt`), has come. */
  expire: object;
  /** The admin reads a seat's view; with no seat, the audit. */
  look: { seat: number | null };
  endGame: object;
  /** The moderator's account is being erased, and nobody is left to run the game. */
  forsake: object;
  /** An account that has texts in the game was erased. */
  noteErasure: { account: string };
}

export type Intent<T extends keyof Intents = keyof Intents> = {
  [Type in T]: Readonly<{ type: Type } & Intents[Type]>;
}[T];

export type Issuer =
  | { readonly kind: 'account'; readonly account: string }
  | { readonly kind: 'bot'; readonly seat: number }
  | { readonly kind: 'admin' }
  | { readonly kind: 'clock' };

export type Command<T extends keyof Intents = keyof Intents> = Intent<T> & {
  readonly by: Issuer;
  /** Makes a repeat harmless. A command that has one is recorded even if it changes nothing. */
  readonly id?: string;
  /** The index of the phase that it is meant for. */
  readonly phase?: number;
  readonly deadlines?: Deadlines;
};
