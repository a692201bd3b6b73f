import { type Phrase, phrase } from '#words';
import type { Stage } from '../engine/stages.js';
import { STEPS } from '../primitives/steps/index.js';
import {
  abilitiesOfRole,
  type Ability,
  abilityOf,
  type Circle,
  type Grant,
  type Role,
  roleOf,
  type Ruleset,
  type Team,
} from '../table/ruleset.js';
import { TABLE_DEFAULTS } from '../table/settings.js';
import { ascending, type Settings, seatAt } from '../table/vocabulary.js';
import { compileAbility } from './compile-ability.js';
import { compileLists } from './compile-lists.js';
import { type Cost, PartCompiler } from './compiler.js';
import { usesOfPrimitives } from './parts.js';
import type { Definition, GrantDefinition, RoleDefinition, TeamDefinition } from './schema.js';
import type { AbilityDefinition } from './ability-schema.js';
import { stagesOf } from './stage-lists.js';
import { listOf, phraseOf, type Text, wordsOf } from './terms.js';

type Held = Pick<Role, 'grants' | 'traits' | 'passives'>;

const mapOf = <From, To>(
  entries: Record<string, From> = {},
  make: (code: string, entry: From) => To,
): Map<string, To> => new Map(Object.entries(entries).map(([code, entry]) => [code, make(code, entry)]));

/**
 * Compiles a self-contained definition in which no fault was found. `costs` is filled with what each ability can cost,
 * by code, and with what all else can, under ''.
 */
export function compile(definition: Definition, id: string, costs = new Map<string, Cost>()): Ruleset {
  const rolesByCode = new Map<string, Role>();
  const abilities = new Map<string, Ability>();
  const compilerFor = (code: string, ability?: AbilityDefinition): PartCompiler => {
    const cost = { events: 0, tests: 0 };
    costs.set(code, cost);
    return PartCompiler.of({ rolesByCode, abilities }, cost, ability);
  };
  const compiler = compilerFor('');

  const teams = mapOf(definition.teams, (code, team) => compileTeam(code, team, compiler));
  const circles = mapOf(definition.circles, (code, circle): Circle => ({
    ...wordsOf(code, circle),
    chat: circle.chat,
  }));
  // Abilities ask about roles, so the roles come first, and get their abilities afterwards.
  for (const [code, role] of Object.entries(definition.roles ?? {})) {
    rolesByCode.set(code, compileRole(code, role, { definition, teams, circles }, compiler));
  }
  const names = { NIGHT: stagesOf(definition, 'NIGHT'), DAY: stagesOf(definition, 'DAY') };
  const defined = { briefing: { rule: 'T4' }, ...definition.abilities };
  const all = mapOf(defined, (code, ability) => compileAbility(code, names, compilerFor(code, ability)));
  const briefing = abilityOf({ abilities: all }, 'briefing');
  if (!definition.abilities?.briefing?.name) Object.assign(briefing, { name: phrase('common.briefing') });

  const held = (...lists: (GrantDefinition | GrantDefinition[] | undefined)[]): Held =>
    compileGrants(lists.flatMap(listOf), defined, all, compiler);
  const common = held(definition.everyone);
  for (const [code, role] of Object.entries(definition.roles ?? {})) {
    const own = held(definition.circles?.[role.circle ?? '']?.abilities, role.abilities);
    Object.assign(roleOf({ rolesByCode }, code), own, {
      passives: [...new Set([...own.passives, ...common.passives])],
    });
  }
  const roles = [...rolesByCode.values()];
  for (const ability of [...[...roles, common].flatMap(abilitiesOfRole), briefing, ...all.values()]) {
    abilities.set(ability.code, ability);
  }

  const stageOf = (name: string): Stage => ({ name, step: STEPS.get(name)?.run });
  const poisons = names.NIGHT.includes('poison') && names.DAY.includes('poison');
  return {
    id,
    definition,
    name: phraseOf(definition.name ?? id),
    description: phraseOf(definition.description ?? ''),
    teams: [...teams.values()],
    roles,
    rolesByCode,
    abilities,
    commonGrants: common.grants,
    briefing,
    shownCounters: shownCountersOf(definition),
    stages: { NIGHT: names.NIGHT.map(stageOf), DAY: names.DAY.map(stageOf) },
    defaults: defaultsOf(definition),
    rulings: poisons ? ['REMOVE', 'POISON'] : ['REMOVE'],
    ...compileLists(definition, compiler),
    victoryRule: definition.victoryRule ?? 'T12',
    roleTest: (condition) => compiler.ofRole(condition),
  };
}

