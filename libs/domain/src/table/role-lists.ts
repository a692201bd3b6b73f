import type { Cause } from '#words';
import type { RoleTest } from '../primitives/primitive.js';
import type { Draft } from './draft.js';
import { badInput } from './refusal.js';
import { type Role, roleOf, type Ruleset } from './ruleset.js';

export function knownRole(ruleset: Ruleset, rule: string, code: string): Role {
  const role = ruleset.rolesByCode.get(code);
  if (!role) throw badInput(rule, 'setup.noSuchRole', { role: code });
  return role;
}

/** Refuses a list that the ruleset forbids. */
export function checkRoles(ruleset: Ruleset, codes: readonly string[], moderated: boolean): void {
  const { rule, min, max } = ruleset.lists;
  if (codes.length < min || codes.length > max) {
    throw badInput(rule, 'setup.roleCount', { min, max, count: codes.length });
  }
  const roles = codes.map((code) => knownRole(ruleset, rule, code));
  const objection =
    objectionToCast(ruleset, roles) ?? (moderated ? undefined : objectionWithNoModerator(ruleset, roles));
  if (objection) throw badInput(rule, ...objection);

  for (const side of hostileSides(roles)) {
    const team = side[0]?.team.name ?? '';
    if (2 * side.length >= roles.length) throw badInput(rule, 'setup.sideTooLarge', { team });
    const seats = 2 * side.reduce((sum, { countsAs }) => sum + countsAs, 0) + 2;
    if (!moderated && roles.length < seats) throw badInput('T3', 'setup.sideNeedsSeats', { team, seats });
  }
}

function hostileSides(roles: readonly Role[]): Role[][] {
  const teams = [...new Set(roles.map(({ team }) => team))].filter(({ hostile }) => hostile);
  return teams.flatMap((team) => {
    const members = roles.filter((role) => role.team === team);
    return team.eachAlone ? members.map((role) => [role]) : [members];
  });
}

function objectionToCast(ruleset: Ruleset, roles: readonly Role[]): Cause | undefined {
  const repeated = roles.find((role, i) => !role.repeats && roles.indexOf(role) < i);
  if (repeated) return ['setup.roleRepeats', { role: repeated.name }];

  const wanted = (test: RoleTest): { count: number; wanted: Role['name'][] } => {
    const names = ruleset.roles.filter(test).map(({ name }) => name);
    return { count: names.length, wanted: names };
  };
  const unmet = ruleset.lists.needs.find((test) => !roles.some(test));
  if (unmet) return ['setup.needsRole', wanted(unmet)];
  if (!roles.some(({ team }) => team.hostile)) return ['setup.needsRole', wanted(({ team }) => team.hostile)];
  const needy = roles.find(({ needs }) => needs && !roles.some(needs));
  return needy?.needs && ['setup.roleNeedsRole', { role: needy.name, ...wanted(needy.needs) }];
}

function objectionWithNoModerator(ruleset: Ruleset, roles: readonly Role[]): Cause | undefined {
  for (const { name: role, takesItselfFor, minSeats } of roles) {
    // A seat that was told a role which is not in the list would know that it had been deceived.
    const cover = takesItselfFor === undefined ? undefined : roleOf(ruleset, takesItselfFor);
    if (cover && !roles.includes(cover)) return ['setup.roleNeedsCover', { role, cover: cover.name }];
    if (roles.length < minSeats) return ['setup.roleNeedsSeats', { role, seats: minSeats }];
  }
  return undefined;
}

export function defaultRoles(draft: Draft): string[] {
  const { ruleset, game } = draft;
  const purposes: string[] = [];
  return (ruleset.defaultLists.get(game.seats.length) ?? []).flatMap(({ seats, deck, drawn }) => {
    if (!drawn) return deck;
    const purpose = `${roleOf(ruleset, deck[0] ?? '').faction} roles`;
    const earlier = purposes.filter((other) => other === purpose).length;
    purposes.push(purpose);
    return draft.draw({}, earlier > 0 ? `${purpose} ${earlier + 1}` : purpose, deck, seats);
  });
}
