import type { Part } from '../primitives/primitive.js';
import { usesOf } from '../table/knowledge.js';
import { type Ability, type RoleRule, type Situation, type TargetRule, type Time } from '../table/ruleset.js';
import { ascending, seatAt } from '../table/vocabulary.js';
import { compileProgram, describeEffect } from './compile-effects.js';
import { mostTargets, type PartCompiler } from './compiler.js';
import { primitiveOf, subjectOf, topEffectsOf, usesOfPrimitives } from './parts.js';
import { listOf, MAX_SEATS, phraseOf, wordsOf } from './terms.js';

/** `compiler.ability` is the one to compile. */
export function compileAbility(
  code: string,
  stages: Readonly<Record<Time, readonly string[]>>,
  compiler: PartCompiler,
): Ability {
  const { ability } = compiler;
  const effects = topEffectsOf(ability);
  const program = (part: Part, times = 1): Ability['order'] =>
    compileProgram(
      effects.filter((effect) => effect.part === part),
      stages,
      compiler.repeated(times),
    );
  const carriedOut = effects.filter(
    ({ part, effect }) => part === 'do' && effect.when !== 'dies' && !primitiveOf(effect)?.chooses,
  );
  const turn = (time: Time): number =>
    Math.min(...carriedOut.map(({ stage = '' }) => stages[time].indexOf(stage)).filter((index) => index >= 0));

  const allowed = ability.if && compiler.known(ability.if);

  return {
    ...wordsOf(code, ability),
    rule: ability.rule ?? code,
    says: Object.fromEntries(Object.entries(ability.says ?? {}).map(([key, text]) => [key, phraseOf(text)])),
    effects: effects.flatMap((effect) => describeEffect(effect, compiler)),

    time: ability.time ?? 'NIGHT',
    isInstant: ability.instant ?? false,
    targets: targetRule(code, compiler),
    roles: roleRule(compiler),
    text: ability.text ?? 'NONE',
    takesUntracked: ability.untracked ?? false,

    fromNight: ability.fromNight ?? 1,
    untilNight: ability.untilNight ?? Infinity,
    cooldown: ability.cooldown ?? 0,
    usesInGame: usesInGame(compiler),
    available: allowed && ((situation) => allowed(situation, seatAt(situation.seats, situation.seat))),
    overlap: ability.overlap ?? Infinity,
    whileConfined: ability.whileConfined ?? false,
    liftsConfinement: ability.liftsConfinement ?? false,

    isBallot: usesOfPrimitives(ability, 'groupVote').length > 0,
    visits: ability.visits ?? 'all',
    traceless: ability.traceless ?? false,
    ignores: listOf(ability.ignores),
    markKeeps: ability.markKeeps,

    order: program('do'),
    passive: program('passive'),
    whileMarked: program('whileMarked', mostMarked(compiler)),
    ifStopped: program('ifStopped').atOnce,
    turn: { NIGHT: turn('NIGHT'), DAY: turn('DAY') },
  };
}

/** The most seats that can bear one seat's mark at a time. */
function mostMarked(compiler: PartCompiler): number {
  const marks = ['mark', 'link'].flatMap((name) => usesOfPrimitives(compiler.ability, name));
  const reach = marks.map((effect) => {
    const on = subjectOf(effect) ?? 'self';
    if (on === 'self' && 'mark' in effect) return 1;
    const direct = listOf(compiler.ability.do).includes(effect) && typeof effect.phases === 'number';
    return direct ? compiler.most(on) * (Number(effect.phases) + 1) : MAX_SEATS;
  });
  return Math.min(
    MAX_SEATS,
    reach.reduce((sum, seats) => sum + seats, 0),
  );
}

function targetRule(code: string, compiler: PartCompiler): TargetRule | undefined {
  const { targets, oncePerTarget, notTwiceRunning, usesOnSelf } = compiler.ability;
  if (targets === undefined) return undefined;
  const rule = typeof targets === 'number' ? { min: targets } : targets;
  const { min = 1, maxConfined, state = 'living', orSelf = usesOnSelf !== undefined, repeats = false, only } = rule;
  const max = mostTargets(compiler.ability);
  const fits = only && compiler.repeated(MAX_SEATS).known(only);

  /** The seats that earlier uses, and the seat's other orders, have put out of reach. */
  function barred(situation: Situation): number[] {
    const { seat, phase, others } = situation;
    const earlier = usesOf(situation, code);
    const named = [...earlier, ...others.filter(({ ability }) => ability === code)].flatMap((use) => use.targets);
    const lately = earlier.filter((use) => use.phase >= phase.index - 2).flatMap((use) => use.targets);
    const self = usesOnSelf !== undefined && named.filter((one) => one === seat).length >= usesOnSelf;
    return [...(oncePerTarget ? named : notTwiceRunning ? lately : []), ...(self ? [seat] : [])];
  }

  return {
    min,
    max,
    maxConfined: maxConfined ?? max,
    repeats,
    options(situation) {
      const spent = oncePerTarget || notTwiceRunning || usesOnSelf ? barred(situation) : [];
      const options: number[] = [];
      for (const target of situation.seats) {
        const { number, alive } = target;
        if ((state !== 'any' && alive !== (state === 'living')) || (!orSelf && number === situation.seat)) continue;
        if (!spent.includes(number) && (fits?.(situation, target) ?? true)) options.push(number);
      }
      return options;
    },
  };
}

function roleRule(compiler: PartCompiler): RoleRule | undefined {
  const { roles } = compiler.ability;
  if (roles === undefined) return undefined;
  const { per = 'ORDER', optional = false, only = {} } = typeof roles === 'number' ? {} : roles;
  const options = [...compiler.ruleset.rolesByCode.values()].filter(compiler.ofRole(only));
  return { per, optional, options: ascending(options.map(({ code }) => code)) };
}

function usesInGame(compiler: PartCompiler): Ability['usesInGame'] {
  const { uses } = compiler.ability;
  if (typeof uses !== 'object') return uses === undefined ? undefined : () => uses;
  const counts = compiler.ofRole(uses.oneFor);
  const counted = new Set([...compiler.ruleset.rolesByCode.values()].filter(counts).map(({ code }) => code));
  return ({ rolesInPlay }) => (rolesInPlay ?? []).filter((role) => counted.has(role)).length;
}
