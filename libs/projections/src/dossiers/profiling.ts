import { type Ability, type Role, type Ruleset } from '#domain';
import { readingOf } from './evidence.js';
import { GOES_OUT } from './habits.js';
import type { AbilityProfile, Goal, Profile, RoleChange, RoleProfile, Stance } from './profile.js';
import { mentions, type Purpose, purposesOf } from './purposes.js';
import { roleChangesOf } from './role-changes.js';

const profiles = new WeakMap<Ruleset, Profile>();

export function profileOf(ruleset: Ruleset): Profile {
  const profile = profiles.get(ruleset) ?? new Profiler(ruleset).profile();
  profiles.set(ruleset, profile);
  return profile;
}

export function roleIn({ rolesByCode }: Profile, code: string): RoleProfile {
  const role = rolesByCode.get(code);
  if (!role) throw new RangeError(`There is no role ${code}`);
  return role;
}

export const has = ({ purposes }: RoleProfile, purpose: Purpose): boolean => purposes.has(purpose);

const uses = ({ effects }: Ability, primitive: string): boolean =>
  effects.some((effect) => effect.primitive === primitive);

class Profiler {
  /** What a seat of any role can come to use. */
  private readonly open: ReadonlySet<Ability>;
  private readonly abilities: ReadonlyMap<string, AbilityProfile>;
  private readonly changes: readonly RoleChange[] | undefined;

  constructor(private readonly ruleset: Ruleset) {
    const all = [...ruleset.abilities.values()];
    const gifts = all.flatMap(({ effects }) => effects.filter(({ primitive }) => primitive === 'grant'));
    const given = all.filter(({ code }) =>
      gifts.some(({ options }) => options.abilitiesOf || options.ability === code),
    );
    this.open = new Set([...ruleset.commonGrants.map(({ ability }) => ability), ...given]);
    this.abilities = new Map(all.map((ability) => [ability.code, this.ability(ability)]));
    this.changes = roleChangesOf(ruleset, (ability) => this.usersOf(ability));
  }

  profile(): Profile {
    const { ruleset, abilities, changes = [] } = this;
    const roles = ruleset.roles.map((role) => this.role(role));
    const denouncers = [...ruleset.abilities.values()].filter((ability) => uses(ability, 'denounce'));
    return {
      roles,
      rolesByCode: new Map(roles.map((role) => [role.code, role])),
      abilities,
      changes,
      isFluid: !this.changes,
      denouncers: [...new Set(denouncers.flatMap(({ code }) => abilities.get(code)?.users ?? []))],
      // An offer holds victory back too, but only in a game that has one to make.
      victoryWaits: ruleset.teams.some(({ unless }) => unless) && !changes.some(({ cause }) => cause === 'offer'),
    };
  }

  /** A seat that takes itself for another role gives that role's orders. */
  private ordersOf({ grants, takesItselfFor }: Role): Ability[] {
    const believed = this.ruleset.rolesByCode.get(takesItselfFor ?? '')?.grants ?? [];
    return [...grants, ...believed].map(({ ability }) => ability);
  }

  private usersOf(ability: Ability): Role[] {
    return this.ruleset.roles.filter(
      (role) => this.open.has(ability) || role.passives.includes(ability) || this.ordersOf(role).includes(ability),
    );
  }

  private ability(ability: Ability): AbilityProfile {
    return {
      code: ability.code,
      users: this.usersOf(ability).map(({ code }) => code),
      purposes: purposesOf(ability),
      shared: uses(ability, 'groupVote') ? 'ballot' : uses(ability, 'groupPick') ? 'rank' : undefined,
      ...readingOf(this.ruleset, ability),
    };
  }

  private role(role: Role): RoleProfile {
    const { ruleset, changes = [] } = this;
    const { code, faction, team, circle, grants, traits, passives } = role;
    const own = new Set([...grants.filter(({ via }) => !via).map(({ ability }) => ability), ...traits, ...passives]);
    const abilities = [...own].flatMap((ability) => this.abilities.get(ability.code) ?? []);
    const knows = ruleset.roles.filter((other) => role.knows(other)).map((other) => other.code);
    const mates = ruleset.roles.filter((other) => circle && other.circle === circle).map((other) => other.code);
    const heirs = changes.filter(({ cause, to }) => cause === 'offer' && knows.includes(to)).map(({ to }) => to);
    return {
      code,
      faction,
      team: team.code,
      stance: this.stanceOf(role),
      hostile: team.hostile,
      winsAtHalf: team.wins === 'at-half',
      most: role.repeats ? Infinity : 1,
      toldAs: role.takesItselfFor ?? code,
      appearsAs: role.appearsAs ?? code,
      knows,
      follows: [...mates, ...heirs],
      abilities,
      purposes: new Set(abilities.flatMap(({ purposes }) => purposes)),
      goesOut: this.chanceOfGoingOut(role),
      unseen: role.unseen,
      goals: goalsOf(role),
    };
  }

  private stanceOf({ team, repeats }: Role): Stance {
    if (!team.hostile) return team.wins === 'at-peace' ? 'town' : 'loner';
    const alone = !repeats && this.ruleset.roles.filter((role) => role.team === team).length === 1;
    return team.eachAlone || alone ? 'loner' : 'gang';
  }

  private chanceOfGoingOut(role: Role): number {
    const chanceWith = (ability: Ability): number => {
      const { shared, purposes } = this.abilities.get(ability.code) ?? {};
      if (!ability.targets || ability.time === 'DAY') return GOES_OUT.seldom;
      const saved = ability.usesInGame || ability.untilNight < 3 || (!role.team.hostile && purposes?.includes('kill'));
      return shared ? GOES_OUT.forTheTeam : saved ? GOES_OUT.sometimes : GOES_OUT.nightly;
    };
    const own = this.ordersOf(role)
      .filter(({ visits }) => visits !== 'none')
      .map(chanceWith);
    return Math.max([...this.open].some(({ visits }) => visits !== 'none') ? GOES_OUT.seldom : 0, ...own);
  }
}

function goalsOf({ wins, passives }: Role): Goal[] {
  if (!wins) return [];
  const singlesOut = passives.some(({ effects }) =>
    effects.some(({ primitive, when }) => primitive === 'mark' && when === 'deal'),
  );
  const goals: Record<Goal, boolean> = {
    beExecuted: wins.if.executed === true,
    executeMark: singlesOut,
    helpHostile: wins.how === 'with-hostile',
    outlast:
      wins.how === 'alone' &&
      passives.some((ability) => uses(ability, 'count')) &&
      mentions(wins.if, 'counter') &&
      !mentions(wins.if, 'rightGuesses'),
  };
  return (Object.keys(goals) as Goal[]).filter((goal) => goals[goal]);
}
