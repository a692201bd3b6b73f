import { DateTime } from 'luxon';
import type { Sql } from './sql.js';
import { EARLIEST, LATEST, type Period } from './totals.js';

export interface DayActivity {
  readonly day: string;
  readonly games: number;
  readonly players: number;
}

interface Day extends DayActivity {
  readonly start: number;
  readonly end: number;
}

/** Games and players by day. Different players cannot be summed, so a day is counted when first asked for, and kept. */
export class Activity {
  static readonly schema = `
    CREATE TABLE @ends (series TEXT, at INTEGER, id TEXT, players TEXT, PRIMARY KEY (series, at, id)) WITHOUT ROWID;
    CREATE TABLE @days (series, zone, start, "end", day, games, players, PRIMARY KEY (series, zone, start)) WITHOUT ROWID;
    CREATE INDEX @days_by_end ON @days (series, "end");`;

  constructor(private readonly sql: Sql) {}

  read(period: Period, zone: string): DayActivity[] {
    const [series, before] = [period.series ?? '', period.before ?? LATEST];
    let from = period.from ?? EARLIEST;
    const sql = 'SELECT * FROM @days WHERE series = ? AND zone = ? AND start >= ? AND "end" <= ?';
    const kept = new Map(this.sql.rows<Day>(sql, series, zone, from, before).map((day) => [day.start, day]));

    const nextDay = (): Day | undefined => {
      const first = this.firstEnd(series, from, before);
      if (first === null) return undefined;
      const time = DateTime.fromMillis(first, { zone });
      const [start, end] = [time.startOf('day').toMillis(), time.endOf('day').toMillis() + 1];
      if (kept.has(start)) return kept.get(start);
      const { games, players } = this.count(series, first, Math.min(end, before));
      const day = String(time.toISODate());
      if (from <= start && end <= before)
        this.sql.run('INSERT INTO @days VALUES (?, ?, ?, ?, ?, ?, ?)', series, zone, start, end, day, games, players);
      return { start, end, day, games, players };
    };

    const days: Day[] = [];
    for (let day; (day = kept.get(from) ?? nextDay()); from = day.end) days.push(day);
    return days;
  }

  add(series: string, at: number, id: string, players: readonly string[]): void {
    this.sql.run('INSERT INTO @ends VALUES (?, ?, ?, ?)', series, at, id, JSON.stringify(players));
    this.sql.run('DELETE FROM @days WHERE series = ?1 AND "end" > ?2 AND start <= ?2', series, at);
  }

  private firstEnd(series: string, from: number, before: number): number | null {
    const sql = 'SELECT min(at) AS at FROM @ends WHERE series = ? AND at >= ? AND at < ?';
    return this.sql.rows<{ at: number | null }>(sql, series, from, before)[0]?.at ?? null;
  }

  private count(series: string, from: number, before: number): Omit<DayActivity, 'day'> {
    const sql = `SELECT count(DISTINCT e.id) AS games, count(DISTINCT value) AS players
      FROM @ends e LEFT JOIN json_each(e.players) WHERE series = ? AND at >= ? AND at < ?`;
    return this.sql.rows<DayActivity>(sql, series, from, before)[0] as DayActivity;
  }
}
