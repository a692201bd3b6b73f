import { type Count, FIGURES, type Statistic, type StatisticRow, type Traits } from '#projections/lists';
import type { Sql } from './sql.js';

/** Ended games: those of a series, or with none all, that ended `from` one instant and `before` another. */
export interface Period {
  readonly series?: string | null;
  readonly from?: number | null;
  readonly before?: number | null;
}

/** Which ended games to count. A flag that is false leaves such games out. */
export interface Scope extends Period {
  readonly ruleset?: string | null;
  readonly seats?: number | null;
  readonly arranged: boolean;
  readonly bots: boolean;
  readonly abandoned: boolean;
}

export const EARLIEST = Number.MIN_SAFE_INTEGER + 1;
export const LATEST = Number.MAX_SAFE_INTEGER;

const KEY = 'account, series, statistic, ruleset, row, seats, arranged, bots, abandoned';
const sumsBefore = (alias: string, time: string): string =>
  `CROSS JOIN @sums ${alias} ON ${alias}.counter = id
   AND ${alias}.at = (SELECT max(at) FROM @sums WHERE counter = id AND at < ${time})`;

/**
 * A counter for each row of each statistic and each kind of game, with its running sums at every time that it rose.
 * A period's figures are the difference of two sums, so they cost the same however many games there are.
 */
export class Totals {
  static readonly schema = `
    CREATE TABLE @counters (id INTEGER PRIMARY KEY, ${KEY}, UNIQUE (${KEY}));
    CREATE TABLE @sums (counter INTEGER, at INTEGER, a, b, c, PRIMARY KEY (counter, at)) WITHOUT ROWID;`;

  constructor(private readonly sql: Sql) {}

  /** With an account, its own record. */
  read(statistic: Statistic, scope: Scope, account = ''): StatisticRow[] {
    const { series, from, before, ruleset, seats, arranged, bots, abandoned } = scope;
    const rows = this.sql.rows<{ ruleset: string; row: string; figures: string }>(
      `SELECT ruleset, row, json_array(sum(late.a - early.a), sum(late.b - early.b), sum(late.c - early.c)) AS figures
       FROM @counters ${sumsBefore('early', '?1')} ${sumsBefore('late', '?2')}
       WHERE (account, series, statistic) = (?3, ?4, ?5) AND ${ruleset == null ? '?6 IS NULL' : 'ruleset = ?6'}
       AND seats = coalesce(?7, seats) AND arranged <= ?8 AND bots <= ?9 AND abandoned <= ?10
       GROUP BY ruleset, row HAVING sum(late.a - early.a) > 0 ORDER BY ruleset, row`,
      ...[from ?? EARLIEST, before ?? LATEST, account, series ?? '', statistic],
      ...[ruleset, seats, arranged, bots, abandoned],
    );
    return rows.map(({ ruleset, row, figures }) => {
      const values = this.sql.parse<number[]>(figures);
      const named = Object.fromEntries(FIGURES[statistic].map((name, i) => [name, values[i]]));
      return { ruleset, ...JSON.parse(row), ...named };
    });
  }

  add(series: string, at: number, traits: Traits, { account = '', statistic, row, figures }: Count): void {
    const { ruleset, seats, arranged, bots, abandoned } = traits;
    const id = this.counter(account, series, statistic, ruleset, JSON.stringify(row), seats, arranged, bots, abandoned);
    const [a, b = 0, c = 0] = figures;
    this.sql.run(
      `INSERT OR IGNORE INTO @sums SELECT ?1, ?2, a, b, c FROM @sums WHERE counter = ?1 AND at < ?2
       ORDER BY at DESC LIMIT 1`,
      ...[id, at],
    );
    // Nodes' clocks differ, so the log may hold a later end before this one.
    this.sql.run('UPDATE @sums SET a = a + ?, b = b + ?, c = c + ? WHERE counter = ? AND at >= ?', a, b, c, id, at);
  }

  private counter(...key: (string | number | boolean)[]): number {
    const values = `(${key.map(() => '?').join()})`;
    const [known] = this.sql.rows<{ id: number }>(`SELECT id FROM @counters WHERE (${KEY}) = ${values}`, ...key);
    if (known) return known.id;
    this.sql.run(`INSERT INTO @counters (${KEY}) VALUES ${values}`, ...key);
    this.sql.run('INSERT INTO @sums VALUES (last_insert_rowid(), ?, 0, 0, 0)', EARLIEST - 1);
    return this.counter(...key);
  }
}
