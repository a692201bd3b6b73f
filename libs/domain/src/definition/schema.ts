// The format that hosts write. The JSON Schema and the reference are made from these schemas.
import { z } from 'zod';
import { faction } from '../primitives/conditions/roles.js';
import { anyCondition, knownCondition, roleFilter } from '../primitives/grammar.js';
import { SETTING_RANGES } from '../table/settings.js';
import { abilitySchema } from './ability-schema.js';
import type { HelpKey } from './help.js';
import {
  abilityCode,
  circleCode,
  code,
  flag,
  from,
  longText,
  MAX_SEATS,
  may,
  must,
  notes,
  oneOrMore,
  roleCode,
  ruleId,
  seats,
  shortText,
  source,
  teamCode,
  whole,
  words,
} from './terms.js';

/** How many of each thing a definition may have. */
export const MOST = { teams: 16, circles: 16, roles: 128, abilities: 256, setups: 200, stages: 48 } as const;

const within = ({ min, max }: { min: number; max: number }): z.ZodInt => whole(min, max);

export const settingsSchema = z
  .strictObject({
    nightSeconds: may(within(SETTING_RANGES.nightSeconds), 'settings.nightSeconds'),
    daySeconds: may(within(SETTING_RANGES.daySeconds), 'settings.daySeconds'),
    maxNights: may(within(SETTING_RANGES.maxNights), 'settings.maxNights'),
    tie: may(z.enum(['NOBODY', 'RANDOM']), 'settings.tie'),
    revealRolesOnDeath: may(flag, 'settings.revealRolesOnDeath'),
    health: may(within(SETTING_RANGES.health), 'settings.health'),
    hospitalNights: may(within(SETTING_RANGES.hospitalNights), 'settings.hospitalNights'),
    prisonersVote: may(flag, 'settings.prisonersVote'),
    endEarly: may(flag, 'settings.endEarly'),
    majority: may(flag, 'settings.majority'),
    quietFirstNight: may(flag, 'settings.quietFirstNight'),
    wills: may(flag, 'settings.wills'),
    whispers: may(flag, 'settings.whispers'),
    anonymous: may(flag, 'settings.anonymous'),
    executor: may(flag, 'settings.executor'),
  })
  .meta({ id: 'Settings' });

export const teamSchema = z.strictObject({
  ...words,
  faction: may(faction, 'team.faction'),
  wins: may(z.enum(['at-peace', 'at-half', 'at-majority', 'as-last', 'never']), 'team.wins'),
  eachAlone: may(flag, 'team.eachAlone'),
  unless: may(anyCondition, 'team.unless'),
  says: may(longText, 'team.says'),
});

const grant = z
  .union([
    abilityCode,
    z.strictObject({
      use: must(oneOrMore(abilityCode, 30), 'grant.use'),
      via: may(abilityCode, 'grant.via'),
      slot: may(code, 'grant.slot'),
      if: may(knownCondition, 'grant.if'),
    }),
  ])
  .meta({ id: 'Grant' });

const grants = oneOrMore(grant, 30);

export const circleSchema = z.strictObject({
  ...words,
  chat: may(z.enum(['MAFIA', 'TEAM']), 'circle.chat'),
  abilities: may(grants, 'circle.abilities'),
  knows: may(roleFilter, 'circle.knows'),
});

const guises = z.array(roleCode).min(2).max(10);

