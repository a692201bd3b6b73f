import type { LoggedEvent } from '#event-store';
import { countsOf, endedAt, hasWon, type History, recordedPlayers, traitsOf } from '#projections/lists';
import { DEFINITION_STREAM, definitionIn } from '#record';
import { SERIES_STREAM, type SeriesEvent } from '../../games/series-events.js';
import { Activity } from './activity.js';
import { Definitions } from './definitions.js';
import { type Followed, Projection } from './projection.js';
import { SeriesResults } from './series.js';
import { Totals } from './totals.js';

export interface Leaver {
  readonly account: string;
  readonly played: number;
  readonly left: number;
}

/** A game of a series is counted twice: under its id, and under this. */
const ALL_GAMES = '';

/** What is known of the games that were dealt and have ended. */
export class StatisticsProjection extends Projection<never> {
  readonly totals = new Totals(this.sql);
  readonly activity = new Activity(this.sql);
  readonly series = new SeriesResults(this.sql);
  private readonly definitions = new Definitions(this.sql);

  protected readonly schema = `${Totals.schema} ${Activity.schema} ${SeriesResults.schema} ${Definitions.schema}
    CREATE TABLE @players (series TEXT, account TEXT, played, "left", PRIMARY KEY (series, account)) WITHOUT ROWID;
    CREATE INDEX @leavers ON @players (series, "left" DESC, played, account) WHERE "left" > 0;`;

  /** Those who have left the most games. */
  leavers(series: string | null | undefined, limit: number): Leaver[] {
    return this.sql.rows<Leaver>(
      `SELECT account, played, "left" FROM @players WHERE series = ? AND "left" > 0
       ORDER BY "left" DESC, played, account LIMIT ?`,
      ...[series ?? ALL_GAMES, limit],
    );
  }

  protected override advance(stream: string, events: readonly LoggedEvent[], now: number): never[] {
    if (stream.startsWith(DEFINITION_STREAM)) {
      for (const event of events) this.definitions.add(definitionIn(event));
      return [];
    }
    if (!stream.startsWith(SERIES_STREAM)) return super.advance(stream, events, now);
    for (const { data } of events)
      this.series.apply(stream.slice(SERIES_STREAM.length), JSON.parse(data) as SeriesEvent);
    return [];
  }

  protected write(_: Followed | undefined, { history }: Followed): never[] {
    const { game, startedAt, beganWithBots } = history;
    const { id, series, arranged } = game.header;
    const at = endedAt(game);
    if (at === null || startedAt === null) return [];
    this.count(ALL_GAMES, at, history);
    if (series === undefined) return [];
    this.count(series, at, history);
    if (arranged || beganWithBots || game.ending?.outcome === 'ABANDONED') return [];
    const entrants = recordedPlayers(history).map((player) => {
      return { account: player.account, won: hasWon(game, player), left: player.left };
    });
    this.series.add(series, at, id, entrants);
    return [];
  }

  private count(series: string, at: number, history: History): void {
    const { header } = history.game;
    const traits = traitsOf(history);
    for (const count of countsOf(this.definitions.of(header), history)) this.totals.add(series, at, traits, count);
    const accounts = history.holders.map(({ account }) => account);
    this.activity.add(series, at, header.id, accounts);
    for (const { account, left } of recordedPlayers(history)) {
      this.sql.run(
        'INSERT INTO @players VALUES (?1, ?2, 1, ?3) ON CONFLICT DO UPDATE SET played = played + 1, "left" = "left" + ?3',
        ...[series, account, left],
      );
    }
  }
}
