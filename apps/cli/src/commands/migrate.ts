import { resolve } from 'node:path';
import progress from 'cli-progress';
import { Command } from 'commander';
import type { MigrationProgress, StoreOptions } from '#event-store';

const count = (value: number): string => value.toLocaleString('en');

function storeAt(argument: string): StoreOptions {
  const place = (argument === 'EVENTSTORE_URL' ? process.env.EVENTSTORE_URL : argument)?.trim();
  if (!place) throw new Error(argument.trim() ? 'EVENTSTORE_URL is not set' : 'A store is named by an empty argument');
  return place.includes('://') ? { dataDir: '', eventStoreUrl: place } : { dataDir: resolve(place) };
}

/** One line for each step. */
class Progress {
  private step?: string;
  private readonly line = new progress.SingleBar({
    format: (_, __, { step, events, total }: MigrationProgress) =>
      `${step}: ${count(events)}${total === undefined ? '' : ` of ${count(total)}`} events`,
    noTTYOutput: true,
    linewrap: true,
  });

  show(update: MigrationProgress): void {
    if (update.step === this.step) return this.line.update(update);
    this.finish();
    this.step = update.step;
    this.line.start(1, 0, update);
  }

  finish(): void {
    this.line.stop();
  }
}

export const migrate = new Command('migrate')
  .description('copy a whole store into another and verify the copy; run it again to resume or update it')
  .argument('<from>', 'a data folder, an esdb:// connection string, or the word EVENTSTORE_URL for that setting')
  .argument('<to>', 'likewise; it must be empty, or an earlier copy of <from>')
  .action(async (from: string, to: string) => {
    const stores = await import('#event-store');
    const steps = new Progress();
    const { copied, events, streams, erased, truncated, outdated } = await stores
      .migrate(storeAt(from), storeAt(to), (update) => steps.show(update))
      .finally(() => steps.finish());
    console.log(
      `Copied ${count(copied)} events. Verified ${count(events)} events in ${count(streams)} streams, and ${count(erased)} erased streams.`,
    );
    for (const stream of truncated) console.log(`Left out ${stream}, which has lost events in the source.`);
    if (outdated) {
      console.log('The source has been written to since the start. To move, stop its servers and run this again.');
    }
  });
