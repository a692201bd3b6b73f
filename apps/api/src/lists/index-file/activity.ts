import { DateTime } from 'luxon';
import type { Sql } from './sql.js';
import { EARLIEST, LATEST, type Period } from './totals.js';

interface Figures {
  readonly games: number;
  readonly players: number;
}

export interface DayActivity extends Figures {
  readonly day: string;
}

/** Games and players by day. Different players cannot be summed, so a day is counted when first asked for, and kept. */
export class Activity {
  static readonly schema = `
    CREATE TABLE @ends (series TEXT, at INTEGER, id TEXT, players TEXT, PRIMARY KEY (series, at, id)) WITHOUT ROWID;
    CREATE TABLE @days (
      series TEXT, before INTEGER, start INTEGER, games, players, PRIMARY KEY (series, before, start)) WITHOUT ROWID;`;

  constructor(private readonly sql: Sql) {}

  read(period: Period, zone: string): DayActivity[] {
    const series = period.series ?? '';
    const before = period.before ?? LATEST;
    const days: DayActivity[] = [];
    for (let from = period.from ?? EARLIEST, next; (next = this.firstEnd(series, from, before)) !== null;) {
      const day = DateTime.fromMillis(next, { zone });
      const [start, end] = [day.startOf('day').toMillis(), day.endOf('day').toMillis() + 1];
      const figures =
        from <= start && end <= before
          ? this.wholeDay(series, start, end)
          : this.count(series, next, Math.min(end, before));
      days.push({ day: String(day.toISODate()), ...figures });
      from = end;
    }
    return days;
  }

  add(series: string, at: number, id: string, players: readonly string[]): void {
    this.sql.run('INSERT INTO @ends VALUES (?, ?, ?, ?)', series, at, id, JSON.stringify(players));
    this.sql.run('DELETE FROM @days WHERE series = ?1 AND before > ?2 AND start <= ?2', series, at);
  }

  private firstEnd(series: string, from: number, before: number): number | null {
    const sql = 'SELECT min(at) AS at FROM @ends WHERE series = ? AND at >= ? AND at < ?';
    return this.sql.rows<{ at: number | null }>(sql, series, from, before)[0]?.at ?? null;
  }

  private wholeDay(series: string, start: number, before: number): Figures {
    const sql = 'SELECT games, players FROM @days WHERE (series, before, start) = (?, ?, ?)';
    const [kept] = this.sql.rows<Figures>(sql, series, before, start);
    if (kept) return kept;
    const figures = this.count(series, start, before);
    this.sql.run('INSERT INTO @days VALUES (?, ?, ?, ?, ?)', series, before, start, figures.games, figures.players);
    return figures;
  }

  private count(series: string, from: number, before: number): Figures {
    const sql = `SELECT count(DISTINCT e.id) AS games, count(DISTINCT value) AS players
      FROM @ends e LEFT JOIN json_each(e.players) WHERE series = ? AND at >= ? AND at < ?`;
    return this.sql.rows<Figures>(sql, series, from, before)[0] as Figures;
  }
}
