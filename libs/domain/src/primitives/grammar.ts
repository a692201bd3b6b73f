// The schemas of conditions and effects, put together from the primitives' own.
import { z } from 'zod';
import { flag, MAX_SEATS, may, must, notes, oneOrMore, ruleId, stageCode, whole } from '../definition/terms.js';
import { CONDITIONS } from './conditions/index.js';
import { EFFECTS } from './effects/index.js';
import type { Condition, ConditionPrimitive, EffectDefinition, Effects, Grammar, Who } from './primitive.js';
import { seatWord } from './seat-words.js';

/** Conditions made of the primitives that are `admitted`, all the way down. */
function conditions(
  id: string,
  admitted: (primitive: ConditionPrimitive) => unknown,
  because: 'secret' | 'notAboutRole' = 'secret',
): z.ZodType<Condition> {
  const schema: z.ZodType<Condition> = z
    .lazy(() => {
      const primitives = [...CONDITIONS.values()];
      const inner = { ...grammar, condition: schema };
      const keys = primitives
        .filter(admitted)
        .map((one) => [one.name, may(one.schema(inner), `conditions.${one.name}`)] as const);
      const barred = primitives.filter((one) => !admitted(one)).map(({ name }) => name);
      return z.strictObject(Object.fromEntries(keys)).register(notes, { barred: { keys: barred, because } });
    })
    .meta({ id });
  return schema;
}

export const anyCondition = conditions('Condition', () => true);
export const knownCondition = conditions('KnownCondition', ({ known }) => known);
export const roleFilter = conditions('RoleFilter', ({ aboutRole }) => aboutRole, 'notAboutRole');

const who: z.ZodType<Who> = z.union([seatWord, anyCondition]).meta({ id: 'Who' });

export const grammar: Grammar = { condition: anyCondition, roleFilter, who };

/** The keys that any effect may have. */
export const EFFECT_KEYS = {
  if: may(anyCondition, 'anyEffect.if'),
  chance: may(whole(1, 99), 'anyEffect.chance'),
  pick: may(whole(1, MAX_SEATS), 'anyEffect.pick'),
  once: may(flag, 'anyEffect.once'),
  when: may(z.enum(['night', 'day', 'deal', 'dies', 'expires']), 'anyEffect.when'),
  stage: may(stageCode, 'anyEffect.stage'),
  rule: may(ruleId, 'anyEffect.rule'),
};

export const branchKeys = (): z.ZodRawShape => ({
  then: must(effects, 'branch.then'),
  else: may(effects, 'branch.else'),
  for: may(who, 'branch.for'),
});

// The first key of each kind is the one that tells it from the others.
const anyEffect: z.ZodType<EffectDefinition> = z
  .lazy(() =>
    z.union([
      z.strictObject({ ...branchKeys(), ...EFFECT_KEYS }),
      ...[...EFFECTS.values()].map((primitive) =>
        z.strictObject({
          [primitive.name]: must(who, `effects.${primitive.name}`),
          ...primitive.options?.(grammar),
          ...EFFECT_KEYS,
        }),
      ),
    ]),
  )
  .meta({ id: 'Effect' });

export const effects: z.ZodType<Effects> = oneOrMore(anyEffect, 20).meta({ id: 'Effects' });
