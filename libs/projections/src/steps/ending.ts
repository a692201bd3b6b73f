import { type GameEvent, living, numbersOf, roleOf } from '#domain';
import { type Optional, type Phrase, phrase } from '#words';
import type { Context } from './context.js';
import { standingOrders } from './orders.js';
import { type NewStep, step, type StepMakers } from './step.js';
import { standingBallots } from './votes.js';

function whyWon(winners: readonly number[], context: Context): Optional<Phrase>[] {
  const { story, before, words } = context;
  const sides = winners.map((winner) => {
    const { role } = context.seat(winner);
    const { faction } = roleOf(story.ruleset, role);
    return faction === 'NEUTRAL' ? role : faction;
  });
  const alone = living(before).length === 1 && String(numbersOf(living(before))) === String(winners);
  return alone ? [phrase('audit.end.lastAlive')] : [...new Set(sides)].map((side) => words.saying(side, 'wins'));
}

function outcomeOf({ rule, outcome, winners }: GameEvent<'GameEnded'>, context: Context): Optional<Phrase>[] {
  const roles = context.before.seats.map(({ role }) => role);
  if (outcome === 'WON') return [context.plain.victory(winners, roles), ...whyWon(winners, context)];
  if (outcome !== 'ABANDONED') return [phrase(`notices.end.${outcome}`)];
  if (rule === 'H4') return [phrase('hosting.audit.endedByModerator')];
  if (rule === 'T19') return [phrase('audit.end.byAdmin')];
  return [phrase(context.has('PhaseEnded') ? 'audit.end.allLeft' : 'audit.end.deserted')];
}

function gameEnded(event: GameEvent<'GameEnded'>, context: Context): NewStep[] {
  const { before, words } = context;
  const alive = before.phase.index === 0 ? [] : numbersOf(living(before));
  const unresolved = context.has('PhaseEnded')
    ? []
    : [...standingOrders(context, phrase('audit.order.unresolved')), ...standingBallots(context)];
  return [
    ...unresolved,
    step(
      event.rule,
      null,
      event.winners,
      ...outcomeOf(event, context),
      alive.length > 0 && phrase('audit.end.alive', { names: words.names(alive) }),
    ),
  ];
}

export const ENDING = { GameEnded: gameEnded } satisfies Partial<StepMakers>;