export const roleSchema = z.strictObject({
  from,
  ...words,
  team: may(teamCode, 'role.team'),
  circle: may(circleCode, 'role.circle'),
  abilities: may(grants, 'role.abilities'),
  repeats: may(flag, 'role.repeats'),
  tags: may(oneOrMore(code, 10), 'role.tags'),
  knows: may(roleFilter, 'role.knows'),
  believes: may(roleCode, 'role.believes'),
  appearsAs: may(roleCode, 'role.appearsAs'),
  unseen: may(flag, 'role.unseen'),
  strength: may(whole(1, 9), 'role.strength'),
  guises: may(guises, 'role.guises'),
  wins: may(
    z.strictObject({
      how: must(z.enum(['alone', 'with-winners', 'with-hostile']), 'role.winsHow'),
      if: must(anyCondition, 'role.winsIf'),
      says: may(longText, 'role.winsSays'),
    }),
    'role.wins',
  ),
  needs: may(roleFilter, 'role.needs'),
  minSeats: may(seats, 'role.minSeats'),
  countsAs: may(whole(1, 10), 'role.countsAs'),
});

const roleCodes = z
  .union([z.array(roleCode).max(100), z.record(roleCode, seats)])
  .meta({ id: 'Roles', description: 'roleCodes' satisfies HelpKey });

const drawnRoles = z.strictObject({
  draw: must(seats, 'drawnRoles.draw'),
  from: must(roleCodes, 'drawnRoles.from'),
});

export const listsSchema = z.strictObject({
  min: may(whole(3, MAX_SEATS), 'lists.min'),
  max: may(whole(3, MAX_SEATS), 'lists.max'),
  needs: may(oneOrMore(roleFilter, 10), 'lists.needs'),
  fill: may(roleCode, 'lists.fill'),
  knownTo: may(roleFilter, 'lists.knownTo'),
  rule: may(ruleId, 'lists.rule'),
});

const stageList = z.array(code).max(MOST.stages);
const size = z
  .string()
  .regex(/^([3-9]|1\d|2[0-4])$/)
  .register(notes, { kind: 'size' });

const table = {
  roles: may(roleCodes, 'setup.roles'),
  settings: may(
    z
      .strictObject({ ...settingsSchema.shape, guises: may(z.record(roleCode, guises), 'setup.guises') })
      .meta({ id: 'SetupSettings' }),
    'setup.settings',
  ),
};

export const setupSchema = z.strictObject({
  ...words,
  ...table,
  seats: may(seats, 'setup.seats'),
  sizes: may(z.record(size, z.strictObject(table)), 'setup.sizes'),
});

export const definitionSchema = z.strictObject({
  extends: may(source, 'definition.extends'),
  name: may(shortText, 'definition.name'),
  description: may(longText, 'definition.description'),
  settings: may(settingsSchema, 'definition.settings'),
  teams: may(z.record(code, teamSchema), 'definition.teams'),
  circles: may(z.record(code, circleSchema), 'definition.circles'),
  roles: may(z.record(code, roleSchema), 'definition.roles'),
  abilities: may(z.record(code, abilitySchema), 'definition.abilities'),
  everyone: may(grants, 'definition.everyone'),
  night: may(stageList, 'definition.night'),
  day: may(stageList, 'definition.day'),
  personas: may(flag, 'definition.personas'),
  tellBlocked: may(flag, 'definition.tellBlocked'),
  victoryRule: may(ruleId, 'definition.victoryRule'),
  lists: may(listsSchema, 'definition.lists'),
  defaultLists: may(z.record(size, z.array(z.union([roleCode, drawnRoles])).max(MAX_SEATS)), 'definition.defaultLists'),
  setups: may(z.record(code, setupSchema), 'definition.setups'),
});

notes.add(roleSchema, { barred: { keys: Object.keys(abilitySchema.shape), because: 'ofAbility' } });

export type Definition = z.infer<typeof definitionSchema>;
export type TeamDefinition = z.infer<typeof teamSchema>;
export type RoleDefinition = z.infer<typeof roleSchema>;
export type GrantDefinition = z.infer<typeof grant>;
export type RoleCodes = z.infer<typeof roleCodes>;

/** The maps whose keys replace inherited ones, one by one. */
export const MERGED_SCHEMAS = [
  definitionSchema,
  settingsSchema,
  teamSchema,
  circleSchema,
  roleSchema,
  abilitySchema,
  listsSchema,
  setupSchema,
];
