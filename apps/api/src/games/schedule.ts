import { DateTime, IANAZone } from 'luxon';
import type { Command, Game, Schedule } from '#domain';
import { ApiError } from '../errors.js';
import type { ScheduleInput } from '../schema.generated.js';

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
const CLOCK_TIME = /^([01]?\d|2[0-3]):[0-5]\d$/;

/** The commands that can begin a phase, or restart its clock. */
const TIMED = new Set<Command['type']>([
  'startGame',
  'advancePhase',
  'expire',
  'ready',
  'vote',
  'leaveGame',
  'setDeadline',
  'resume',
]);

function clockTime(typed: string): string {
  const time = typed.trim();
  if (!CLOCK_TIME.test(time)) throw new ApiError('BAD_USER_INPUT', 'hosting.badClockTime', { time });
  return time.padStart(5, '0');
}

export function checkedZone(typed: string): string {
  const timeZone = typed.trim();
  if (!IANAZone.isValidZone(timeZone)) throw new ApiError('BAD_USER_INPUT', 'hosting.unknownTimeZone', { timeZone });
  return timeZone;
}

export function scheduleFrom(input: ScheduleInput): Schedule {
  const timeZone = checkedZone(input.timeZone);
  const chosen = input.weekdays ?? EVERY_DAY;
  if (chosen.length === 0 || chosen.some((day) => !EVERY_DAY.includes(day))) {
    throw new ApiError('BAD_USER_INPUT', 'hosting.badWeekdays');
  }
  const weekdays = EVERY_DAY.filter((day) => chosen.includes(day));
  return { timeZone, dawn: clockTime(input.dawn), dusk: clockTime(input.dusk), weekdays };
}

/** The first moment, from `earliest` on, at which the schedule's clock reads `time` on one of its weekdays (H1). */
function findNext({ timeZone, weekdays }: Schedule, time: string, earliest: number): number {
  // Luxon keeps each zone by its name, so all spellings of one share an entry.
  const zone = timeZone.toLowerCase();
  const today = DateTime.fromMillis(earliest, { zone }).setZone('utc', { keepLocalTime: true });
  // From yesterday, since a time that the clock skips just before midnight falls on the next day.
  for (let day = today.minus({ days: 1 }); ; day = day.plus({ days: 1 })) {
    if (!weekdays.includes(day.weekday)) continue;
    const readings = DateTime.fromISO(`${day.toISODate()}T${time}`, { zone }).getPossibleOffsets();
    const first = Math.min(...readings.map((reading) => reading.toMillis()));
    if (first >= earliest) return first;
  }
}

/** Zones are slow to ask, and an answer holds until its moment has come. */
const answers = new WeakMap<Schedule, Record<string, { from: number; next: number }>>();

function nextOnSchedule(schedule: Schedule, part: 'dawn' | 'dusk', from: number): number {
  const known = answers.get(schedule)?.[part];
  if (known && known.from <= from && from <= known.next) return known.next;
  const next = findNext(schedule, schedule[part], from);
  answers.set(schedule, { ...answers.get(schedule), [part]: { from, next } });
  return next;
}

/** Gives a command the deadlines that the game's schedule has for a phase that begins at `at`. */
export function withDeadlines(game: Game | undefined, command: Command, at: number): Command {
  const settings = game?.header.settings;
  if (!settings?.schedule || !TIMED.has(command.type)) return command;
  const { schedule, nightSeconds, daySeconds } = settings;
  // A phase that begins at the very moment of its deadline lasts until the next.
  const next = (part: 'dawn' | 'dusk', seconds: number): number =>
    nextOnSchedule(schedule, part, at + (seconds * 1000 || 1));
  return { ...command, deadlines: { dawn: next('dawn', nightSeconds), dusk: next('dusk', daySeconds) } };
}
