// Conditions that are made of others.
import { z } from 'zod';
import type { ConditionName } from '../../definition/help.js';
import { bounds, isWithin, MAX_SEATS } from '../../definition/terms.js';
import { seatAt } from '../../table/vocabulary.js';
import { type Condition, condition, type ConditionPrimitive, type Grammar, type RoleTest } from '../primitive.js';

export const negated =
  (test: RoleTest): RoleTest =>
  (role) => {
    const holds = test(role);
    return holds === undefined ? undefined : !holds;
  };

export const allOf =
  (tests: readonly RoleTest[]): RoleTest =>
  (role) => {
    const results = tests.map((test) => test(role));
    return results.includes(false) ? false : results.includes(undefined) ? undefined : true;
  };

const not = condition({
  name: 'not',
  example: '{ team: mafia }',
  aboutRole: true,
  schema: (grammar) => grammar.condition,
  test(inner, compiler) {
    const test = compiler.test(inner);
    return (phase, action, seat) => !test(phase, action, seat);
  },
  known(inner, compiler) {
    const test = compiler.known(inner);
    return (situation, seat) => !test(situation, seat);
  },
  ofRole: (inner, compiler) => negated(compiler.ofRole(inner)),
});

function joined(name: 'any' | 'all', method: 'some' | 'every'): ConditionPrimitive {
  return condition({
    name,
    example: '[{ team: town }, { not: { role: cop } }]',
    aboutRole: true,
    schema: (grammar) => z.array(grammar.condition).max(20),
    test(parts, compiler) {
      const tests = parts.map((part) => compiler.test(part));
      return (phase, action, seat) => tests[method]((test) => test(phase, action, seat));
    },
    known(parts, compiler) {
      const tests = parts.map((part) => compiler.known(part));
      return (situation, seat) => tests[method]((test) => test(situation, seat));
    },
    ofRole(parts, compiler) {
      const tests = parts.map((part) => compiler.ofRole(part));
      return name === 'all' ? allOf(tests) : negated(allOf(tests.map(negated)));
    },
  });
}

const self = condition({
  name: 'self',
  example: '{ alive: true }',
  schema: (grammar) => grammar.condition,
  test(inner, compiler) {
    const test = compiler.test(inner);
    return (phase, action) => test(phase, action, action.self);
  },
  known(inner, compiler) {
    const test = compiler.known(inner);
    return (situation) => test(situation, seatAt(situation.seats, situation.seat));
  },
});

const target = condition({
  name: 'target',
  example: '{ team: town }',
  schema: (grammar) => grammar.condition,
  test(inner, compiler) {
    const test = compiler.test(inner);
    return (phase, action) => action.targets[0] !== undefined && test(phase, action, action.targets[0]);
  },
});

interface Headcount {
  readonly that: Condition;
  readonly atLeast?: number;
  readonly atMost?: number;
}

function counting<Value>(
  name: ConditionName,
  example: string,
  schema: (grammar: Grammar) => z.ZodType<Value>,
  read: (value: Value) => Headcount,
): ConditionPrimitive {
  return condition({
    name,
    example,
    schema,
    test(value, compiler) {
      const count = read(value);
      const select = compiler.select(count.that);
      return (phase, action) => isWithin(count, select(phase, action).length);
    },
    known(value, compiler) {
      const count = read(value);
      const test = compiler.repeated(MAX_SEATS).known(count.that);
      return (situation) => isWithin(count, situation.seats.filter((seat) => test(situation, seat)).length);
    },
  });
}

export const LOGIC_CONDITIONS = [
  not,
  joined('any', 'some'),
  joined('all', 'every'),
  self,
  target,
  counting(
    'someone',
    '{ role: cop, died: now }',
    (grammar) => grammar.condition,
    (that) => ({ that, atLeast: 1 }),
  ),
  counting(
    'nobody',
    '{ circle: gang, alive: true }',
    (grammar) => grammar.condition,
    (that) => ({ that, atMost: 0 }),
  ),
  counting(
    'seats',
    '{ that: { alive: true }, atMost: 4 }',
    (grammar) => z.strictObject({ that: grammar.condition, ...bounds }),
    (count) => count,
  ),
];
