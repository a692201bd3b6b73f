// A definition, compiled: what the table, the audit, the odds and the bots ask about the rules.
import type { Phrase } from '#words';
import type { Definition } from '../definition/schema.js';
import type { Says } from '../definition/ability-schema.js';
import type { Program, Run, Stage } from '../engine/stages.js';
import type { Condition, Effect, RoleTest, Test } from '../primitives/primitive.js';
import type { Knowledge } from './knowledge.js';
import type { Faction, Order, Ruling, Settings } from './vocabulary.js';

export type Time = 'NIGHT' | 'DAY';

export interface Named {
  readonly code: string;
  readonly name: Phrase;
  /** It gives an empty text if the definition has none. */
  readonly description: Phrase;
}

/** What an ability's legality may depend on. */
export interface Situation extends Knowledge {
  /** The seat's orders in its other slots. */
  readonly others: readonly Order[];
  readonly confined: boolean;
}

export interface TargetRule {
  readonly min: number;
  readonly max: number;
  readonly maxConfined: number;
  readonly repeats: boolean;
  options(situation: Situation): number[];
}

export interface RoleRule {
  readonly per: 'ORDER' | 'TARGET' | 'SEAT';
  readonly optional: boolean;
  /** Sorted. */
  readonly options: readonly string[];
}

/** Whatever an order, an event or a notice can name: an ability, a lender of abilities, or a passive. */
export interface Ability extends Named {
  readonly rule: string;
  /** The definition's own wording, for notices and the audit. */
  readonly says: Readonly<Partial<Record<keyof Says, Phrase>>>;
  /** All that it can do, as data. */
  readonly effects: readonly Effect[];

  // What an order names.
  readonly time: Time | 'ANY';
  readonly isInstant: boolean;
  readonly targets: TargetRule | undefined;
  readonly roles: RoleRule | undefined;
  readonly text: 'NONE' | 'OPTIONAL' | 'REQUIRED';
  readonly takesUntracked: boolean;

  // Its limits.
  readonly fromNight: number;
  readonly untilNight: number;
  /** Used in Night n, it is next usable in Night n + cooldown. */
  readonly cooldown: number;
  readonly usesInGame: ((knowledge: Knowledge) => number) | undefined;
  readonly available: ((situation: Situation) => boolean) | undefined;
  /** The most targets that an order may share with an earlier one. A move cannot express this. */
  readonly overlap: number;
  readonly whileConfined: boolean;
  readonly liftsConfinement: boolean;

  // How an order meets others.
  /** The order is also a ballot, which the seat's circle sees. */
  readonly isBallot: boolean;
  readonly visits: 'all' | 'first' | 'none';
  readonly traceless: boolean | 'if-guessed';
  readonly ignores: readonly ('blocks' | 'redirects' | 'absence')[];
  /** What its mark does to a seat's location. */
  readonly markKeeps: 'in-hospital' | 'out-of-hospital' | undefined;

  // What the engine runs.
  readonly order: Program;
  readonly passive: Program;
  readonly whileMarked: Program;
  readonly ifStopped: Run | undefined;
  /** The index of the stage in which an order is carried out. Until then it can be stopped or turned. */
  readonly turn: Readonly<Record<Time, number>>;
}

/** A way in which a seat holds an ability that it can order. */
export interface Grant {
  readonly ability: Ability;
  /** Null for an instant ability. */
  readonly slot: string | null;
  readonly via: Ability | undefined;
  readonly when: ((situation: Situation) => boolean) | undefined;
  /** The seat has it only because it was granted. */
  readonly isGift?: boolean;
}

export interface Team extends Named {
  readonly faction: Faction;
  readonly wins: 'at-peace' | 'at-half' | 'at-majority' | 'as-last' | 'never';
  /** Nobody wins at peace while it has a living seat. */
  readonly hostile: boolean;
  /** Each of its seats is a side by itself. */
  readonly eachAlone: boolean;
  readonly says: Phrase | undefined;
  /** What holds its victory back. */
  readonly unless: Test | undefined;
}

/** Seats that know each other. */
export interface Circle extends Named {
  readonly chat: 'MAFIA' | 'TEAM' | undefined;
}