function compileTeam(code: string, team: TeamDefinition, compiler: PartCompiler): Team {
  const { faction = 'NEUTRAL', wins = 'never', eachAlone = false, unless, says } = team;
  return {
    ...wordsOf(code, team),
    faction,
    wins,
    hostile: wins !== 'never' && wins !== 'at-peace',
    eachAlone,
    unless: unless && compiler.test(unless),
    says: says === undefined ? undefined : phraseOf(says),
  };
}

interface Sections {
  readonly definition: Definition;
  readonly teams: ReadonlyMap<string, Team>;
  readonly circles: ReadonlyMap<string, Circle>;
}

function compileRole(code: string, role: RoleDefinition, sections: Sections, compiler: PartCompiler): Role {
  const { wins, needs } = role;
  const team = sections.teams.get(role.team ?? '');
  if (!team) throw new RangeError(`The role ${code} has no team`);
  const circle = sections.circles.get(role.circle ?? '');
  const shown = [role.knows, sections.definition.circles?.[role.circle ?? '']?.knows];
  const knows = compiler.ofRole({ any: [...shown.filter(Boolean), ...(circle ? [{ circle: circle.code }] : [])] });
  return {
    ...wordsOf(code, role),
    team,
    faction: team.faction,
    circle,
    tags: listOf(role.tags),
    repeats: role.repeats ?? false,
    takesItselfFor: role.believes,
    appearsAs: role.appearsAs,
    unseen: role.unseen ?? false,
    strength: role.strength ?? 1,
    grants: [],
    traits: [],
    passives: [],
    wins: wins && {
      ...wins,
      says: wins.says === undefined ? undefined : phraseOf(wins.says),
      holds: compiler.test(wins.if),
    },
    knows: (other) => knows(other) === true,
    needs: needs && compiler.ofRole(needs),
    minSeats: role.minSeats ?? 0,
    countsAs: role.countsAs ?? 1,
  };
}

/** An ability that has only a passive is not ordered. One that has nothing at all is, for a moderator to resolve. */
export const isOrdered = (ability: AbilityDefinition = {}): boolean =>
  !ability.passive || ability.do !== undefined || ability.targets !== undefined;

function compileGrants(
  given: readonly GrantDefinition[],
  defined: Readonly<Record<string, AbilityDefinition>>,
  abilities: ReadonlyMap<string, Ability>,
  compiler: PartCompiler,
): Held {
  const grants = new Map<string, Grant>();
  const own = new Set<Ability>();
  for (const grant of given) {
    const { use, via, slot, if: condition } = typeof grant === 'string' ? { use: grant } : grant;
    const holds = condition && compiler.known(condition);
    for (const code of listOf(use)) {
      const ability = abilityOf({ abilities }, code);
      if (via === undefined) own.add(ability);
      if (!isOrdered(defined[code])) continue;
      grants.set(`${code} ${via}`, {
        ability,
        via: via === undefined ? undefined : abilityOf({ abilities }, via),
        slot: ability.isInstant ? null : (slot ?? defined[via ?? code]?.slot ?? via ?? code),
        when: holds && ((situation) => holds(situation, seatAt(situation.seats, situation.seat))),
      });
    }
  }
  return {
    grants: [...grants.values()],
    traits: [...own].filter(({ code }) => !isOrdered(defined[code])),
    passives: [...own].filter(({ code }) => defined[code]?.passive),
  };
}

function shownCountersOf({ abilities = {} }: Definition): Map<string, Phrase> {
  return new Map(
    Object.values(abilities)
      .flatMap((ability) => usesOfPrimitives(ability, 'count'))
      .filter(({ counter, shownAs }) => shownAs !== undefined && counter !== 'cards' && counter !== 'plans')
      .map(({ counter, shownAs }) => [String(counter), phraseOf(shownAs as Text)]),
  );
}

function defaultsOf({ settings, roles = {} }: Definition): Settings {
  const guises = ascending(Object.keys(roles)).flatMap((role) => {
    const worn = roles[role]?.guises;
    return worn ? [{ role, guises: ascending(new Set(worn)) }] : [];
  });
  return { ...TABLE_DEFAULTS, revealRolesOnDeath: true, ...settings, ...(guises.length > 0 && { guises }) };
}
