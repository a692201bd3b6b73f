import type { Draft } from './draft.js';
import { illegal } from './refusal.js';
import type { Game } from './state.js';
import { DAY_SECONDS, tableRulesOf } from './table-rules.js';
import type { PhaseKind, Settings } from './vocabulary.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const CHAT_AFTER_GAME_MS = 15 * MINUTE;
export const LONGEST_PHASE_SECONDS = 14 * DAY_SECONDS;
/** How far the clocks of two nodes may differ. One that goes back further has been put right. */
export const CLOCK_SKEW_MS = 5 * SECOND;
/** No game is abandoned sooner than this after its creation. */
export const SHORTEST_PATIENCE_MS = DAY_SECONDS * SECOND;

const secondsOf = (settings: Settings, kind: PhaseKind): number =>
  kind === 'NIGHT' ? settings.nightSeconds : settings.daySeconds;

/** Whether readiness ends a phase that has a deadline (H1). */
export const endsEarly = ({ endEarly, schedule }: Settings): boolean => endEarly ?? schedule === undefined;

/** The rules know no time zones, which change, so a scheduled deadline comes with the command (H1). */
export function scheduledEnd({ game, at, deadlines }: Draft, kind: PhaseKind): number {
  const endsAt = kind === 'NIGHT' ? deadlines?.dawn : deadlines?.dusk;
  if (endsAt === undefined || endsAt <= at || endsAt < at + secondsOf(game.header.settings, kind) * SECOND) {
    throw illegal('H1', 'hosting.unscheduled');
  }
  return endsAt;
}

/** The deadline of a phase that begins now. */
export function deadlineOf(draft: Draft, kind: PhaseKind): number | null {
  const { settings } = draft.game.header;
  if (settings.schedule) return scheduledEnd(draft, kind);
  const seconds = secondsOf(settings, kind);
  return seconds === 0 ? null : draft.at + seconds * SECOND;
}

/** When a game is abandoned if no command comes (T14, H3). */
export function abandonedAt(game: Game): number {
  const { header, phase, seats, activeAt } = game;
  const rules = tableRulesOf(game);
  if (phase.endsAt !== null && rules.waitsForDeadline) return Infinity;
  const isShort =
    !header.moderated &&
    ((header.listed && phase.kind === 'LOBBY') || seats.filter(({ account }) => account !== null).length === 1);
  return activeAt + (isShort ? rules.shortPatienceSeconds : rules.patienceSeconds) * SECOND;
}

/** The deadline of a phase that began under a fast clock, once that is put right: the time left stays the same. */
export function correctedDeadline({ phase, clock, lastCommandAt, header }: Game, at: number): number | undefined {
  const wasFast = Math.min(clock.beganAt, lastCommandAt) > at + CLOCK_SKEW_MS;
  return wasFast && phase.endsAt !== null && !header.settings.schedule ? phase.endsAt - lastCommandAt + at : undefined;
}

/** When the clock next has something to do; never, once the game is over. */
export const dueAt = (game: Game): number =>
  game.ending ? Infinity : Math.min(game.phase.endsAt ?? Infinity, game.hostPassesAt ?? Infinity, abandonedAt(game));
