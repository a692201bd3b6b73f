import { type Facts, roleOf, type Ruleset, seatAt } from '#domain';
import { endedAt, hasWon, type History, HISTORY_EVENTS, type Holder } from './history.js';

export const COUNTED_EVENTS = [...HISTORY_EVENTS, 'AbilityUsed'] as const satisfies readonly (keyof Facts)[];

/** What each kind of statistic is kept by, and the figures that it sums. */
export interface Statistics {
  role: [{ role: string }, 'played' | 'won' | 'left'];
  faction: [{ faction: string }, 'played' | 'won'];
  ability: [{ ability: string }, 'uses' | 'games'];
  outcome: [{ outcome: string }, 'games' | 'phases' | 'minutes'];
  death: [{ role: string; phase: number; causes: readonly string[] }, 'deaths'];
  duration: [{ fromMinutes: number; toMinutes: number | null }, 'games'];
}

export type Statistic = keyof Statistics;
/** A ruleset's id, with the fields and figures of one of `Statistics`. */
export type StatisticRow = Readonly<Record<string, unknown>>;

export const FIGURES: { readonly [S in Statistic]: readonly Statistics[S][1][] } = {
  role: ['played', 'won', 'left'],
  faction: ['played', 'won'],
  ability: ['uses', 'games'],
  outcome: ['games', 'phases', 'minutes'],
  death: ['deaths'],
  duration: ['games'],
};

/** Something that an ended game adds to one row of a statistic. */
export interface Count {
  readonly statistic: Statistic;
  /** Whose record it is part of. None: everybody's statistics. */
  readonly account?: string;
  readonly row: object;
  /** In the order of `FIGURES`. */
  readonly figures: readonly number[];
}

/** What statistics can be narrowed by. */
export interface Traits {
  readonly ruleset: string;
  readonly seats: number;
  readonly arranged: boolean;
  readonly bots: boolean;
  readonly abandoned: boolean;
}

/** Where the ranges of games' lengths begin: up to a day, a week and a month. */
const MINUTES = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 240, 1440, 10_080, 43_200];

export const traitsOf = ({ game: { header, seats, ending }, beganWithBots }: History): Traits => ({
  ruleset: header.ruleset,
  seats: seats.length,
  arranged: header.arranged,
  bots: beganWithBots || seats.some(({ account }) => account === null),
  abandoned: ending?.outcome === 'ABANDONED',
});

/** The players in whose records and ratings a game counts (H13). */
export const recordedPlayers = ({ holders }: History): Holder[] => holders.filter(({ substituted }) => !substituted);

/** For a game that was dealt and has ended. A row may come more than once. */
export function countsOf(ruleset: Ruleset, history: History): Count[] {
  const { game, dealt, deaths, startedAt } = history;
  const { seats, ending, phase } = game;
  const players = recordedPlayers(history);
  const isWinner = (seat: number): boolean => hasWon(game, { seat, left: false });
  const factionOf = (role: string): string => roleOf(ruleset, role).faction;
  // A win is the faction's by the role that a seat ended with (H13).
  const winningFactions = seats.filter(({ number }) => isWinner(number)).map(({ role }) => factionOf(role));
  const factions = new Set([...dealt, ...seats.map(({ role }) => role)].map(factionOf));
  const uses = seats.flatMap(({ spent }) => spent.map(({ ability }) => ability));
  // In sixty-fourths, which floating point sums exactly in any order.
  const minutes = Math.max(0, Math.floor(((Number(endedAt(game)) - Number(startedAt)) / 60_000) * 64) / 64);
  const range = MINUTES.findLastIndex((from) => from <= minutes);

  return [
    count('outcome', { outcome: String(ending?.outcome) }, 1, phase.index - 1, minutes),
    count('duration', { fromMinutes: Number(MINUTES[range]), toMinutes: MINUTES[range + 1] ?? null }, 1),
    ...dealt.map((role, i) =>
      count(
        'role',
        { role },
        1,
        isWinner(i + 1),
        players.some(({ seat, left }) => seat === i + 1 && left),
      ),
    ),
    ...[...factions].map((faction) => count('faction', { faction }, 1, winningFactions.includes(faction))),
    ...[...new Set(uses)].map((ability) =>
      count('ability', { ability }, uses.filter((used) => used === ability).length, 1),
    ),
    ...deaths.map(({ seat, phase, causes }) => count('death', { role: seatAt(dealt, seat), phase, causes }, 1)),
    ...players.map((player) => ({
      ...count('role', { role: seatAt(dealt, player.seat) }, 1, hasWon(game, player), player.left),
      account: player.account,
    })),
  ];
}

const count = <S extends Statistic>(statistic: S, row: Statistics[S][0], ...figures: (number | boolean)[]): Count => ({
  statistic,
  row,
  figures: figures.map(Number),
});
