import { SingleBar } from 'cli-progress';
import { rulesetOf } from '#domain';
import { asHtml } from './html.js';
import { planOf, type Request } from './plan.js';
import { playAll } from './pool.js';
import { asTable } from './table.js';
import { type Report, Tally } from './tally.js';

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
  const tallies = new Map(plan.series.map((series) => [series, new Tally(series)]));
  // It is drawn on standard error, and only if that is a terminal.
  const format = '{bar} {value} of {total} games, {eta_formatted} left';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, etaBuffer: 50 });
  bar.start(games * tallies.size, 0);
  await playAll(plan.series, games, threads, (series, results) => {
    for (const result of results) tallies.get(series)?.add(result);
    bar.increment(results.length);
  }).finally(() => bar.stop());
  return { ...plan, series: [...tallies.values()].map((tally) => tally.report()) };
}
