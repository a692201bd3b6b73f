import type { Draft } from '../table/draft.js';
import { abilityOf, roleOf, type Time } from '../table/ruleset.js';
import type { Mark, Seat } from '../table/state.js';
import { type Action, unaskedAction } from './action.js';
import { Resolution } from './resolution.js';

export type Run = (phase: Resolution, action: Action) => void;

/** Some effects, compiled: what runs in each stage, by the stage's index, and what runs outside the stages. */
export interface Program extends Readonly<Record<Time, readonly (Run | undefined)[]>> {
  /** For an instant ability, when it is used. For a passive, at the deal. */
  readonly atOnce: Run | undefined;
  /** When its seat is about to die. */
  readonly dies: Run | undefined;
}

export interface Stage {
  readonly name: string;
  /** What the table itself does in it. */
  readonly step: ((phase: Resolution) => void) | undefined;
}

const BLOCK_RULING = { rule: 'H8', actor: null, ability: 'ruling' };

type Task = readonly [Program, Action];

/** Ends a phase. A stage runs the orders' effects, then the marks', then the passives', and last its own step. */
export function resolvePhase(draft: Draft): void {
  const phase = new Resolution(draft);
  const { orders, time } = phase;
  const stages = draft.ruleset.stages[time];
  const marks: Task[] = [];
  const passives: Task[] = [];
  for (const seat of phase.start.seats) {
    if (!seat.alive) continue;
    for (const mark of seat.marks) marks.push(markTask(draft, seat, mark));
    passives.push(...passiveTasks(draft, seat));
  }

  orders.collect();
  if (!stages.some(({ name }) => name === 'spend')) orders.spend();
  for (const { number, rulings } of phase.start.seats) {
    if (!rulings.includes('BLOCK')) continue;
    orders.spend(number);
    orders.block(BLOCK_RULING, number);
  }
  stages.forEach(({ step }, stage) => {
    phase.stage = stage;
    orders.stopFutile();
    // An order that is stopped in its own stage still acts, since within a stage everything happens at once.
    for (const play of orders.standing) play.used.order[time][stage]?.(phase, play);
    for (const [program, action] of marks) {
      const run = program[time][stage];
      if (run && markBehind(phase, action)) run(phase, action);
    }
    for (const [program, action] of passives) program[time][stage]?.(phase, action);
    step?.(phase);
  });
}

/** Runs what waits for a seat's death: its orders, the marks on it, those of this phase too, and its passives. */
export function runLastActs(phase: Resolution, number: number): void {
  const { draft, orders } = phase;
  const seat = phase.seat(number);
  for (const play of orders.of(number)) play.used.order.dies?.(phase, play);
  const tasks = [...seat.marks.map((mark) => markTask(draft, seat, mark)), ...passiveTasks(draft, seat)];
  for (const [program, action] of tasks) program.dies?.(phase, action);
}

export function runDealPassives(draft: Draft): void {
  const phase = new Resolution(draft);
  for (const seat of phase.start.seats) {
    for (const [program, action] of passiveTasks(draft, seat)) program.atOnce?.(phase, action);
  }
}

/** The mark that an action of `whileMarked` comes from, unless it has been lifted. */
export const markBehind = (phase: Resolution, { actor, ability, targets }: Action): Mark | undefined =>
  phase.seat(targets[0] ?? 0).marks.find((mark) => mark.ability === ability && mark.actor === actor);

function markTask({ ruleset }: Draft, { number }: Seat, { actor, ability, partner }: Mark): Task {
  const marking = abilityOf(ruleset, ability);
  const action = unaskedAction(actor ?? number, marking, [number], partner ?? null);
  return [marking.whileMarked, actor === null ? { ...action, actor } : action];
}

const passiveTasks = ({ ruleset }: Draft, { number, role }: Seat): Task[] =>
  roleOf(ruleset, role).passives.map((ability) => [ability.passive, unaskedAction(number, ability)]);
