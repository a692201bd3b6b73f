// Bounds the work that one seat can cause in one phase.
import { type Ability, type Grant, type Role, roleOf, type Ruleset } from '../table/ruleset.js';
import { isOrdered } from './compile.js';
import type { Cost } from './compiler.js';
import type { Faults } from './faults.js';

/** An effect of every seat on every seat, such as a plague's, comes to 576 events. */
const MOST_COST: Readonly<Cost> = { events: 2000, tests: 6000 };
/** Each use of an instant ability is stored by itself, so the cap on the end of a phase does not hold them. */
const MOST_INSTANT_EVENTS = 100;
const MOST_GRANTS = 48;

/** `costs` is what `compile` has filled. */
export function checkCosts(ruleset: Ruleset, costs: ReadonlyMap<string, Cost>, faults: Faults): void {
  // One ability can put every role over the limit, and is then named once.
  const blamed = new Set<string>();
  function limit(codes: readonly string[], what: keyof Cost, most: number): void {
    const costOf = (code: string): number => costs.get(code)?.[what] ?? 0;
    const total = codes.reduce((sum, code) => sum + costOf(code), 0);
    if (total <= most) return;
    const [dearest = ''] = codes.toSorted((a, b) => costOf(b) - costOf(a));
    if (!blamed.has(dearest))
      faults.add(dearest ? ['abilities', dearest] : ['roles'], 'faults.tooCostly', { what, total, most });
    blamed.add(dearest);
  }

  for (const role of ruleset.roles) {
    const believed = roleOf(ruleset, role.takesItselfFor ?? role.code);
    const grants = [...new Set([...role.grants, ...believed.grants, ...ruleset.commonGrants])];
    if (grants.length > MOST_GRANTS) {
      faults.add(['roles', role.code, 'abilities'], 'faults.tooMany', { most: MOST_GRANTS });
      continue;
    }
    const { usable, all } = abilitiesAtWork(ruleset, role, grants);
    const codesOf = (abilities: readonly Ability[]): string[] => abilities.map(({ code }) => code);
    limit(['', ...codesOf(all)], 'events', MOST_COST.events);
    limit(['', ...codesOf(all)], 'tests', MOST_COST.tests);
    limit(codesOf(usable.filter(({ isInstant }) => isInstant)), 'events', MOST_INSTANT_EVENTS);
  }
}

/** `usable`: a seat's orders, and what may be granted to it. `all` adds its passives, and its marks from an earlier role. */
function abilitiesAtWork(
  ruleset: Ruleset,
  role: Role,
  grants: readonly Grant[],
): { usable: Ability[]; all: Ability[] } {
  const abilities = [...ruleset.abilities.values()];
  const ordered = grants.map(({ ability }) => ability);
  const own = [...ordered, ...role.passives];
  const gifts = abilities.flatMap((giver) =>
    giver.effects.filter(({ primitive, on }) => primitive === 'grant' && (on !== 'self' || own.includes(giver))),
  );
  const isGiven = (code: string): boolean =>
    isOrdered(ruleset.definition.abilities?.[code]) &&
    gifts.some(({ options }) => options.abilitiesOf !== undefined || options.ability === code);
  const usable = [...ordered, ...abilities.filter((ability) => isGiven(ability.code) && !ordered.includes(ability))];
  const marking = abilities.filter(({ effects }) => effects.some(({ part }) => part === 'whileMarked'));
  const unasked = [...new Set([...role.passives, ...marking])].filter((ability) => !usable.includes(ability));
  return { usable, all: [...usable, ...unasked] };
}
