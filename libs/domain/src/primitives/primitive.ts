// What a primitive is: a word of the format, with its schema, what it does, and what it declares about itself.
import type { z } from 'zod';
import type { ConditionName, EffectName, StepName } from '../definition/help.js';
import type { AbilityDefinition } from '../definition/ability-schema.js';
import type { Action } from '../engine/action.js';
import type { Resolution } from '../engine/resolution.js';
import type { PublicSeat } from '../table/knowledge.js';
import type { Role, Ruleset, Situation } from '../table/ruleset.js';
import type { SeatWord } from './seat-words.js';

/** Each key names a condition, and all must hold. */
export type Condition = { readonly [name: string]: unknown };

/** Some seats: those that a word stands for, or all of which a condition holds. */
export type Who = SeatWord | Condition;

export type Trigger = 'deal' | 'night' | 'day' | 'dies' | 'expires';

/** One key names the primitive, and holds whom it acts on. A branch has `then` instead. */
export interface EffectDefinition {
  readonly if?: Condition;
  readonly chance?: number;
  readonly pick?: number;
  readonly once?: boolean;
  readonly rule?: string;
  readonly stage?: string;
  readonly when?: Trigger;
  readonly for?: Who;
  readonly then?: Effects;
  readonly else?: Effects;
  readonly [option: string]: unknown;
}

export type Effects = EffectDefinition | readonly EffectDefinition[];

export type Test = (phase: Resolution, action: Action, seat: number) => boolean;
export type Select = (phase: Resolution, action: Action) => readonly number[];
export type Apply = (phase: Resolution, action: Action, seats: readonly number[]) => void;
/** A condition as a seat itself can judge it. It is given no secret, so it can give none away. */
export type KnownTest = (situation: Situation, seat: PublicSeat) => boolean;
/** A condition judged on a role alone; undefined if it depends on more. */
export type RoleTest = (role: Role) => boolean | undefined;

/** The schemas that refer to one another. */
export interface Grammar {
  readonly condition: z.ZodType<Condition>;
  readonly roleFilter: z.ZodType<Condition>;
  readonly who: z.ZodType<Who>;
}

/** Compiles the parts of an ability. */
export interface Compiler {
  /** Its roles and abilities are there by the time that anything runs. */
  readonly ruleset: Pick<Ruleset, 'rolesByCode' | 'abilities'>;
  readonly ability: AbilityDefinition;
  /** Conditions see what a check sees: disguises, and no unseen visits. */
  readonly apparent: boolean;
  /** A compiler for a check, which sees appearances unless it sees `truly`. */
  checking(truly: boolean | undefined): Compiler;
  /** A compiler for what runs `times` as often. */
  repeated(times: number): Compiler;
  /** The most seats that `who` can stand for. */
  most(who: Who): number;
  /** Adds to the most that the ability can cost. */
  charge(what: 'events' | 'tests', amount: number): void;
  test(condition: Condition): Test;
  known(condition: Condition): KnownTest;
  ofRole(condition: Condition): RoleTest;
  select(who: Who): Select;
  /** Seats each of which gets an event of its own. */
  audience(who: Who): Select;
}

export interface ConditionPrimitive<Value = unknown> {
  readonly name: ConditionName;
  readonly example: string;
  /** Its role is all that it asks of a seat. */
  readonly aboutRole?: boolean;
  schema(grammar: Grammar): z.ZodType<Value>;
  test(value: Value, compiler: Compiler): Test;
  /** Only a condition that has this may limit an order. */
  known?(value: Value, compiler: Compiler): KnownTest;
  ofRole?(value: Value, compiler: Compiler): RoleTest;
}

export const condition = <Value>(primitive: ConditionPrimitive<Value>): ConditionPrimitive => primitive;

/** What an effect does for the seat that it falls on. `harm` can kill; `hinder` only gets in the way. */
export type Purpose = 'harm' | 'hinder' | 'help' | 'learn' | 'disguise' | 'convert' | 'other';

/** The notice that an effect brings, and what that says of roles. Without `truly`, they are apparent ones. */
export type Evidence =
  | { readonly notice: 'Answered'; readonly truly: boolean; readonly yes: RoleTest }
  | { readonly notice: 'RoleLearned' | 'FactionLearned' | 'GuisesLearned' | 'Compared'; readonly truly: boolean }
  | {
      readonly notice: 'SuspectsLearned';
      readonly truly: boolean;
      /** In a `lineup`, one at least is `listed`. The `traces` may hold a killer. Of any other kind, all are `listed`. */
      readonly kind: 'lineup' | 'traces' | 'visited' | 'visitors' | 'attackers' | 'seats';
      readonly listed: RoleTest;
    }
  /** The seat in the notice is the one that the effect fell on. */
  | { readonly notice: 'Exposed' }
  /** The seat in the notice has the ability. */
  | { readonly notice: 'Denounced' };

export type Part = 'do' | 'passive' | 'whileMarked' | 'ifStopped';

/** One use of a primitive in an ability, as data. */
export interface Effect {
  readonly primitive: string;
  readonly purpose: Purpose;
  readonly part: Part;
  readonly when: Trigger | undefined;
  readonly on: Who;
  /** As the definition has it. */
  readonly options: EffectDefinition;
  /** Every `if` on the way to it. That of an `else` is under `not`. */
  readonly conditions: readonly Condition[];
  /** No condition and no chance stands in its way. */
  readonly certain: boolean;
  /** Whether it would fall on a seat of that true role. */
  readonly appliesTo: RoleTest;
  readonly evidence: Evidence | undefined;
}

export interface EffectPrimitive<Options = never> {
  readonly name: EffectName;
  /** In YAML: an ability that uses it. */
  readonly example: string;
  readonly purpose: Purpose;
  /** Where it acts, unless the definition says otherwise. */
  readonly stage: string;
  /** The steps that it must come before, and after. */
  readonly before?: string;
  readonly after?: string;
  /** Steps without which it makes no sense. */
  readonly needs?: readonly string[];
  /** It can also act outside a phase's end. */
  readonly also?: readonly ('instant' | 'deal')[];
  /** It settles which of a group's orders stands, and so does not count as carrying the order out. */
  readonly chooses?: boolean;
  /** The most events that it brings for each seat that it falls on; 1 if left out. */
  readonly events?: number;
  options?(grammar: Grammar): z.ZodRawShape;
  /** A key that it cannot do without here, and that its schema could not demand. */
  lacks?(options: Options, ability: AbilityDefinition): string | false;
  compile(options: Options, compiler: Compiler, on: Who): Apply;
  evidence?(options: Options, compiler: Compiler): Evidence;
}

export const effect = <Shape extends z.ZodRawShape = Record<never, never>>(
  primitive: EffectPrimitive<z.infer<z.ZodObject<Shape>>> & { options?(grammar: Grammar): Shape },
): EffectPrimitive => primitive;

export const eachSeat =
  (apply: (phase: Resolution, action: Action, seat: number) => void): Apply =>
  (phase, action, seats) => {
    for (const seat of seats) apply(phase, action, seat);
  };

/** A stage in which the table itself does something. */
export interface StepPrimitive {
  readonly name: StepName;
  run(phase: Resolution): void;
}
