import type { Action } from '../engine/action.js';
import type { Resolution } from '../engine/resolution.js';
import { markBehind, type Program, type Run } from '../engine/stages.js';
import { allOf, negated } from '../primitives/conditions/logic.js';
import type {
  Apply,
  Condition,
  Effect,
  EffectDefinition,
  Effects,
  RoleTest,
  Select,
  Who,
} from '../primitives/primitive.js';
import type { Time } from '../table/ruleset.js';
import type { PartCompiler } from './compiler.js';
import { primitiveOf, subjectOf, type TopEffect } from './parts.js';
import { listOf } from './terms.js';

function inTurn(runs: readonly Run[]): Run | undefined {
  if (runs.length < 2) return runs[0];
  return (phase, action) => {
    for (const run of runs) run(phase, action);
  };
}

const firstTargetOrSelf: Select = (_, { targets, self }) => [targets[0] ?? self];

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** A draw of one lot among as few as will do: 25% is lot 1 of 4. */
function isLucky({ draft }: Resolution, action: Action, seat: number, percent: number, place: string): boolean {
  const lot = greatestDivisor(100, percent);
  const lots = Array.from({ length: 100 / lot }, (_, i) => i + 1);
  // An effect can come to one seat again for each target in turn, and each time needs a draw of its own.
  const [target = seat] = action.targets;
  const purpose = target === seat ? `chance ${place}` : `chance ${place} for ${target}`;
  const [drawn = 0] = draft.draw({ ...action, about: seat }, purpose, lots, 1);
  return drawn <= percent / lot;
}

/** `place` tells the effect from the ability's others, so that no two draws have one label. */
function compileEffect(effect: EffectDefinition, place: string, compiler: PartCompiler): Run {
  const { chance, pick, once, rule } = effect;
  const primitive = primitiveOf(effect);
  const who = subjectOf(effect);
  const select = who ? compiler.select(who) : firstTargetOrSelf;
  const each = compiler.repeated(who ? compiler.most(who) : 1);
  const test = effect.if && each.test(effect.if);
  const falls = pick ? compiler.repeated(Math.min(pick, who ? compiler.most(who) : 1)) : each;
  each.charge('events', chance ? 1 : 0);
  falls.charge('events', primitive ? (primitive.events ?? 1) : 0);

  const branch = (effects: Effects | undefined, side: string, inner: PartCompiler): Apply | undefined => {
    const run = inTurn(listOf(effects).map((one, i) => compileEffect(one, `${place}.${side}.${i}`, inner)));
    if (!run || !who) return run;
    return (phase, action, seats) => seats.forEach((seat) => run(phase, { ...action, targets: [seat] }));
  };
  const apply = primitive && who ? primitive.compile(effect as never, falls, who) : branch(effect.then, 'then', falls);
  const otherwise = branch(effect.else, 'else', each);

  return (phase, given) => {
    if (!phase.sizeLimit.allowsMore()) return;
    const action = rule === undefined ? given : { ...given, rule };
    let asked = select(phase, action);
    if (once) asked = asked.filter((seat) => phase.isFirst('once', action.ability, place, seat));
    let seats = test ? asked.filter((seat) => test(phase, action, seat)) : asked;
    if (chance) seats = seats.filter((seat) => isLucky(phase, action, seat, chance, place));
    if (pick) seats = phase.draft.draw({ ...action, about: action.targets[0] }, `pick ${place}`, seats, pick);
    if (seats.length > 0) apply?.(phase, action, seats);
    if (!otherwise || seats.length === asked.length) return;
    otherwise(
      phase,
      action,
      asked.filter((seat) => !seats.includes(seat)),
    );
  };
}

const whenExpiring =
  (run: Run): Run =>
  (phase, action) => {
    if (markBehind(phase, action)?.until === phase.start.phase.index) run(phase, action);
  };

export function compileProgram(
  effects: readonly TopEffect[],
  stages: Readonly<Record<Time, readonly string[]>>,
  compiler: PartCompiler,
): Program {
  const compiled = effects.map(({ effect, path, stage, times }) => {
    const run = compileEffect(effect, path.join('.'), compiler);
    return { stage, times, dies: effect.when === 'dies', run: effect.when === 'expires' ? whenExpiring(run) : run };
  });
  const runOf = (wanted: (one: (typeof compiled)[number]) => boolean): Run | undefined =>
    inTurn(compiled.filter(wanted).map(({ run }) => run));
  const staged = (time: Time): (Run | undefined)[] =>
    stages[time].map((name) => runOf(({ stage, times, dies }) => stage === name && times.includes(time) && !dies));
  return {
    NIGHT: staged('NIGHT'),
    DAY: staged('DAY'),
    atOnce: runOf(({ stage }) => stage === undefined),
    dies: runOf(({ dies }) => dies),
  };
}

/** What the branches around an effect have settled. */
interface Around {
  readonly target: Who;
  readonly ofTarget: readonly RoleTest[];
  readonly conditions: readonly Condition[];
  readonly certain: boolean;
}

/** The primitives in an effect, as data. */
export function describeEffect({ effect: top, part }: TopEffect, compiler: PartCompiler): Effect[] {
  function describe(effect: EffectDefinition, around: Around): Effect[] {
    const primitive = primitiveOf(effect);
    const who = subjectOf(effect) ?? 'target';
    const on = who === 'target' ? around.target : who;
    const inherited = who === 'target' ? around.ofTarget : typeof who === 'string' ? [] : [compiler.ofRole(who)];
    const own = allOf([compiler.ofRole(effect.if ?? {}), () => (effect.chance || effect.pick ? undefined : true)]);
    const certain = around.certain && !effect.if && !effect.chance && !effect.pick;
    const conditions = [...around.conditions, ...(effect.if ? [effect.if] : [])];
    if (!primitive) {
      const side = (effects: Effects | undefined, test: RoleTest, conditions: readonly Condition[]): Effect[] =>
        listOf(effects).flatMap((one) =>
          describe(one, { target: on, ofTarget: [...inherited, test], conditions, certain }),
        );
      const otherwise =
        effect.if && !effect.chance && !effect.pick ? [...around.conditions, { not: effect.if }] : around.conditions;
      return [...side(effect.then, own, conditions), ...side(effect.else, negated(own), otherwise)];
    }
    const { name, purpose } = primitive;
    const evidence = primitive.evidence?.(effect as never, compiler);
    const appliesTo = allOf([...inherited, own]);
    return [
      { primitive: name, purpose, part, when: top.when, on, options: effect, conditions, certain, appliesTo, evidence },
    ];
  }
  return describe(top, { target: 'target', ofTarget: [], conditions: [], certain: true });
}
