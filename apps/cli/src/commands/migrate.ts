import { resolve } from 'node:path';
import { Command } from 'commander';
import type { MigrationProgress, StoreOptions } from '#event-store';

const count = (value: number): string => value.toLocaleString('en');

function storeAt(argument: string): StoreOptions {
  const place = (argument === 'EVENTSTORE_URL' ? process.env.EVENTSTORE_URL : argument)?.trim();
  if (!place) throw new Error(argument.trim() ? 'EVENTSTORE_URL is not set' : 'A store is named by an empty argument');
  return place.includes('://') ? { dataDir: '', eventStoreUrl: place } : { dataDir: resolve(place) };
}

/** A terminal gets one line a step, rewritten in place; a log gets a line now and then. */
class ProgressLine {
  private step?: string;
  private line = '';
  private shown = '';
  private shownAt = 0;

  show({ step, events, total }: MigrationProgress): void {
    if (step !== this.step) this.finish();
    this.step = step;
    this.line = `${step}: ${count(events)}${total === undefined ? '' : ` of ${count(total)}`} events`;
    if (Date.now() - this.shownAt >= (process.stderr.isTTY ? 100 : 5000)) this.write();
  }

  finish(): void {
    this.write();
    if (process.stderr.isTTY && this.line) process.stderr.write('\n');
  }

  private write(): void {
    if (this.line !== this.shown) process.stderr.write(process.stderr.isTTY ? `\r${this.line}` : `${this.line}\n`);
    this.shown = this.line;
    this.shownAt = Date.now();
  }
}

export const migrate = new Command('migrate')
  .description('copy a whole store into another and verify the copy; run it again to resume or update it')
  .argument('<from>', 'a data folder, an esdb:// connection string, or the word EVENTSTORE_URL for that setting')
  .argument('<to>', 'likewise; it must be empty, or an earlier copy of <from>')
  .action(async (from: string, to: string) => {
    const stores = await import('#event-store');
    const progress = new ProgressLine();
    const { copied, events, streams, erased, outdated } = await stores
      .migrate(storeAt(from), storeAt(to), (update) => progress.show(update))
      .finally(() => progress.finish());
    console.log(
      `Copied ${count(copied)} events. Verified ${count(events)} events in ${count(streams)} streams, and ${count(erased)} erased streams.`,
    );
    if (outdated) {
      console.log('The source has been written to since the start. To move, stop its servers and run this again.');
    }
  });
