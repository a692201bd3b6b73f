// Definitions made by walking the format's own schemas, so that a new primitive is tried as soon as it exists.
import { z } from 'zod';
import { BUILT_INS, compile, type Ruleset } from '#domain';
import { readDefinition } from '#domain/format';
import { formsOf, keysOf, requiredKeysOf, type Schema } from '../../libs/domain/src/definition/forms.js';
import { roleSchema } from '../../libs/domain/src/definition/schema.js';
import { abilitySchema } from '../../libs/domain/src/definition/ability-schema.js';
import { notes } from '../../libs/domain/src/definition/terms.js';
import { effects } from '../../libs/domain/src/primitives/grammar.js';
import { Dice } from './dice.js';

type Data = Record<string, unknown>;

const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, i) => prefix + 'abcdefghijklmn'[i]);

const CODES = {
  role: numbered('r', 8),
  ability: numbered('a', 12),
  team: ['town', 'mafia', 'rivals', 'loners'],
  circle: ['gang', 'lodge'],
  tag: ['odd'],
  counter: ['cards', 'plans'],
  stage: ['blocks', 'marks', 'attacks', 'retaliation', 'information', 'conversions'],
};
/** Keys that change nothing in play, or that would leave few role lists to play with. */
const IDLE = ['from', 'name', 'description', 'says', 'shownAs', 'rule', 'needs', 'minSeats', 'countsAs'];

function valueOf(dice: Dice, schema: Schema, depth: number): unknown {
  const shapes = [...formsOf(schema)];
  const simple = shapes.filter(([shape]) => shape !== 'list' && shape !== 'map');
  const form = dice.pick(dice.pick(simple.length > 0 && dice.chance(0.5 + depth / 10) ? simple : shapes)[1]);
  if (form instanceof z.ZodEnum) return dice.pick(form.options);
  if (form instanceof z.ZodBoolean) return dice.chance(0.7);
  if (form instanceof z.ZodString) return dice.pick(CODES[notes.get(form)?.ref ?? 'counter']);
  if (form instanceof z.ZodNumber) {
    const [min, max] = [form.minValue!, form.maxValue!];
    return max === 99 ? dice.between(20, 80) : dice.between(Math.max(min, -2), Math.min(max, Math.max(min, 0) + 2));
  }
  if (form instanceof z.ZodArray) return dice.some([1, 2], 2).map(() => valueOf(dice, form.element, depth + 1));
  if (form instanceof z.ZodRecord)
    return { [String(valueOf(dice, form.keyType, 9))]: valueOf(dice, form.valueType, 9) };
  return objectOf(dice, form as z.ZodObject, depth > 5 ? 0 : dice.between(depth > 2 ? 0 : 1, 2), depth);
}

function objectOf(dice: Dice, schema: z.ZodObject, extras: number, depth = 0): Data {
  const optional = keysOf(schema).filter((key) => !IDLE.includes(key));
  const keys = [...requiredKeysOf(schema), ...dice.some(optional, extras)];
  return Object.fromEntries(keys.map((key) => [key, valueOf(dice, schema.shape[key], depth + 1)]));
}

function abilityOf(dice: Dice): Data {
  const some = () => valueOf(dice, effects, 0);
  const marking = dice.chance(0.2) && { do: [{ mark: 'target', phases: 2 }, some()].flat(), whileMarked: some() };
  return {
    targets: dice.pick([1, 1, 2]),
    do: some(),
    ...(dice.chance(0.3) && { passive: some() }),
    ...(dice.chance(0.1) && { instant: true }),
    ...objectOf(dice, abilitySchema, dice.between(0, 4)),
    ...marking,
  };
}

function definitionOf(dice: Dice): Data {
  const { night, day, settings } = BUILT_INS.get('noir')!;
  const [plain, hostile, ...others] = CODES.role as [string, string, ...string[]];
  const abilities = () => dice.some(CODES.ability, dice.between(1, 3));
  const roleOf = () => ({
    team: dice.pick(['town', 'town', ...CODES.team]),
    abilities: abilities(),
    ...objectOf(dice, roleSchema, 2),
  });
  return {
    name: 'Random',
    ...(dice.chance(0.5) && { night, day, settings, tellBlocked: dice.chance(0.5) }),
    teams: {
      town: { faction: 'TOWN', wins: 'at-peace' },
      mafia: { faction: 'MAFIA', wins: 'at-half' },
      rivals: { wins: dice.pick(['at-half', 'at-majority', 'as-last']), eachAlone: dice.chance(0.5) },
      loners: {},
    },
    circles: { gang: { chat: 'MAFIA', abilities: 'kill' }, lodge: { chat: 'TEAM' } },
    roles: {
      [plain]: { team: 'town', repeats: true, tags: 'odd', abilities: abilities() },
      [hostile]: { team: 'mafia', circle: 'gang', repeats: true, abilities: abilities() },
      ...Object.fromEntries(others.map((code) => [code, roleOf()])),
    },
    abilities: {
      kill: { targets: 1, do: [{ [dice.pick(['groupVote', 'groupPick'])]: 'target' }, { attack: 'target' }] },
      count: { passive: ['cards', 'plans'].map((counter) => ({ count: 'self', counter })) },
      ...Object.fromEntries(CODES.ability.map((code) => [code, abilityOf(dice)])),
    },
  };
}

/** Takes out the part of a role or an ability that a fault is in; for a fault in the whole, its last key. */
function prune(definition: Data, paths: readonly string[]): void {
  for (const path of new Set(
    paths
      .flatMap((whole) => /^\w+\.\w+(\.\w+(\[\d+])?)?/.exec(whole)?.[0] ?? [])
      .toSorted()
      .reverse(),
  )) {
    const [section, code, key, index] = path.split(/[.[\]]/) as [string, string, string?, string?];
    const entry = (definition[section] as Record<string, Data>)[code]!;
    const part = entry[key ?? ''];
    if (Array.isArray(part) && index && part.length > 1) part.splice(Number(index), 1);
    else if (key && part !== undefined) Reflect.deleteProperty(entry, key);
    else if (section === 'roles' && entry.abilities) delete entry.abilities;
    else if (section === 'abilities') Reflect.deleteProperty(entry, Object.keys(entry).at(-1)!);
  }
}

/** A ruleset in which the checks find no fault. */
export function randomRuleset(seed: number): Ruleset {
  const dice = new Dice(`definition ${seed}`);
  for (;;) {
    const written = definitionOf(dice);
    for (let round = 0; round < 8; round++) {
      const { definition, faults } = readDefinition(JSON.stringify(written));
      if (definition) return compile(definition, `random-${seed}`);
      prune(
        written,
        faults.map(({ path }) => path),
      );
    }
  }
}
