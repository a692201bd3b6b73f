// What can be wrong with a definition although every word of it is right.
import { explain } from '#words';
import { Refusal } from '../table/refusal.js';
import { checkRoles } from '../table/role-lists.js';
import { type Quota, roleOf, type Ruleset } from '../table/ruleset.js';
import { offersSetting } from '../table/settings.js';
import { checkCosts } from './check-costs.js';
import { checkAbility } from './check-effects.js';
import { compile, isOrdered } from './compile.js';
import { tablesOf } from './compile-lists.js';
import type { Cost } from './compiler.js';
import type { Faults, Path } from './faults.js';
import { TIMES } from './parts.js';
import { type Definition, MOST } from './schema.js';
import { LIST_OF, REQUIRED_STEPS, stagesOf } from './stage-lists.js';

/** In all the decks of one default list. */
const MOST_CARDS = 120;

export function checkRules(definition: Definition, faults: Faults): void {
  checkSections(definition, faults);
  checkStages(definition, faults);
  if (faults.any) return;
  for (const [code, ability] of Object.entries(definition.abilities ?? {}))
    checkAbility(definition, code, ability, faults);
  if (faults.any) return;

  const costs = new Map<string, Cost>();
  const ruleset = compile(definition, '', costs);
  if (!ruleset.roles.some(({ team }) => team.hostile)) faults.add(['teams'], 'faults.nobodyHostile');
  for (const { code, roles, effects } of ruleset.abilities.values()) {
    if (ruleset.rolesInPlayKnownTo && typeof definition.abilities?.[code]?.uses === 'object') {
      faults.add(['abilities', code, 'uses'], 'faults.usesNeedPublicList');
    }
    if (roles?.options.length === 0) faults.add(['abilities', code, 'roles'], 'faults.noRoleFits');
    for (const { primitive, options } of effects) {
      const granted = primitive === 'grant' ? ruleset.abilities.get(String(options.ability)) : undefined;
      if (granted && (granted.isBallot || !isOrdered(definition.abilities?.[granted.code]))) {
        faults.add(['abilities', code], 'faults.cannotGrant', { word: granted.code });
      }
    }
  }
  checkCosts(ruleset, costs, faults);
  checkLists(ruleset, faults);
}

export function checkCounts(definition: Definition, faults: Faults): void {
  for (const section of ['teams', 'circles', 'roles', 'abilities', 'setups'] as const) {
    const most = MOST[section];
    if (Object.keys(definition[section] ?? {}).length > most) faults.add([section], 'faults.tooMany', { most });
  }
}

function checkSections(definition: Definition, faults: Faults): void {
  const { roles = {}, lists = {} } = definition;
  for (const key of ['name', 'roles'] as const) if (!definition[key]) faults.add([], 'faults.missing', { key });
  checkCounts(definition, faults);
  if ((lists.min ?? 4) > (lists.max ?? Infinity)) faults.add(['lists'], 'faults.minOverMax');

  for (const [code, { team, believes, circle, guises }] of Object.entries(roles)) {
    const path = ['roles', code];
    if (team === undefined) faults.add(path, 'faults.missing', { key: 'team' });
    if (guises) checkGuises(guises, [...path, 'guises'], faults);
    // The chat that a seat reads, or does not, would tell it the truth.
    const cover = roles[believes ?? ''];
    if (cover && (cover.believes !== undefined || cover.circle !== circle)) {
      faults.add([...path, 'believes'], 'faults.badCover', { word: believes ?? '' });
    }
  }
}

function checkGuises(guises: readonly string[], path: Path, faults: Faults): void {
  if (new Set(guises).size < 2) faults.add(path, 'faults.tooFew', { least: 2 });
}

function checkStages(definition: Definition, faults: Faults): void {
  for (const time of TIMES) {
    const [list, steps] = [stagesOf(definition, time), REQUIRED_STEPS[time]];
    const path = [LIST_OF[time]];
    const again = list.findIndex((stage, i) => list.indexOf(stage) < i);
    const ofTable = list.filter((stage) => REQUIRED_STEPS.DAY.includes(stage));
    if (again >= 0) faults.add([...path, again], 'faults.twice', { word: list[again] ?? '' });
    else if (ofTable.join() !== steps.join())
      faults.add(path, 'faults.requiredSteps', { steps: steps.join(', '), time });
  }
}

function checkLists(ruleset: Ruleset, faults: Faults): void {
  const tryList = (path: Path, roles: readonly string[], moderated: boolean): boolean => {
    try {
      checkRoles(ruleset, roles, moderated);
      return true;
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      faults.add(path, 'faults.badList', { why: explain(...refusal.why) });
      return false;
    }
  };

  for (const [size, quotas] of ruleset.defaultLists) {
    const path = ['defaultLists', String(size)];
    const count = quotas.reduce((sum, { seats, deck }) => sum + Math.min(seats, deck.length), 0);
    if (size < ruleset.defaultSizes.max && !ruleset.defaultLists.has(size + 1)) {
      faults.add(path, 'faults.sizeSkipped', { size: size + 1 });
    }
    if (count !== size) faults.add(path, 'faults.wrongSize', { size, count });
    else if (quotas.flatMap(({ deck }) => deck).length > MOST_CARDS)
      faults.add(path, 'faults.tooMany', { most: MOST_CARDS });
    else worstDraws(ruleset, quotas).every((roles) => tryList(path, roles, false));
  }
  const tables = tablesOf(ruleset.definition);
  if (tables.length > MOST.setups) return faults.add(['setups'], 'faults.tooMany', { most: MOST.setups });
  for (const [i, { code, path, seats, settings }] of tables.entries()) {
    const roles = ruleset.setups[i]?.roles ?? [];
    const size = seats ?? roles.length;
    if (tables.findIndex((other) => other.code === code) < i) faults.add(path, 'faults.setupTwice', { word: code });
    if (size !== roles.length) faults.add(path, 'faults.wrongSize', { size, count: roles.length });
    else tryList(path, roles, true);
    const key = Object.keys(settings).find((name) => !offersSetting(ruleset, name));
    if (key !== undefined) faults.add([...path, 'settings', key], 'faults.settingNotOffered', { key });
    for (const [role, guises] of Object.entries(settings.guises ?? {}))
      checkGuises(guises, [...path, 'settings', 'guises', role], faults);
  }
}

/** The draws that are likeliest to be forbidden: those with as many, and as few, of a role or a team as can be. */
function worstDraws(ruleset: Ruleset, quotas: readonly Quota[]): string[][] {
  const drawn = [...new Set(quotas.filter((quota) => quota.drawn).flatMap(({ deck }) => deck))];
  const teamOf = (code: string): unknown => roleOf(ruleset, code).team;
  const kinds = drawn.flatMap((role) => [
    (code: string) => code === role,
    (code: string) => teamOf(code) === teamOf(role),
  ]);
  const draw = (first: (code: string) => boolean): string[] =>
    quotas.flatMap(({ seats, deck }) =>
      [...deck.filter(first), ...deck.filter((code) => !first(code))].slice(0, seats),
    );
  return [draw(() => true), ...kinds.flatMap((kind) => [draw(kind), draw((code) => !kind(code))])];
}
