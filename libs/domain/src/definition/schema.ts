// The format that hosts write. The JSON Schema and the reference are made from this file and the primitives.
import { z } from 'zod';
import { faction } from '../primitives/conditions/roles.js';
import { anyCondition, effects, knownCondition, roleFilter } from '../primitives/grammar.js';
import { SETTING_RANGES } from '../table/settings.js';
import {
  abilityCode,
  circleCode,
  code,
  flag,
  longText,
  MAX_SEATS,
  may,
  notes,
  oneOrMore,
  roleCode,
  ruleId,
  shortText,
  teamCode,
  whole,
} from './terms.js';

/** How many of each thing a definition may have. */
export const MOST = { teams: 16, circles: 16, roles: 128, abilities: 256, setups: 200, stages: 48 } as const;

const source = z
  .string()
  .regex(/^[\w-]{1,80}(\/[a-z0-9-]{1,40})?$/)
  .register(notes, { kind: 'source' });

const words = {
  name: may(shortText, 'Left out: the code.'),
  description: may(longText, 'What players read.'),
};

const from = may(source, 'Borrows it from another ruleset: `gallery`, or `gallery/medic` to give it a new code.');

const within = ({ min, max }: { min: number; max: number }): z.ZodInt => whole(min, max);

export const settingsSchema = z
  .strictObject({
    nightSeconds: may(within(SETTING_RANGES.nightSeconds), 'The length of a night; 0 for no deadline.'),
    daySeconds: may(within(SETTING_RANGES.daySeconds), 'The length of a day; 0 for no deadline.'),
    maxNights: may(within(SETTING_RANGES.maxNights), 'After this day, the game is a draw.'),
    tie: may(z.enum(['NOBODY', 'RANDOM']), 'Who leads after a tied vote.'),
    revealRolesOnDeath: may(flag, 'A death shows the role. Left out: it does.'),
    health: may(within(SETTING_RANGES.health), 'What a seat starts with. Left out: 1, and no host can change it.'),
    hospitalNights: may(within(SETTING_RANGES.hospitalNights), 'Nights that the wounded spend in Hospital.'),
    prisonersVote: may(flag, 'Seats in Prison may vote.'),
    endEarly: may(flag, 'A phase ends once everybody is ready (H1).'),
    majority: may(flag, 'A leader needs the ballots of more than half (H10).'),
    quietFirstNight: may(flag, 'Night 1 takes no orders (H10).'),
    wills: may(flag, 'A seat may leave a will (H11).'),
    whispers: may(flag, 'Seats may whisper by day (H11).'),
    anonymous: may(flag, 'Seats go by personas (H12).'),
    executor: may(flag, 'A switch for `groupVote`, and for the condition `setting`.'),
  })
  .meta({ id: 'Settings' });

export const teamSchema = z.strictObject({
  ...words,
  faction: may(faction, 'What `learnFaction` and `compare` see, and what is claimed. Left out: `NEUTRAL`.'),
  wins: may(
    z.enum(['at-peace', 'at-half', 'at-majority', 'as-last', 'never']),
    '`at-peace`: when no hostile seat lives. A hostile team wins when no other hostile side lives, and it holds half of the living seats (`at-half`), more than half (`at-majority`) or all (`as-last`). Left out: `never`.',
  ),
  eachAlone: may(flag, 'Each of its seats is a side by itself.'),
  unless: may(anyCondition, 'It does not win while this holds.'),
  says: may(longText, "The audit's reason for its victory."),
});

const grant = z
  .union([
    abilityCode,
    z.strictObject({
      use: oneOrMore(abilityCode, 30).describe('The abilities.'),
      via: may(abilityCode, 'The ability that lends them. An order names both.'),
      slot: may(code, "Their slot, if not their own or the lender's."),
      if: may(knownCondition, 'The seat has them only while this holds.'),
    }),
  ])
  .meta({ id: 'Grant' });

const grants = oneOrMore(grant, 30);

export const circleSchema = z.strictObject({
  ...words,
  chat: may(z.enum(['MAFIA', 'TEAM']), 'The channel in which its living members, and nobody else, write and read.'),
  abilities: may(grants, 'What each member has, besides its own.'),
  knows: may(roleFilter, 'Other roles that the deal shows to its members.'),
});

