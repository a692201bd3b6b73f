import type { EffectPrimitive } from '../primitives/primitive.js';
import type { Time } from '../table/ruleset.js';
import { mostTargets } from './compiler.js';
import type { Faults, Path } from './faults.js';
import { primitiveOf, subjectOf, type TopEffect, topEffectsOf, usesOfPrimitives, withBranches } from './parts.js';
import type { Definition } from './schema.js';
import type { AbilityDefinition } from './ability-schema.js';
import { stagesOf, USUAL_STAGES } from './stage-lists.js';

/** What events name in place of an ability. */
const RESERVED = ['execution', 'removal', 'ruling'];

export function checkAbility(definition: Definition, code: string, ability: AbilityDefinition, faults: Faults): void {
  const path = ['abilities', code];
  if (RESERVED.includes(code)) faults.add(path, 'faults.reserved', { word: code });
  checkOrderShape(ability, path, faults);
  if (ability.whileMarked && !['mark', 'link'].some((name) => usesOfPrimitives(ability, name).length > 0)) {
    faults.add([...path, 'whileMarked'], 'faults.neverMarks');
  }

  for (const top of topEffectsOf(ability)) {
    const at = [...path, ...top.path];
    checkTrigger(top, at, faults);
    const times = isOutOfTime(definition, ability, top, at, faults) ? [] : timesOfStage(definition, top, at, faults);
    const all = withBranches(top);
    const namesNobody = ability.targets === undefined && top.part !== 'whileMarked';
    const lacksTarget = (namesNobody || top.part === 'passive') && !all.some(({ effect }) => effect.for);
    const hasPartner = top.part === 'whileMarked' && usesOfPrimitives(ability, 'link').length > 0;
    for (const { effect, path: inner } of all) {
      const here = [...path, ...inner];
      const primitive = primitiveOf(effect);
      const subject = subjectOf(effect);
      if (effect !== top.effect && (effect.stage ?? effect.when)) faults.add(here, 'faults.stageInBranch');
      if (lacksTarget && typeof subject === 'string' && subject.endsWith('target')) faults.add(here, 'faults.noTarget');
      else if (subject === 'second-target' && mostTargets(ability) < 2) faults.add(here, 'faults.noSecondTarget');
      else if (subject === 'partner' && !hasPartner) faults.add(here, 'faults.noPartner');
      if (!primitive) continue;
      const key = primitive.lacks?.(effect as never, ability);
      if (key) faults.add(here, 'faults.missing', { key });
      if (primitive.chooses && !canChoose(ability, top, effect === top.effect)) {
        faults.add(here, 'faults.cannotChoose', { name: primitive.name });
      }
      if (top.stage === undefined && !primitive.also?.includes(top.effect.when === 'deal' ? 'deal' : 'instant')) {
        faults.add(here, 'faults.notAtOnce', { name: primitive.name });
      }
      for (const time of times) checkPlace(definition, primitive, top.stage ?? '', time, here, faults);
    }
  }
}

function checkOrderShape(ability: AbilityDefinition, path: Path, faults: Faults): void {
  const { targets, roles, fromNight = 1, untilNight = Infinity } = ability;
  const max = mostTargets(ability);
  const { min = 1, maxConfined = max } = typeof targets === 'object' ? targets : { min: targets };
  if (min > Math.min(max, maxConfined) || maxConfined > max) faults.add([...path, 'targets'], 'faults.minOverMax');
  if (fromNight > untilNight) faults.add([...path, 'untilNight'], 'faults.minOverMax');
  if (typeof roles === 'object' && roles.per === 'TARGET' && (targets === undefined || min < max)) {
    faults.add([...path, 'roles'], 'faults.rolesPerTarget');
  }
}

const canChoose = (ability: AbilityDefinition, { part, effect }: TopEffect, isTop: boolean): boolean =>
  isTop &&
  part === 'do' &&
  ![effect.if, effect.chance, effect.pick, effect.once, effect.when].some(Boolean) &&
  ('groupPick' in effect ||
    ((ability.time ?? 'NIGHT') === 'NIGHT' && ability.targets !== undefined && mostTargets(ability) === 1));

function checkTrigger({ part, effect: { when }, stage }: TopEffect, path: Path, faults: Faults): void {
  const fits =
    when === 'deal' ? part === 'passive' : stage !== undefined && (when !== 'expires' || part === 'whileMarked');
  if (when !== undefined && !fits) faults.add([...path, 'when'], 'faults.wrongTrigger', { when });
}

/** An order ends with its phase, so it can do nothing that belongs to the other time of day. */
function isOutOfTime(
  definition: Definition,
  { time = 'NIGHT' }: AbilityDefinition,
  { part, times, stage = '' }: TopEffect,
  path: Path,
  faults: Faults,
): boolean {
  if (part !== 'do' || time === 'ANY') return false;
  const isOfDay =
    USUAL_STAGES.DAY.includes(stage) && ![...USUAL_STAGES.NIGHT, ...stagesOf(definition, 'NIGHT')].includes(stage);
  const isOut = !times.includes(time) || (time === 'NIGHT' && isOfDay);
  if (isOut) faults.add(path, 'faults.wrongTime', { time });
  return isOut;
}

/** The times at which an effect acts. */
function timesOfStage(definition: Definition, top: TopEffect, path: Path, faults: Faults): Time[] {
  const { stage, times, insists } = top;
  if (stage === undefined) return [];
  const having = times.filter((time) => stagesOf(definition, time).includes(stage));
  const time = insists || having.length === 0 ? times.find((one) => !having.includes(one)) : undefined;
  if (time) {
    const choices = [...new Set([...stagesOf(definition, time), ...USUAL_STAGES[time]])];
    faults.addUnknown([...path, 'stage'], stage, choices, 'faults.noSuchStage', { word: stage, time });
  }
  return having;
}

function checkPlace(
  definition: Definition,
  { name, before, after, needs = [] }: EffectPrimitive,
  stage: string,
  time: Time,
  path: Path,
  faults: Faults,
): void {
  const list = stagesOf(definition, time);
  const index = list.indexOf(stage);
  const step = [...needs, before, after].find((needed) => needed !== undefined && !list.includes(needed));
  if (step !== undefined) faults.add(path, 'faults.needsStep', { name, step, time });
  else if (before && index > list.indexOf(before)) faults.add(path, 'faults.tooLate', { name, stage, step: before });
  else if (after && index <= list.indexOf(after)) faults.add(path, 'faults.tooEarly', { name, stage, step: after });
}
