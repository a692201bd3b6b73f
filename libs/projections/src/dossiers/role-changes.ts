// The changes of role that a ruleset's `convert` effects can bring about.
import type { Ability, Condition, Effect, Role, Ruleset } from '#domain';
import type { RoleChange } from './profile.js';
import { isTarget } from './purposes.js';

const codesOf = (roles: readonly Role[]): string[] => roles.map(({ code }) => code);

/** The odds take time for each. A ruleset can have millions; the Gallery has under a hundred. */
const MOST_CHANGES = 400;

/** Nothing if there are too many to follow. */
export function roleChangesOf(
  ruleset: Ruleset,
  usersOf: (ability: Ability) => readonly Role[],
): RoleChange[] | undefined {
  const changes: RoleChange[] = [];
  for (const ability of ruleset.abilities.values()) {
    const conversions = ability.effects.filter(({ primitive }) => primitive === 'convert');
    const users = conversions.length > 0 ? usersOf(ability) : [];
    for (const effect of conversions) {
      for (const change of changesBy(ruleset, ability, effect, users)) {
        if (changes.push(change) > MOST_CHANGES) return undefined;
      }
    }
  }
  return changes;
}

function* changesBy(ruleset: Ruleset, ability: Ability, effect: Effect, users: readonly Role[]): Generator<RoleChange> {
  const { on, options, appliesTo } = effect;
  const except = new Map(Object.entries((options.except ?? {}) as Record<string, string>));
  const named = typeof options.into === 'string' ? [options.into] : (ability.roles?.options ?? []);
  const models = options.roleOf ? [...new Set([...codesOf(ruleset.roles), ...named])] : named;
  const taken = [...new Set(models.map((code) => except.get(code) ?? code))];
  const ownDoing = on === 'self' && effect.part !== 'whileMarked';

  for (const role of (ownDoing ? users : ruleset.roles).filter((role) => appliesTo(role) !== false)) {
    for (const to of taken.filter((code) => code !== role.code)) {
      const roles = models.filter((code) => (except.get(code) ?? code) === to);
      yield ownDoing
        ? { from: role.code, to, ...causeOf(ruleset, ability, effect, role, roles) }
        : { from: role.code, to, by: codesOf(users), cause: isTarget(on) ? 'conversion' : 'unknown' };
    }
  }
}

/** Why a seat changes its own role. `models` are the roles that it may be copying. */
function causeOf(
  ruleset: Ruleset,
  ability: Ability,
  effect: Effect,
  role: Role,
  models: readonly string[],
): Pick<RoleChange, 'cause' | 'after'> {
  if (effect.part !== 'do') {
    const after = deathsAwaited(ruleset, effect);
    return { cause: after && after.roles.length < ruleset.roles.length ? 'automatic' : 'unknown', after };
  }
  const targets = ruleset.definition.abilities?.[ability.code]?.targets;
  if (effect.options.roleOf === 'target' && typeof targets === 'object' && targets.state === 'dead') {
    return { cause: 'choice', after: { roles: models, all: false } };
  }
  // A seat that takes itself for another can give no order of its own until it is told.
  const awakenings = role.passives.flatMap(({ effects }) => effects.filter(({ primitive }) => primitive === 'awaken'));
  const after =
    role.takesItselfFor && awakenings.length === 1 && awakenings[0] && deathsAwaited(ruleset, awakenings[0]);
  return after ? { cause: 'offer', after } : { cause: 'unknown' };
}

/** The deaths that an effect waits for: "someone has died", or "nobody is alive", of some roles. */
function deathsAwaited(ruleset: Ruleset, { conditions }: Effect): RoleChange['after'] {
  for (const { someone, nobody } of conditions as readonly { someone?: Condition; nobody?: Condition }[]) {
    const dead =
      someone && (someone.died || someone.alive === false) ? someone : nobody?.alive === true ? nobody : undefined;
    // With a further condition, nobody may fit though all are alive.
    if (!dead || (dead === nobody && Object.keys(dead).length > 2)) continue;
    const fits = ruleset.roleTest(dead);
    if (dead === nobody && ruleset.roles.every((role) => fits(role) !== false)) continue;
    return { roles: codesOf(ruleset.roles.filter((role) => fits(role) !== false)), all: dead === nobody };
  }
  return undefined;
}
