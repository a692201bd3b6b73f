import type { Cause } from '#words';
import type { Draft } from './draft.js';
import type { Knowledge, PublicSeat } from './knowledge.js';
import type { Play } from './resolution.js';
import type { Game } from './state.js';
import type { Faction, Order, OrderRequest, Ruling, Settings } from './vocabulary.js';

/** What an ability's legality may depend on. */
export interface Situation extends Knowledge {
  /** The seat's orders in its other slots. */
  readonly others: readonly Order[];
  readonly confined: boolean;
}

export type TargetFilter = (target: PublicSeat, situation: Situation) => boolean;

export interface TargetRule {
  readonly min: number;
  readonly max: number;
  readonly maxConfined?: number;
  readonly repeats?: boolean;
  readonly allows: TargetFilter;
}

export interface RoleRule {
  readonly per: 'ORDER' | 'TARGET' | 'SEAT';
  readonly optional?: boolean;
  /** None: any of the ruleset's roles. */
  readonly allows?: (role: Role) => boolean;
}

/** A code that the catalogue lists: an ability, a lender of abilities, or a source of news. */
export interface Listed {
  readonly code: string;
  readonly rule: string;
  readonly whileConfined?: boolean;
}

export interface Ability<Effects = unknown, Lingering = unknown> extends Listed {
  /** None: by night. */
  readonly time?: 'DAY' | 'ANY';
  readonly targets?: TargetRule;
  readonly roles?: RoleRule;
  readonly text?: 'OPTIONAL' | 'REQUIRED';
  readonly takesUntracked?: boolean;

  readonly fromNight?: number;
  /** Used in Night n, it is next usable in Night n + cooldown. */
  readonly cooldown?: number;
  readonly oncePerPhase?: boolean;
  readonly oncePerTarget?: boolean;
  readonly usesInGame?: (knowledge: Knowledge) => number;
  readonly available?: (situation: Situation) => boolean;
  /** Why an order is refused for a limit that a move cannot express. */
  readonly objection?: (order: OrderRequest, situation: Situation) => Cause | undefined;

  readonly liftsConfinement?: boolean;
  /** The order is also a ballot, which the Mafia's chat sees. */
  readonly isBallot?: boolean;
  readonly traceless?: (play: Play, game: Game) => boolean;

  /** What an instant ability does. */
  readonly instant?: (draft: Draft, play: Play) => void;
  /** What an order does, stage by stage. */
  readonly effects?: Effects;
  /** What its mark does, stage by stage, to a seat that bears it, whether or not the actor lives. */
  readonly lingering?: Lingering;
}

/** A way in which a seat holds an ability. */
export interface Grant<A extends Ability = Ability> {
  readonly ability: A;
  /** Null for an instant ability. */
  readonly slot: string | null;
  readonly via?: Listed;
  readonly when?: (knowledge: Knowledge) => boolean;
}

export interface Role<A extends Ability = Ability, Passives = unknown> {
  readonly code: string;
  readonly faction: Faction;
  readonly repeats?: boolean;
  readonly inMafiaChat?: boolean;
  /** The role that it is told at the deal, if that is not its own. */
  readonly takesItselfFor?: string;
  readonly guises?: readonly string[];
  readonly grants: readonly Grant<A>[];
  /** What a seat that begins a phase alive does unasked, stage by stage. */
  readonly passives?: Passives;
  /** What the catalogue calls its passives. */
  readonly traits?: readonly Listed[];
}

export interface Victory {
  readonly rule: string;
  /** None: a draw. */
  readonly winners: readonly number[];
}

export interface Ruleset {
  readonly id: string;
  readonly roles: readonly Role[];
  /** Abilities that a seat of any role can come to hold. */
  readonly commonGrants: readonly Grant[];
  readonly briefing: Listed;
  readonly defaults: Settings;
  readonly rulings: readonly Ruling[];
  /** The rule on role lists, and the sizes that it admits. */
  readonly lists: { readonly rule: string; readonly min: number; readonly max: number };
  readonly defaultSizes: { readonly min: number; readonly max: number };

  /** Why a list is forbidden, beyond what every ruleset forbids. */
  objectToRoles(roles: readonly Role[], moderated: boolean): Cause | undefined;
  defaultRoles(draft: Draft): readonly string[];
  /** Tells the seats what they learn at the deal, and hands out what they start with. */
  afterDeal(draft: Draft): void;
  resolve(draft: Draft): void;
  victory(game: Game): Victory | undefined;
}

export function roleOf<R extends Role>({ roles }: { readonly roles: readonly R[] }, code: string): R {
  const role = roles.find((candidate) => candidate.code === code);
  if (!role) throw new RangeError(`There is no role ${code}`);
  return role;
}

export const grantsOf = (ruleset: Ruleset, role: string): Grant[] => [
  ...roleOf(ruleset, role).grants,
  ...ruleset.commonGrants,
];

const byCode = <T extends Listed>(items: readonly T[]): Map<string, T> =>
  new Map(items.map((item) => [item.code, item]));

export const abilitiesOf = <A extends Ability>(
  roles: readonly Role<A>[],
  commonGrants: readonly Grant<A>[],
): Map<string, A> => byCode([...roles.flatMap((role) => role.grants), ...commonGrants].map(({ ability }) => ability));

/** Every code that an order, a move or a notice can carry. */
export function catalogueOf({ roles, commonGrants, briefing }: Ruleset): Listed[] {
  const listed = (grants: readonly Grant[]): Listed[] => grants.map(({ ability, via }) => via ?? ability);
  const ofRoles = roles.flatMap((role) => [...listed(role.grants), ...(role.traits ?? [])]);
  return [...byCode([...ofRoles, ...listed(commonGrants), briefing]).values()];
}

export const lend = <A extends Ability>(via: Listed, slot: string, abilities: readonly A[]): Grant<A>[] =>
  abilities.map((ability) => ({ ability, slot, via }));

export const anyLiving: TargetFilter = (target) => target.alive;
export const otherLiving: TargetFilter = (target, { seat }) => target.alive && target.number !== seat;
export const one = (allows: TargetFilter): TargetRule => ({ min: 1, max: 1, allows });
export const oneRole: RoleRule = { per: 'ORDER' };
