// What an ability's notices say of roles, from the evidence that its primitives declare.
import { type Ability, type Effect, type Evidence, guisesOf, type Role, roleOf, type Ruleset } from '#domain';
import { STOPPED, VISITED } from './habits.js';
import type { AbilityProfile, RoleProfile, Suspects } from './profile.js';
import { isTarget, mentions } from './purposes.js';

type Reading = Omit<AbilityProfile, 'code' | 'users' | 'purposes' | 'shared'>;

const VISITS = ['goesOut', 'visited', 'visitedBy'];

const seenOut = (role: RoleProfile, truly: boolean): number => (role.unseen && !truly ? 0 : role.goesOut);

const looksAtNoRole = (options: Effect['options']): boolean =>
  typeof options.yes === 'boolean' || mentions(options, ...VISITS);

/** Whether one of the conditions in its way is just this one. */
const needs = ({ conditions }: Effect, wanted: object): boolean =>
  conditions.some((condition) => JSON.stringify(condition) === JSON.stringify(wanted));

export function readingOf(ruleset: Ruleset, ability: Ability): Reading {
  const { effects } = ability;
  const ofPrimitive = (name: string): Effect[] => effects.filter(({ primitive }) => primitive === name);
  const guises = ofPrimitive('learnGuises');
  const exposures = ofPrimitive('expose');
  const frames = ofPrimitive('disguise').map(({ options }) => options.as);
  return {
    fooledIn: effects.flatMap(({ evidence, options }) =>
      evidence && 'truly' in evidence && !evidence.truly && !looksAtNoRole(options) ? [evidence.notice] : [],
    ),
    seesCardPlayers: ofPrimitive('readCards').length > 0,
    exposesUser: exposures.length > 0 && exposures.every(({ on, part }) => on === 'self' && part !== 'whileMarked'),
    chanceOfYes: chanceOfYes(ruleset, effects),
    tellsSides: effects.some((effect) => tellsSides(ruleset, ability, effect)),
    suspects: suspectsOf(ruleset, effects),
    guisesIfWrong:
      guises.length > 0 &&
      guises.every(
        (effect) =>
          isTarget(effect.on) && (needs(effect, { not: { guessed: true } }) || needs(effect, { guessed: false })),
      ),
    guess: guessOf(effects),
    framesAs: frames.length === 1 && typeof frames[0] === 'string' ? frames[0] : undefined,
  };
}

type Answer = Effect & Extract<Evidence, { notice: 'Answered' }>;

function chanceOfYes(ruleset: Ruleset, effects: readonly Effect[]): Reading['chanceOfYes'] {
  const answers = effects.flatMap((effect) =>
    effect.evidence?.notice === 'Answered' ? [{ ...effect, ...effect.evidence }] : [],
  );
  const [given, stopped] = [false, true].map((ifStopped) =>
    chanceAmong(
      ruleset,
      answers.filter(({ part }) => (part === 'ifStopped') === ifStopped),
    ),
  );
  return given && stopped ? (role) => (1 - STOPPED) * given(role) + STOPPED * stopped(role) : (given ?? stopped);
}

/** An answer that the role alone does not settle is as likely yes as no, unless it is about visits. */
function chanceAmong(ruleset: Ruleset, answers: readonly Answer[]): Reading['chanceOfYes'] {
  const [only, other] = answers;
  if (!only) return undefined;
  if (answers.some(({ options }) => mentions(options, ...VISITS))) {
    const asked = other ? undefined : (only.options.yes as Record<string, unknown>);
    if (asked?.goesOut === true && Object.keys(asked).length === 1) return (role) => seenOut(role, only.truly);
    return asked?.any ? (role) => 1 - (1 - seenOut(role, only.truly)) * (1 - VISITED) : () => 0.5;
  }
  const chances = new Map(
    ruleset.roles.map((role) => {
      const given = answers.filter(({ appliesTo }) => !other || appliesTo(role) !== false).map(({ yes }) => yes(role));
      const [canBeYes, canBeNo] = [given.some((yes) => yes !== false), given.some((yes) => yes !== true)];
      return [role.code, canBeYes === canBeNo ? 0.5 : Number(canBeYes)];
    }),
  );
  return ({ code }) => chances.get(code) ?? 0.5;
}

function tellsSides(
  { roles, definition }: Ruleset,
  { code }: Ability,
  { evidence, on, certain, options }: Effect,
): boolean {
  const targets = definition.abilities?.[code]?.targets;
  if (!isTarget(on) || !certain || options.to || (typeof targets === 'object' && targets.state === 'dead'))
    return false;
  if (evidence?.notice !== 'Answered')
    return evidence?.notice === 'RoleLearned' || evidence?.notice === 'FactionLearned';
  const matches = (side: (role: Role) => boolean): boolean => roles.every((role) => evidence.yes(role) === side(role));
  return matches(({ faction }) => faction === 'MAFIA') || matches(({ team }) => team.hostile);
}

/** Nothing, if the ability gives lists of more than one kind, since a notice does not say which it is. */
function suspectsOf(ruleset: Ruleset, effects: readonly Effect[]): Suspects | undefined {
  const [list, other] = effects.flatMap(({ evidence }) => (evidence?.notice === 'SuspectsLearned' ? [evidence] : []));
  if (!list || other) return undefined;
  const { kind, truly, listed } = list;
  if (kind === 'visited' || kind === 'visitors') return { kind, fits: (role) => seenOut(role, truly) };
  return { kind, fits: ({ code }) => Number(listed(roleOf(ruleset, code)) !== false) };
}

function guessOf(effects: readonly Effect[]): Reading['guess'] {
  const blows = effects.filter(({ purpose, on }) => purpose === 'harm' && isTarget(on));
  const blow = blows.find(({ conditions }) =>
    conditions.some((one) => !one.not && one.guessed !== false && mentions(one, 'guessed')),
  );
  if (!blow) return undefined;
  const mistakes = mentions(blow.conditions, 'resemblesGuess');
  return {
    // What also harms on a wrong guess tells nothing by a death.
    damage: blows.length > 1 ? 0 : blow.primitive === 'attack' ? Number(blow.options.damage ?? 1) : Infinity,
    hits: (guess, { code, stance }, settings) =>
      code === guess || (mistakes && stance === 'town' && guisesOf(settings, guess).includes(code)),
  };
}
