import { CONDITIONS } from '../primitives/conditions/index.js';
import { allOf } from '../primitives/conditions/logic.js';
import type {
  Compiler,
  Condition,
  ConditionPrimitive,
  KnownTest,
  RoleTest,
  Select,
  Test,
  Who,
} from '../primitives/primitive.js';
import { wordFor } from '../primitives/seat-words.js';
import type { AbilityDefinition } from './ability-schema.js';
import { MAX_SEATS } from './terms.js';

/** The most that something can do for one seat in one phase, at the largest table. */
export interface Cost {
  events: number;
  tests: number;
}

interface Context extends Pick<Compiler, 'ruleset' | 'ability' | 'apparent'> {
  readonly cost: Cost;
  /** How often what is being compiled can run. */
  readonly times: number;
}

export const mostTargets = ({ targets = 1 }: AbilityDefinition): number =>
  typeof targets === 'number' ? targets : (targets.max ?? targets.min ?? 1);

/** In an order of their own, so that the order of a definition's keys changes nothing. */
const partsOf = (condition: Condition): (readonly [ConditionPrimitive, unknown])[] =>
  [...CONDITIONS.values()].filter(({ name }) => name in condition).map((one) => [one, condition[one.name]]);

/** Compiles conditions and choices of seats to closures, and adds up what they cost. */
export class PartCompiler implements Compiler {
  readonly ruleset: Compiler['ruleset'];
  readonly ability: AbilityDefinition;
  readonly apparent: boolean;

  constructor(private readonly context: Context) {
    ({ ruleset: this.ruleset, ability: this.ability, apparent: this.apparent } = context);
  }

  static of(ruleset: Compiler['ruleset'], cost: Cost, ability: AbilityDefinition = {}): PartCompiler {
    return new PartCompiler({ ruleset, ability, cost, apparent: false, times: 1 });
  }

  checking(truly: boolean | undefined): PartCompiler {
    return new PartCompiler({ ...this.context, apparent: !truly });
  }

  repeated(times: number): PartCompiler {
    return new PartCompiler({ ...this.context, times: this.context.times * times });
  }

  most(who: Who): number {
    return typeof who === 'string' ? (wordFor(who).most ?? mostTargets(this.ability)) : MAX_SEATS;
  }

  charge(what: keyof Cost, amount: number): void {
    this.context.cost[what] += amount * this.context.times;
  }

  test(condition: Condition): Test {
    const tests = partsOf(condition).map(([primitive, value]) => primitive.test(value, this));
    this.charge('tests', Math.max(1, tests.length));
    return tests.length === 1 && tests[0]
      ? tests[0]
      : (phase, action, seat) => tests.every((test) => test(phase, action, seat));
  }

  known(condition: Condition): KnownTest {
    const tests = partsOf(condition).flatMap(([primitive, value]) => primitive.known?.(value, this) ?? []);
    this.charge('tests', Math.max(1, tests.length));
    return tests.length === 1 && tests[0]
      ? tests[0]
      : (situation, seat) => tests.every((test) => test(situation, seat));
  }

  ofRole(condition: Condition): RoleTest {
    return allOf(partsOf(condition).map(([primitive, value]) => primitive.ofRole?.(value, this) ?? (() => undefined)));
  }

  select(who: Who): Select {
    if (typeof who === 'string') return wordFor(who).select;
    const test = this.repeated(MAX_SEATS).test(who);
    return (phase, action) => {
      const seats: number[] = [];
      for (const { number } of phase.start.seats) if (test(phase, action, number)) seats.push(number);
      return seats;
    };
  }

  audience(who: Who): Select {
    this.charge('events', this.most(who) - 1);
    return this.select(who);
  }
}
