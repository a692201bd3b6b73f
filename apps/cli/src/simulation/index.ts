import { SingleBar } from 'cli-progress';
import { rulesetOf } from '#domain';
import { playAll, type Report, Scoreboard } from '#simulation';
import { asHtml } from './html.js';
import { planOf, type Request } from './plan.js';
import { asTable } from './table.js';

export const FORMATS = {
  table: asTable,
  json: (report: Report): string => JSON.stringify(report, null, 2),
  html: asHtml,
};

export async function runSimulation(
  ruleset: string,
  request: Request,
  games: number,
  threads: number,
): Promise<Report> {
  const plan = planOf(rulesetOf(ruleset), request);
  const scoreboards = new Map(plan.series.map((series) => [series, new Scoreboard(series)]));
  // It is drawn on standard error, and only if that is a terminal.
  const format = '{bar} {value} of {total} games, {eta_formatted} left';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, etaBuffer: 50 });
  bar.start(games * scoreboards.size, 0);
  await playAll(plan.series, games, threads, (series, results) => {
    for (const result of results) scoreboards.get(series)?.add(result);
    bar.increment(results.length);
  }).finally(() => bar.stop());
  return { ...plan, series: [...scoreboards.values()].map((scoreboard) => scoreboard.report()) };
}