/** A role's own way to win, besides its team's. */
export interface RoleWin {
  readonly how: 'alone' | 'with-winners' | 'with-hostile';
  readonly if: Condition;
  readonly says: Phrase | undefined;
  readonly holds: Test;
}

export interface Role extends Named {
  readonly team: Team;
  readonly faction: Faction;
  readonly circle: Circle | undefined;
  readonly tags: readonly string[];
  readonly repeats: boolean;
  /** The role that it is told, if that is not its own. */
  readonly takesItselfFor: string | undefined;
  /** The role that checks see, if that is not its own. */
  readonly appearsAs: string | undefined;
  /** No check sees its visits. */
  readonly unseen: boolean;
  /** The least strength of its attacks. */
  readonly strength: number;
  readonly grants: readonly Grant[];
  /** The abilities that it has and cannot order. */
  readonly traits: readonly Ability[];
  /** The abilities that act for it unasked. */
  readonly passives: readonly Ability[];
  readonly wins: RoleWin | undefined;
  /** Whether the deal tells it which seats have that role. */
  knows(other: Role): boolean;

  // What it asks of a role list.
  readonly needs: RoleTest | undefined;
  readonly minSeats: number;
  readonly countsAs: number;
}

/** Some seats of a default list, and the deck that their roles come from. */
export interface Quota {
  readonly seats: number;
  readonly deck: readonly string[];
  /** If not, the deck is dealt whole. */
  readonly drawn: boolean;
}

/** A ready-made role list. */
export interface RoleSetup extends Named {
  readonly roles: readonly string[];
  readonly settings: Partial<Settings>;
}

export interface Ruleset {
  readonly id: string;
  /** Self-contained: it extends nothing and borrows nothing. */
  readonly definition: Definition;
  readonly name: Phrase;
  readonly description: Phrase;

  readonly teams: readonly Team[];
  readonly roles: readonly Role[];
  readonly rolesByCode: ReadonlyMap<string, Role>;
  /** Every code that an order, a move or a notice can carry, in the order of the roles that have them. */
  readonly abilities: ReadonlyMap<string, Ability>;
  /** Abilities that a seat of any role can come to hold. */
  readonly commonGrants: readonly Grant[];
  readonly briefing: Ability;
  /** The names of the counters that a seat sees of itself, besides `cards` and `plans`, by code. */
  readonly shownCounters: ReadonlyMap<string, Phrase>;
  readonly stages: Readonly<Record<Time, readonly Stage[]>>;

  readonly defaults: Settings;
  /** Besides those that the table's rules add. */
  readonly rulings: readonly Ruling[];
  /** The rule on role lists, the sizes that it admits, and the roles of which a list needs at least one. */
  readonly lists: {
    readonly rule: string;
    readonly min: number;
    readonly max: number;
    readonly needs: readonly RoleTest[];
  };
  /** By size. They are public. */
  readonly defaultLists: ReadonlyMap<number, readonly Quota[]>;
  readonly defaultSizes: { readonly min: number; readonly max: number };
  readonly setups: readonly RoleSetup[];
  /** Who is told the roles in play. None: everybody. */
  readonly rolesInPlayKnownTo: RoleTest | undefined;
  readonly victoryRule: string;
  roleTest(condition: Condition): RoleTest;
}

export function roleOf({ rolesByCode }: Pick<Ruleset, 'rolesByCode'>, code: string): Role {
  const role = rolesByCode.get(code);
  if (!role) throw new RangeError(`There is no role ${code}`);
  return role;
}

export function abilityOf({ abilities }: Pick<Ruleset, 'abilities'>, code: string): Ability {
  const ability = abilities.get(code);
  if (!ability) throw new RangeError(`There is no ability ${code}`);
  return ability;
}

/** What a role's card lists: for a borrowed ability, its lender. */
export const abilitiesOfRole = ({ grants, traits }: Pick<Role, 'grants' | 'traits'>): Ability[] => [
  ...new Set([...grants.map(({ ability, via }) => via ?? ability), ...traits]),
];

export const guisesOf = ({ guises }: Settings, role: string): readonly string[] =>
  guises?.find((entry) => entry.role === role)?.guises ?? [];

/** Seats win together if this is the same for them. */
export const sideOf = ({ team }: Role, seat: number): string => (team.eachAlone ? `${team.code} ${seat}` : team.code);