export const roleSchema = z.strictObject({
  from,
  ...words,
  team: may(teamCode, 'Whom it wins with.'),
  circle: may(circleCode, 'Whom it knows from the deal on.'),
  abilities: may(grants, 'What it can do. A role with none is just its description, for a moderator to resolve.'),
  repeats: may(flag, 'A list may hold it more than once.'),
  tags: may(oneOrMore(code, 10), 'Labels, for the condition `tag`.'),
  knows: may(roleFilter, 'Roles that the deal shows to it, besides its circle.'),
  believes: may(roleCode, 'It is told that it is this role, and is offered the orders of this role.'),
  appearsAs: may(roleCode, 'Checks see this role.'),
  unseen: may(flag, 'No check sees its visits.'),
  strength: may(whole(1, 9), 'Its attacks are at least this strong.'),
  guises: may(z.array(roleCode).min(2).max(10), 'What `learnGuises` draws from. Left out: the role itself.'),
  wins: may(
    z.strictObject({
      how: z
        .enum(['alone', 'with-winners', 'with-hostile'])
        .describe('`alone` ends the game at once. Otherwise it joins any team that wins, or only a hostile one.'),
      if: anyCondition.describe(
        'What must hold of it after a phase. The dead can win. Visits, attacks and the `leader` are over by then, so keep what matters of them in a mark or a counter.',
      ),
      says: may(longText, "The audit's reason for its victory."),
    }),
    "A way to win besides its team's.",
  ),
  needs: may(roleFilter, 'A list that holds it must hold such a role too.'),
  minSeats: may(whole(1, MAX_SEATS), 'Without a moderator, the smallest list that may hold it.'),
  countsAs: may(whole(1, 10), "Without a moderator, the seats that it counts for in its side's margin (T3)."),
});

const says = z.strictObject({
  yes: may(longText, 'The answer yes, or "equal".'),
  no: may(longText, 'The answer no, or "not equal".'),
  suspects: may(longText, 'What is told of `{target}`, with the seats found as `{targets}`.'),
  affected: may(
    longText,
    'What `tell`, `silence`, `grant` or `tellGuess` (with `{role}`) says to the seat; or the heading of a `message`.',
  ),
  exposed: may(longText, 'What `expose` or `denounce` says to everybody.'),
  why: may(longText, 'For the audit: how its finding comes about.'),
  cause: may(longText, 'For the audit: what its harm was.'),
  saves: may(longText, 'For the audit: why it stopped an attack.'),
  fails: may(longText, 'For the audit: why it did not save its own seat.'),
  marks: may(longText, 'For the audit: what its mark means.'),
  idle: may(longText, 'For the audit: why its order came to nothing.'),
  stopped: may(longText, 'For the audit: what came of its being stopped.'),
});

const seats = whole(1, MAX_SEATS);

export const abilitySchema = z.strictObject({
  from,
  ...words,
  rule: may(ruleId, 'What refusals and the audit cite. Left out: the code.'),
  says: may(says, 'Your own wording, with `{actor}`, `{target}` and `{targets}` for seats.'),

  do: may(effects, 'What an order does.'),
  passive: may(effects, 'What happens unasked, in each phase that its seat begins alive.'),
  whileMarked: may(effects, 'What happens to a seat that begins a phase alive and marked, even if `self` is dead.'),
  ifStopped: may(effects, 'What happens when an order is stopped.'),

  time: may(z.enum(['NIGHT', 'DAY', 'ANY']), 'When it is ordered. Left out: `NIGHT`.'),
  instant: may(flag, 'It acts when it is used, at most once a phase, and cannot be retracted.'),
  slot: may(code, 'A seat holds one order in each slot. Left out: a slot of its own.'),
  targets: may(
    z.union([
      seats,
      z.strictObject({
        min: may(seats, 'The fewest. Left out: 1.'),
        max: may(seats, 'The most. Left out: `min`.'),
        maxConfined: may(seats, 'The most from Hospital or Prison.'),
        state: may(z.enum(['living', 'dead', 'any']), 'Left out: `living`.'),
        orSelf: may(flag, 'The seat may name itself.'),
        repeats: may(flag, 'A seat may be named twice.'),
        only: may(
          knownCondition,
          'What else must hold of a target. A role counts only if the seat was briefed on it, or a death has shown it.',
        ),
      }),
    ]),
    'The seats that an order names. A number means so many other living seats.',
  ),
  roles: may(
    z.union([
      whole(1, 1),
      z.strictObject({
        per: may(z.enum(['ORDER', 'TARGET', 'SEAT']), 'One for each of these. Left out: `ORDER`.'),
        optional: may(flag, 'An order may name none.'),
        only: may(roleFilter, 'The roles to choose from.'),
      }),
    ]),
    'The roles that an order names, as guesses or as choices. `1` means any one.',
  ),
  text: may(z.enum(['OPTIONAL', 'REQUIRED']), 'An order carries a text, for `message`.'),
  untracked: may(flag, "An order lists abilities whose orders, if they are the seat's own, leave no trace."),

  if: may(knownCondition, 'It can be ordered only while this holds of the seat.'),
  uses: may(
    z.union([whole(1, 100), z.strictObject({ oneFor: roleFilter.describe('One use for each such role in play.') })]),
    'How often it can be used in a game.',
  ),
  usesOnSelf: may(whole(1, 100), 'How often a seat can name itself in a game.'),
  cooldown: may(whole(2, 100), 'Used in Night n, it is next usable in Night n + `cooldown`.'),
  fromNight: may(whole(1, 100), 'The first night, or day, of its use.'),
  untilNight: may(whole(1, 100), 'The last.'),
  oncePerTarget: may(flag, 'It can name each seat once in a game.'),
  notTwiceRunning: may(flag, 'It cannot name the seat that it named the night before.'),
  overlap: may(whole(0, MAX_SEATS), 'The most targets that an order may share with any earlier one.'),
  whileConfined: may(flag, 'It can be used from Hospital or Prison.'),
  liftsConfinement: may(flag, "While its order stands, the seat's other orders are those of a free seat."),

  visits: may(z.enum(['all', 'first', 'none']), 'Which of its targets an order visits. Left out: `all`.'),
  ignores: may(oneOrMore(z.enum(['blocks', 'redirects', 'absence']), 3), 'What cannot stop or turn an order.'),
  traceless: may(z.union([flag, z.enum(['if-guessed'])]), 'An order leaves no trace.'),
  markKeeps: may(z.enum(['in-hospital', 'out-of-hospital']), 'Where its mark keeps a seat, whatever its health.'),
});

