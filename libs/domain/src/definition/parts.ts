// The effects of an ability, as its definition has them.
import { EFFECTS } from '../primitives/effects/index.js';
import type { EffectDefinition, EffectPrimitive, Effects, Part, Who } from '../primitives/primitive.js';
import type { Time } from '../table/ruleset.js';
import type { Path } from './faults.js';
import type { AbilityDefinition } from './ability-schema.js';
import { listOf } from './terms.js';

const PARTS: readonly Part[] = ['do', 'passive', 'whileMarked', 'ifStopped'];
export const TIMES: readonly Time[] = ['NIGHT', 'DAY'];

export interface Placed {
  readonly effect: EffectDefinition;
  /** From the ability. */
  readonly path: Path;
}

/** An effect that is in no branch, and so has a place of its own in time. */
export interface TopEffect extends Placed {
  readonly part: Part;
  /** None if it acts at once: at the deal, when it is used, or when its order is stopped. */
  readonly stage: string | undefined;
  readonly times: readonly Time[];
  /** It must act at each of its times, and not just at those that have its stage. */
  readonly insists: boolean;
}

/** None for a branch. */
export function primitiveOf(effect: EffectDefinition): EffectPrimitive | undefined {
  return Object.keys(effect).flatMap((key) => EFFECTS.get(key) ?? [])[0];
}

export const subjectOf = (effect: EffectDefinition): Who | undefined =>
  effect[primitiveOf(effect)?.name ?? 'for'] as Who | undefined;

const placed = (effects: Effects | undefined, path: Path): Placed[] =>
  listOf(effects).map((effect, i) => ({ effect, path: [...path, i] }));

/** An effect, and all that are in its branches. */
export const withBranches = ({ effect, path }: Placed): Placed[] => [
  { effect, path },
  ...[...placed(effect.then, [...path, 'then']), ...placed(effect.else, [...path, 'else'])].flatMap(withBranches),
];

export function topEffectsOf(ability: AbilityDefinition): TopEffect[] {
  const { time = 'NIGHT', instant } = ability;
  return PARTS.flatMap((part) =>
    placed(ability[part], [part]).map(({ effect, path }) => {
      const { when } = effect;
      const atOnce = part === 'ifStopped' || when === 'deal' || (part === 'do' && instant);
      const [first] = withBranches({ effect, path }).flatMap((one) => primitiveOf(one.effect) ?? []);
      const stage = atOnce ? undefined : when === 'dies' ? 'deaths' : (effect.stage ?? first?.stage);
      const only = when === 'night' ? 'NIGHT' : when === 'day' ? 'DAY' : part === 'do' && time !== 'ANY' && time;
      return { effect, path, part, stage, times: only ? [only] : TIMES, insists: only !== false || part === 'do' };
    }),
  );
}

/** Every effect of an ability that names a primitive. */
export const usesOfPrimitives = (ability: AbilityDefinition, name: string): EffectDefinition[] =>
  topEffectsOf(ability)
    .flatMap(withBranches)
    .flatMap(({ effect }) => (name in effect ? [effect] : []));
