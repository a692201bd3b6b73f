import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import { moderates, requireHost, requireLivingSeat, requireModerator, requireRunning } from './guards.js';
import { endPhaseIfSettled, pauseClock } from './phases.js';
import { illegal } from './refusal.js';
import type { Game } from './state.js';
import { requireTableRule } from './table-rules.js';
import { LONGEST_PHASE_SECONDS, MINUTE, scheduledEnd, SECOND } from './time.js';
import type { Pause } from './vocabulary.js';

const SHORTEST_WARNING = 2 * MINUTE;

export interface TimeRange {
  readonly earliest: number;
  readonly latest: number;
}

/** The deadline that a phase would have, if its pause ended at `at`. Under a schedule it does not slide. */
function deadlineAfter({ header }: Game, { since, endsAt }: Pause, at: number): number | null {
  return endsAt === null || header.settings.schedule ? endsAt : endsAt + at - since;
}

const deadlineAt = (game: Game, at: number): number | null =>
  game.pause ? deadlineAfter(game, game.pause, at) : game.phase.endsAt;

/** The deadlines that the host may set at `at` (H2). None, once a seated host has used its extension. */
export function deadlineRange(game: Game, at: number): TimeRange | null {
  const latest = at + LONGEST_PHASE_SECONDS * SECOND;
  if (game.header.moderated) return { earliest: at + 1, latest };
  const deadline = deadlineAt(game, at);
  const { beganAt, firstDeadline, extended } = game.clock;
  if (deadline === null || firstDeadline === null) return { earliest: at + SHORTEST_WARNING, latest };
  // A scheduled deadline can pass during a pause.
  const from = Math.max(deadline, at);
  return extended ? null : { earliest: from + 1, latest: from + firstDeadline - beganAt };
}

export function setDeadline(draft: Draft, { by, endsAt }: Command<'setDeadline'>): void {
  const { game, at } = draft;
  requireHost(game, by);
  requireTableRule(game, 'clockControl', 'H2');
  requireRunning(game);
  const deadline = deadlineAt(game, at);
  if (endsAt === deadline) return;

  const extending = !moderates(game, by) && deadline !== null;
  const range = deadlineRange(game, at);
  if (endsAt === null) {
    if (extending) throw illegal('H2', 'hosting.deadlineStays');
  } else if (!range) {
    throw illegal('H2', 'hosting.extendedAlready');
  } else if (endsAt < range.earliest || endsAt > range.latest) {
    if (extending) throw illegal('H2', 'hosting.extensionOutOfRange');
    throw illegal('H2', game.header.moderated ? 'hosting.deadlineOutOfRange' : 'hosting.firstDeadlineOutOfRange');
  }
  const clock = game.pause ? { endsAt: null, pause: { since: at, endsAt } } : { endsAt, pause: null };
  draft.emit('ClockChanged', 'H2', { change: extending ? 'EXTENDED' : 'SET', ...clock });
  endPhaseIfSettled(draft);
}

export function pause(draft: Draft, { by }: Command<'pause'>): void {
  const { game } = draft;
  requireHost(game, by);
  requireTableRule(game, 'clockControl', 'H2');
  requireRunning(game);
  if (game.pause) return;
  if (!game.header.moderated && game.clock.paused) throw illegal('H2', 'hosting.pausedAlready');
  pauseClock(draft, 'H2');
}

export function resume(draft: Draft, { by }: Command<'resume'>): void {
  const { game, at } = draft;
  if (game.header.moderated) requireModerator(game, by);
  else requireLivingSeat(game, by);
  requireTableRule(game, 'clockControl', 'H2');
  requireRunning(game);
  if (!game.pause) return;

  let endsAt = deadlineAfter(game, game.pause, at);
  if (endsAt !== null && game.header.settings.schedule) endsAt = Math.max(endsAt, scheduledEnd(draft, game.phase.kind));
  draft.emit('ClockChanged', 'H2', { change: 'RESUMED', endsAt, pause: null });
  endPhaseIfSettled(draft);
}
