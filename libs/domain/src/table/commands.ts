import type { Channel, Faction, OrderRequest, Ruling, Settings, Setup, TextId } from './vocabulary.js';

export interface Intents {
  createGame: Setup & {
    gameId: string;
    ruleset: string;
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
  startGame: object;
  act: OrderRequest;
  retract: { ability: string; via: string | null };
  vote: { target: number | null };
  ready: { ready: boolean };
  say: { channel: Channel; text: TextId };
  claim: { about: number; role: string | null; faction: Faction | null };
  advancePhase: object;
  moderate: { seat: number; ruling: Ruling };
  /** No account: a bot. */
  handSeat: { seat: number; account: string | null; name: TextId };
  offerRematch: { gameId: string };
  /** A deadline, or a day without commands, has run out. */
  expire: object;
  /** The admin reads a seat's view; with no seat, the audit. */
  look: { seat: number | null };
  endGame: object;
  /** The moderator's account is being erased, and nobody is left to run the game. */
  forsake: object;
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
};
