import { type GameEvent, living, numbersOf, roleOf, seatAt, type Team } from '#domain';
import { type Optional, type Phrase, phrase } from '#words';
import { victoryText, winningTeam } from '../words/victory.js';
import type { Context } from './context.js';
import { standingOrders } from './orders.js';
import { type NewStep, step, type StepMakers } from './step.js';
import { standingBallots } from './votes.js';

/** A role's own way to win explains its seat's victory, unless the seat won as a side by itself or with its team. */
function whyWon(winners: readonly number[], roles: readonly string[], { story, before, words }: Context): Phrase[] {
  const wonAsTeam = winningTeam(story.ruleset, winners, roles);
  const alive = numbersOf(living(before));
  const reasons = new Map<Team | number, Phrase>();
  for (const seat of winners) {
    const { team, wins } = roleOf(story.ruleset, seatAt(roles, seat));
    const isLastAlive = alive.length === 1 && alive[0] === seat && team.hostile;
    if (wins && team !== wonAsTeam && !isLastAlive) {
      reasons.set(
        seat,
        wins.says ? words.filled(wins.says, { actor: seat }) : phrase('audit.end.ownGoal', { name: words.name(seat) }),
      );
    } else if (team.wins !== 'never') {
      reasons.set(team, team.says ? words.filled(team.says, {}) : phrase(`audit.end.${team.wins}`));
    }
  }
  return [...reasons.values()];
}

function outcomeOf({ rule, outcome, winners }: GameEvent<'GameEnded'>, context: Context): Optional<Phrase>[] {
  const roles = context.before.seats.map(({ role }) => role);
  if (outcome === 'WON') return [victoryText(winners, roles, context.plain), ...whyWon(winners, roles, context)];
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