const roleCodes = z
  .union([z.array(roleCode).max(100), z.record(roleCode, whole(1, MAX_SEATS))])
  .meta({ id: 'Roles', description: 'A list of roles, or how many there are of each.' });

const drawnRoles = z.strictObject({
  draw: seats.describe('How many roles to draw.'),
  from: roleCodes.describe('The deck.'),
});

export const listsSchema = z.strictObject({
  min: may(whole(3, MAX_SEATS), 'The fewest seats. Left out: 4.'),
  max: may(whole(3, MAX_SEATS), 'The most. Left out: 24.'),
  needs: may(oneOrMore(roleFilter, 10), 'A list holds at least one role of each of these kinds.'),
  fill: may(roleCode, 'The role for the seats that a default list or a setup leaves over.'),
  knownTo: may(roleFilter, 'Only these roles are told the roles in play, unless a seated host chose them.'),
  rule: may(ruleId, 'What refusals cite.'),
});

const stageList = z.array(code).max(MOST.stages);
const size = z
  .string()
  .regex(/^([3-9]|1\d|2[0-4])$/)
  .register(notes, { kind: 'size' });

const table = {
  roles: may(roleCodes, 'Its roles.'),
  settings: may(
    z
      .strictObject({
        ...settingsSchema.shape,
        majority: may(flag, 'A leader needs the ballots of more than half of the living.'),
        quietFirstNight: may(flag, 'Night 1 takes no orders.'),
      })
      .meta({ id: 'SetupSettings' }),
    'Its settings, which a host can override.',
  ),
};

export const setupSchema = z.strictObject({
  ...words,
  ...table,
  seats: may(seats, 'Its size, if `lists.fill` is to make up the rest.'),
  sizes: may(
    z.record(size, z.strictObject(table)),
    'Makes it a family: one setup for each size, coded like `old-town-9`. Each adds its own `roles` and `settings`.',
  ),
});

export const definitionSchema = z.strictObject({
  extends: may(
    source,
    'The ruleset to start from. Each key that you give a role, an ability or the like replaces its own.',
  ),
  name: may(shortText, 'Its name.'),
  description: may(longText, 'What hosts read.'),
  settings: may(settingsSchema, 'The settings that a game starts from.'),
  teams: may(z.record(code, teamSchema), 'Who wins together.'),
  circles: may(z.record(code, circleSchema), 'Who knows each other.'),
  roles: may(z.record(code, roleSchema), 'The roles, by code.'),
  abilities: may(z.record(code, abilitySchema), 'The abilities, by code. `briefing` names what the deal tells.'),
  everyone: may(grants, 'Abilities that every role has.'),
  night: may(stageList, 'The stages in which a night ends. Those of the primitives are added where they are needed.'),
  day: may(stageList, 'The same, for a day.'),
  personas: may(flag, 'The deal gives each seat a public persona.'),
  tellBlocked: may(flag, 'A seat that is blocked gets `Blocked`, even if it gave no order.'),
  victoryRule: may(ruleId, 'What the end of a game cites.'),
  lists: may(listsSchema, 'What a role list must be.'),
  defaultLists: may(
    z.record(size, z.array(z.union([roleCode, drawnRoles])).max(MAX_SEATS)),
    'For each size, the roles of a game whose host chooses none. An entry is a role, or `{ draw: 2, from: [cop, seer, medic] }`.',
  ),
  setups: may(z.record(code, setupSchema), 'Ready-made role lists, by code.'),
});

notes.add(roleSchema, { barred: { keys: Object.keys(abilitySchema.shape), because: 'ofAbility' } });

export type Definition = z.infer<typeof definitionSchema>;
export type TeamDefinition = z.infer<typeof teamSchema>;
export type RoleDefinition = z.infer<typeof roleSchema>;
export type AbilityDefinition = z.infer<typeof abilitySchema>;
export type GrantDefinition = z.infer<typeof grant>;
export type RoleCodes = z.infer<typeof roleCodes>;
export type Says = z.infer<typeof says>;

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
