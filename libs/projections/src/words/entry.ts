import type { Faction } from '#domain';
import type { Lang, Phrase } from './language.js';

export type Entry = Readonly<Record<Lang, readonly [name: string, description: string]>>;
export type Entries = Readonly<Record<string, Entry>>;

/** A role's words, with those of the abilities that it brings to the game. */
export type RoleEntries = Readonly<Record<string, Entry & { readonly abilities?: Entries }>>;

export interface RulesetEntry extends Entry {
  /** How each side wins. A Neutral's own description says how it does. */
  readonly goals: Readonly<Partial<Record<Faction, Phrase>>>;
  readonly roles: RoleEntries;
  /** Those that belong to no one role. */
  readonly abilities: Entries;
}
