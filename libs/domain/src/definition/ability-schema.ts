import { z } from 'zod';
import { effects, knownCondition, roleFilter } from '../primitives/grammar.js';
import { code, flag, from, longText, MAX_SEATS, may, must, oneOrMore, ruleId, seats, whole, words } from './terms.js';

const says = z.strictObject({
  yes: may(longText, 'says.yes'),
  no: may(longText, 'says.no'),
  suspects: may(longText, 'says.suspects'),
  affected: may(longText, 'says.affected'),
  exposed: may(longText, 'says.exposed'),
  why: may(longText, 'says.why'),
  cause: may(longText, 'says.cause'),
  saves: may(longText, 'says.saves'),
  fails: may(longText, 'says.fails'),
  marks: may(longText, 'says.marks'),
  idle: may(longText, 'says.idle'),
  stopped: may(longText, 'says.stopped'),
});

export const abilitySchema = z.strictObject({
  from,
  ...words,
  rule: may(ruleId, 'ability.rule'),
  says: may(says, 'ability.says'),

  do: may(effects, 'ability.do'),
  passive: may(effects, 'ability.passive'),
  whileMarked: may(effects, 'ability.whileMarked'),
  ifStopped: may(effects, 'ability.ifStopped'),

  time: may(z.enum(['NIGHT', 'DAY', 'ANY']), 'ability.time'),
  instant: may(flag, 'ability.instant'),
  slot: may(code, 'ability.slot'),
  targets: may(
    z.union([
      seats,
      z.strictObject({
        min: may(seats, 'ability.targetsMin'),
        max: may(seats, 'ability.targetsMax'),
        maxConfined: may(seats, 'ability.targetsMaxConfined'),
        state: may(z.enum(['living', 'dead', 'any']), 'ability.targetsState'),
        orSelf: may(flag, 'ability.targetsOrSelf'),
        repeats: may(flag, 'ability.targetsRepeats'),
        only: may(knownCondition, 'ability.targetsOnly'),
      }),
    ]),
    'ability.targets',
  ),
  roles: may(
    z.union([
      whole(1, 1),
      z.strictObject({
        per: may(z.enum(['ORDER', 'TARGET', 'SEAT']), 'ability.rolesPer'),
        optional: may(flag, 'ability.rolesOptional'),
        only: may(roleFilter, 'ability.rolesOnly'),
      }),
    ]),
    'ability.roles',
  ),
  text: may(z.enum(['OPTIONAL', 'REQUIRED']), 'ability.text'),
  untracked: may(flag, 'ability.untracked'),

  if: may(knownCondition, 'ability.if'),
  uses: may(
    z.union([whole(1, 100), z.strictObject({ oneFor: must(roleFilter, 'ability.usesOneFor') })]),
    'ability.uses',
  ),
  usesOnSelf: may(whole(1, 100), 'ability.usesOnSelf'),
  cooldown: may(whole(2, 100), 'ability.cooldown'),
  fromNight: may(whole(1, 100), 'ability.fromNight'),
  untilNight: may(whole(1, 100), 'ability.untilNight'),
  oncePerTarget: may(flag, 'ability.oncePerTarget'),
  notTwiceRunning: may(flag, 'ability.notTwiceRunning'),
  overlap: may(whole(0, MAX_SEATS), 'ability.overlap'),
  whileConfined: may(flag, 'ability.whileConfined'),
  liftsConfinement: may(flag, 'ability.liftsConfinement'),

  visits: may(z.enum(['all', 'first', 'none']), 'ability.visits'),
  ignores: may(oneOrMore(z.enum(['blocks', 'redirects', 'absence']), 3), 'ability.ignores'),
  traceless: may(z.union([flag, z.enum(['if-guessed'])]), 'ability.traceless'),
  markKeeps: may(z.enum(['in-hospital', 'out-of-hospital']), 'ability.markKeeps'),
});

export type AbilityDefinition = z.infer<typeof abilitySchema>;
export type Says = z.infer<typeof says>;
