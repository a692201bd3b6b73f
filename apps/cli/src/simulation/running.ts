import { SingleBar } from 'cli-progress';
import { Simulator } from '#simulation';
import { t } from '#words/process';

/** The bar is drawn on standard error, and only if that is a terminal. */
export async function withProgress<T>(
  games: number,
  threads: number,
  work: (simulator: Simulator, onPlayed: (games: number) => void) => Promise<T>,
): Promise<T> {
  const simulator = new Simulator(threads);
  const bar = new SingleBar({ format: t('simulate.progress'), clearOnComplete: true, linewrap: true, etaBuffer: 50 });
  bar.start(games, 0);
  try {
    return await work(simulator, (played) => bar.increment(played));
  } finally {
    bar.stop();
    await simulator.close();
  }
}
