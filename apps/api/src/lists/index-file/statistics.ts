import { rulesetOf } from '#domain';
import { talliesOf, type Tally, traitsOf } from '#projections';
import { type Followed, Projection } from './projection.js';

/** Which ended games to count. A flag that is false leaves such games out. */
export interface Scope {
  readonly ruleset?: string | null;
  readonly seats?: number | null;
  readonly arranged: boolean;
  readonly bots: boolean;
  readonly abandoned: boolean;
}

export interface Total extends Pick<Tally, 'code' | 'count' | 'hits'> {
  readonly ruleset: string;
}

/** Running totals over ended games, so that reading them costs the same however many there are. */
export class StatisticsProjection extends Projection<never> {
  protected readonly schema = `
    CREATE TABLE @totals (
      account TEXT, kind TEXT, ruleset TEXT, code TEXT, seats INTEGER, arranged INTEGER, bots INTEGER, abandoned INTEGER,
      count INTEGER, hits INTEGER,
      PRIMARY KEY (account, kind, ruleset, code, seats, arranged, bots, abandoned)) WITHOUT ROWID;`;

  totals(kind: Tally['kind'], { ruleset, seats, arranged, bots, abandoned }: Scope, account = ''): Total[] {
    return this.sql.rows<Total>(
      `SELECT ruleset, code, sum(count) AS count, sum(hits) AS hits FROM @totals
       WHERE account = ? AND kind = ? AND ruleset = coalesce(?, ruleset) AND seats = coalesce(?, seats)
       AND arranged <= ? AND bots <= ? AND abandoned <= ? GROUP BY ruleset, code ORDER BY ruleset, code`,
      ...[account, kind, ruleset, seats, arranged, bots, abandoned],
    );
  }

  protected write(_: Followed | undefined, { game }: Followed): never[] {
    const { ruleset, seats, arranged, bots, abandoned } = traitsOf(game);
    for (const { account, kind, code, count, hits } of talliesOf(rulesetOf(game.header.ruleset), game)) {
      this.sql.run(
        `INSERT INTO @totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET count = count + excluded.count, hits = hits + excluded.hits`,
        ...[account, kind, ruleset, code, seats, arranged, bots, abandoned, count, hits],
      );
    }
    return [];
  }
}
