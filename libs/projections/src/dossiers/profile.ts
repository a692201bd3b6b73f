import type { Evidence, Faction, Settings } from '#domain';
import type { Purpose } from './purposes.js';

/** The town must find the others; a gang is a team against it; a loner has no team. */
export type Stance = 'town' | 'gang' | 'loner';

/** What a ruleset's primitives come to, for whoever must reason about a game without knowing its roles by name. */
export interface Profile {
  readonly roles: readonly RoleProfile[];
  readonly rolesByCode: ReadonlyMap<string, RoleProfile>;
  /** Passives too: whatever a notice can name. */
  readonly abilities: ReadonlyMap<string, AbilityProfile>;
  /** The roles that can denounce, since `Denounced` names no ability. */
  readonly denouncers: readonly string[];
  readonly changes: readonly RoleChange[];
  /** There are too many changes to list, so any role is taken to be able to become any other. */
  readonly isFluid: boolean;
  /** A game may go on though a team has its numbers. */
  readonly victoryWaits: boolean;
}

export interface RoleProfile {
  readonly code: string;
  readonly faction: Faction;
  readonly team: string;
  readonly stance: Stance;
  /** The town cannot win while it lives. */
  readonly hostile: boolean;
  readonly winsAtHalf: boolean;
  /** How many seats of one list may hold it. */
  readonly most: number;
  readonly toldAs: string;
  readonly appearsAs: string;
  /** The roles that it is briefed on at the deal. */
  readonly knows: readonly string[];
  /** The roles that it is briefed on whenever a seat takes one. */
  readonly follows: readonly string[];
  /** Its own, and not those that it can borrow. */
  readonly abilities: readonly AbilityProfile[];
  readonly purposes: ReadonlySet<Purpose>;
  /** The chance that it leaves home, on one night, and whether it is hidden from checks when it does. */
  readonly goesOut: number;
  readonly unseen: boolean;
  /** What it wins by, besides its team's victory. */
  readonly goals: readonly Goal[];
}

export type Goal = 'beExecuted' | 'executeMark' | 'helpHostile' | 'outlast';

export interface AbilityProfile {
  readonly code: string;
  /** The roles that can use it, by borrowing too. */
  readonly users: readonly string[];
  /** The chief one first. */
  readonly purposes: readonly Purpose[];
  /** Of the orders that a team gives, one stands: by a ballot, or by rank. */
  readonly shared: 'ballot' | 'rank' | undefined;

  /** The types of its notices that may show a disguise. */
  readonly fooledIn: readonly string[];
  /** It shows the roles only of seats that have played a card. */
  readonly seesCardPlayers: boolean;
  /** The seat that it exposes is the one that has it. */
  readonly exposesUser: boolean;
  readonly chanceOfYes: ((target: RoleProfile) => number) | undefined;
  /** One use tells whether a living seat is Mafia. */
  readonly tellsSides: boolean;
  readonly suspects: Suspects | undefined;
  /** It shows guises only after a wrong guess. */
  readonly guisesIfWrong: boolean;
  /** The damage that it does on a guess, and which roles a guess hits. */
  readonly guess:
    { readonly damage: number; hits(guess: string, target: RoleProfile, settings: Settings): boolean } | undefined;
  /** The role that it makes another seat appear as. */
  readonly framesAs: string | undefined;
}

/** Whom a list of suspects names. */
export interface Suspects {
  readonly kind: Extract<Evidence, { notice: 'SuspectsLearned' }>['kind'];
  /** How well a role fits the list. For one of visits, it is the chance that the role is seen to make any. */
  fits(role: RoleProfile): number;
}

export interface RoleChange {
  readonly from: string;
  readonly to: string;
  readonly cause: 'automatic' | 'offer' | 'choice' | 'conversion' | 'unknown';
  /** One of these roles must bring it about. */
  readonly by?: readonly string[];
  /** One seat of these roles must have died first, or all of them. */
  readonly after?: { readonly roles: readonly string[]; readonly all: boolean };
}
