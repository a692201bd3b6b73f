import { STEPS } from '../primitives/steps/index.js';
import type { Time } from '../table/ruleset.js';
import { TIMES, topEffectsOf } from './parts.js';
import type { Definition } from './schema.js';

const BEFORE = ['absences', 'swaps', 'redirects', 'blocks', 'marks', 'protection'];
const HARM = ['attacks', 'retaliation', 'cards', 'bust'];
const AFTER = ['revivals', 'releases', 'sentences', 'information', 'conversions', 'croupier'];

/** Where the primitives' own stages stand, unless a definition says otherwise. */
export const USUAL_STAGES: Readonly<Record<Time, readonly string[]>> = {
  NIGHT: ['choices', ...BEFORE, ...HARM, 'deaths', ...AFTER],
  DAY: ['choices', ...BEFORE, 'ballots', 'verdict', 'reprieves', 'execution', ...HARM, 'deaths', ...AFTER],
};

/** In this order. */
export const REQUIRED_STEPS: Readonly<Record<Time, readonly string[]>> = {
  NIGHT: ['deaths'],
  DAY: ['verdict', 'execution', 'deaths'],
};

export const LIST_OF = { NIGHT: 'night', DAY: 'day' } as const;

export const stagesOf = (definition: Definition, time: Time): readonly string[] =>
  definition[LIST_OF[time]] ?? REQUIRED_STEPS[time];

/**
 * Adds each stage that an ability needs and the lists lack, before the first that follows it where it comes from: a
 * ruleset that lent something, or the usual order. A step changes the whole game, so it is never added unasked.
 */
export function withNeededStages(definition: Definition, lenders: readonly Definition[]): Definition {
  const effects = Object.values(definition.abilities ?? {}).flatMap(topEffectsOf);
  const [night, day] = TIMES.map((time) => {
    const list = [...stagesOf(definition, time)];
    const needed = new Set(effects.filter(({ times }) => times.includes(time)).map(({ stage }) => stage));
    for (const order of [...lenders.map((lender) => stagesOf(lender, time)), USUAL_STAGES[time]]) {
      for (const [i, stage] of order.entries()) {
        if (!needed.has(stage) || list.includes(stage) || STEPS.has(stage)) continue;
        const next = list.findIndex((other) => order.indexOf(other) > i);
        list.splice(next < 0 ? list.length : next, 0, stage);
      }
    }
    return list;
  });
  return { ...definition, night, day };
}
