import { resolve } from 'node:path';
import progress from 'cli-progress';
import { Command } from 'commander';
import type { MigrationProgress, StoreOptions } from '#event-store';
import { t } from '#words/process';

function storeAt(argument: string): StoreOptions {
  const place = (argument === 'EVENTSTORE_URL' ? process.env.EVENTSTORE_URL : argument)?.trim();
  if (!place) throw new Error(argument.trim() ? t('cli.migrate.noUrl') : t('cli.migrate.emptyArgument'));
  return place.includes('://') ? { dataDir: '', eventStoreUrl: place } : { dataDir: resolve(place) };
}

/** One line for each step. */
class Progress {
  private step?: string;
  private readonly line = new progress.SingleBar({
    format: (_, __, { step, events, total }: MigrationProgress) =>
      t('cli.migrate.progress', { step, events, total: total ?? 0 }),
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
  .description(t('cli.migrate.about'))
  .argument('<from>', t('cli.migrate.from'))
  .argument('<to>', t('cli.migrate.to'))
  .action(async (from: string, to: string) => {
    const stores = await import('#event-store');
    const steps = new Progress();
    const { copied, events, streams, erased, truncated, outdated } = await stores
      .migrate(storeAt(from), storeAt(to), (update) => steps.show(update))
      .finally(() => steps.finish());
    console.log(t('cli.migrate.done', { copied, events, streams, erased }));
    for (const stream of truncated) console.log(t('cli.migrate.leftOut', { stream }));
    if (outdated) {
      console.log(t('cli.migrate.outdated'));
    }
  });
