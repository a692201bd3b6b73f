import type { SeriesEvent } from '../../games/series-events.js';
import type { Sql } from './sql.js';
import type { Entrant, Standing } from './standings.js';

/** Who organises each series, and the results that its standings follow from. */
export class SeriesResults {
  static readonly schema = `
    CREATE TABLE @organisers (account TEXT, series TEXT, at INTEGER, PRIMARY KEY (account, series)) WITHOUT ROWID;
    CREATE TABLE @results (series TEXT, at INTEGER, id TEXT, entrants TEXT, PRIMARY KEY (series, at, id)) WITHOUT ROWID;
    CREATE TABLE @struck (series TEXT, id TEXT, PRIMARY KEY (series, id)) WITHOUT ROWID;
    CREATE TABLE @standings (series TEXT PRIMARY KEY, standings TEXT);`;

  constructor(private readonly sql: Sql) {}

  /** Newest first. */
  organisedBy(account: string, limit: number): string[] {
    const sql = 'SELECT series FROM @organisers WHERE account = ? ORDER BY at DESC, series LIMIT ?';
    return this.sql.rows<{ series: string }>(sql, account, limit).map(({ series }) => series);
  }

  /** Worked out when first asked for after a change. */
  async standings(series: string, limit: number): Promise<Standing[]> {
    // The ratings' library is slow to load, and most servers have no series.
    const { standingsOf } = await import('./standings.js');
    const [kept] = this.sql.rows<{ standings: string }>('SELECT standings FROM @standings WHERE series = ?', series);
    if (kept) return this.sql.parse<Standing[]>(kept.standings).slice(0, limit);
    const results = this.sql.rows<{ entrants: string }>(
      `SELECT entrants FROM @results WHERE series = ?1 AND id NOT IN (SELECT id FROM @struck WHERE series = ?1)
       ORDER BY at, id`,
      series,
    );
    const standings = standingsOf(results.map(({ entrants }) => this.sql.parse<Entrant[]>(entrants)));
    this.sql.run('INSERT INTO @standings VALUES (?, ?)', series, JSON.stringify(standings));
    return standings.slice(0, limit);
  }

  add(series: string, at: number, id: string, entrants: readonly Entrant[]): void {
    this.sql.run('INSERT INTO @results VALUES (?, ?, ?, ?)', series, at, id, JSON.stringify(entrants));
    this.outdate(series);
  }

  apply(series: string, event: SeriesEvent): void {
    if (event.type === 'GameStruck') {
      const sql = event.struck
        ? 'REPLACE INTO @struck VALUES (?, ?)'
        : 'DELETE FROM @struck WHERE (series, id) = (?, ?)';
      this.sql.run(sql, series, event.game);
      this.outdate(series);
    } else if (event.type === 'SeriesFounded' || event.organiser) {
      this.sql.run('REPLACE INTO @organisers VALUES (?, ?, ?)', event.account, series, event.at);
    } else {
      this.sql.run('DELETE FROM @organisers WHERE (account, series) = (?, ?)', event.account, series);
    }
  }

  private outdate(series: string): void {
    this.sql.run('DELETE FROM @standings WHERE series = ?', series);
  }
}
