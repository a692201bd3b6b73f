import type { z } from 'zod';
import type { ConditionName } from '../../definition/help.js';
import { flag } from '../../definition/terms.js';
import type { Action } from '../../engine/action.js';
import type { Resolution } from '../../engine/resolution.js';
import type { PublicSeat } from '../../table/knowledge.js';
import type { Situation } from '../../table/ruleset.js';
import { condition, type ConditionPrimitive, type KnownTest, type Test } from '../primitive.js';

interface Simple<Value> {
  readonly name: ConditionName;
  readonly example: string;
  readonly schema: z.ZodType<Value>;
  holds(value: Value, phase: Resolution, action: Action, seat: number): boolean;
  readonly known?: (value: Value, situation: Situation, seat: PublicSeat) => boolean;
}

/** A condition that holds no other, and so has nothing to compile. */
export function simple<Value>({ schema, holds, known, ...words }: Simple<Value>): ConditionPrimitive {
  return condition<Value>({
    ...words,
    schema: () => schema,
    test: (value) => (phase, action, seat) => holds(value, phase, action, seat),
    known: known && ((value) => (situation, seat) => known(value, situation, seat)),
  });
}

/** A condition that is written `true` or `false`. */
export const yesOrNo = (name: ConditionName, test: Test, known?: KnownTest): ConditionPrimitive =>
  simple({
    name,
    example: 'true',
    schema: flag,
    holds: (wanted, phase, action, seat) => test(phase, action, seat) === wanted,
    known: known && ((wanted, situation, seat) => known(situation, seat) === wanted),
  });
