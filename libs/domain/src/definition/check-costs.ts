// Bounds the work that one seat can cause in one phase.
import { type Ability, type Grant, type Role, roleOf, type Ruleset } from '../table/ruleset.js';
import { isOrdered } from './compile.js';
import type { Cost } from './compiler.js';
import type { Faults } from './faults.js';

/** An effect of every seat on every seat, such as a plague's, comes to 576 events. */
const MOST_COST: Readonly<Cost> = { events: 2000, tests: 6000 };
const MOST_GRANTS = 48;

/** `costs` is what `compile` has filled. */
export function checkCosts(ruleset: Ruleset, costs: ReadonlyMap<string, Cost>, faults: Faults): void {
  // One ability can put every role over the limit, and is then named once.
  const blamed = new Set<string>();
  for (const role of ruleset.roles) {
    const believed = roleOf(ruleset, role.takesItselfFor ?? role.code);
    const grants = [...new Set([...role.grants, ...believed.grants, ...ruleset.commonGrants])];
    if (grants.length > MOST_GRANTS) {
      faults.add(['roles', role.code, 'abilities'], 'faults.tooMany', { most: MOST_GRANTS });
      continue;
    }
    const codes = ['', ...abilitiesAtWork(ruleset, role, grants).map(({ code }) => code)];
    for (const what of ['events', 'tests'] as const) {
      const costOf = (code: string): number => costs.get(code)?.[what] ?? 0;
      const total = codes.reduce((sum, code) => sum + costOf(code), 0);
      if (total <= MOST_COST[what]) continue;
      const [dearest = ''] = codes.toSorted((a, b) => costOf(b) - costOf(a));
      if (blamed.has(dearest)) continue;
      blamed.add(dearest);
      faults.add(dearest ? ['abilities', dearest] : ['roles'], 'faults.tooCostly', {
        what,
        total,
        most: MOST_COST[what],
      });
    }
  }
}

/** Each order that a seat can give, its passives, what may be granted to it, and its marks from an earlier role. */
function abilitiesAtWork(ruleset: Ruleset, role: Role, grants: readonly Grant[]): Ability[] {
  const all = [...ruleset.abilities.values()];
  const ordered = grants.map(({ ability }) => ability);
  const own = [...ordered, ...role.passives];
  const gifts = all.flatMap((giver) =>
    giver.effects.filter(({ primitive, on }) => primitive === 'grant' && (on !== 'self' || own.includes(giver))),
  );
  const isGiven = (code: string): boolean =>
    isOrdered(ruleset.definition.abilities?.[code]) &&
    gifts.some(({ options }) => options.abilitiesOf !== undefined || options.ability === code);
  const extra = all.filter(({ code, effects }) => effects.some(({ part }) => part === 'whileMarked') || isGiven(code));
  return [...ordered, ...[...new Set([...role.passives, ...extra])].filter((ability) => !ordered.includes(ability))];
}
