// The schemas of conditions and effects, put together from the primitives' own.
import { z } from 'zod';
import { flag, MAX_SEATS, may, notes, oneOrMore, ruleId, stageCode, whole } from '../definition/terms.js';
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
      const keys = primitives.filter(admitted).map((one) => [one.name, may(one.schema(inner), one.about)] as const);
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
  if: may(anyCondition, 'It falls only on the seats of which this holds.'),
  chance: may(whole(1, 99), 'It falls on each seat with this chance, in percent.'),
  pick: may(whole(1, MAX_SEATS), 'It falls on only so many of the seats, which are drawn.'),
  once: may(flag, 'It falls on a seat once in a phase, however many bring it.'),
  when: may(
    z.enum(['night', 'day', 'deal', 'dies', 'expires']),
    "Only by `night`, or by `day`; at the `deal`, for a passive; when the seat (the marked one, for a mark) `dies`; or in a mark's last phase, when it `expires`.",
  ),
  stage: may(stageCode, "The stage in which it acts, if not the primitive's own."),
  rule: may(ruleId, "The rule to cite, if not the ability's."),
};

export const branchKeys = (): z.ZodRawShape => ({
  then: effects.describe("What happens if `if` holds. It acts in its first effect's stage, unless it has a `stage`."),
  else: may(effects, 'What happens otherwise.'),
  for: may(
    who,
    'Each of these seats in turn is the `target`. Left out: the first target is asked about, or else `self`.',
  ),
});

// The first key of each kind is the one that tells it from the others.
const anyEffect: z.ZodType<EffectDefinition> = z
  .lazy(() =>
    z.union([
      z.strictObject({ ...branchKeys(), ...EFFECT_KEYS }),
      ...[...EFFECTS.values()].map((primitive) =>
        z.strictObject({
          [primitive.name]: who.describe(primitive.about),
          ...primitive.options?.(grammar),
          ...EFFECT_KEYS,
        }),
      ),
    ]),
  )
  .meta({ id: 'Effect' });

export const effects: z.ZodType<Effects> = oneOrMore(anyEffect, 20).meta({ id: 'Effects' });
