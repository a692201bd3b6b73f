import { batchesOf, type Report, Scoreboard, type Series } from '#simulation';
import { LANG } from '#words/process';
import { rulesetAt } from '../rules-file.js';
import { asHtml } from './html.js';
import { planOf, type Request } from './plan.js';
import { withProgress } from './running.js';
import { asTable } from './table.js';

const FORMATS = { table: asTable, json: (report: Report): string => JSON.stringify(report, null, 2), html: asHtml };

export interface Options extends Request {
  readonly games: number;
  readonly threads: number;
  /** The server that has the published rulesets. */
  readonly url: string;
  readonly format: keyof typeof FORMATS;
}

export async function runSimulation(
  idOrFile: string,
  { games, threads, format, url, ...request }: Options,
): Promise<string> {
  const ruleset = await rulesetAt(idOrFile, { url, lang: LANG });
  const plan = planOf(ruleset, request);
  const scoreboards = new Map(plan.series.map((series) => [series, new Scoreboard(ruleset, series.seats)]));
  function* batches(all: readonly Series[]): ReturnType<typeof batchesOf> {
    for (const series of all) yield* batchesOf(series, games);
  }
  await withProgress(games * scoreboards.size, threads, (simulator, onPlayed) =>
    simulator.play(ruleset, batches(plan.series), (series, results) => {
      scoreboards.get(series)?.add(...results);
      onPlayed(results.length);
    }),
  );
  return FORMATS[format]({ ...plan, series: [...scoreboards.values()].map((one) => one.report()) }, ruleset);
}
