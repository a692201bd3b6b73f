import { t } from '#words/process';
import { MIGRATION_STREAM, openAdapter, openStore, type StoreOptions } from '../open.js';
import { type EventStore, type LoggedEvent, StoreRefused } from '../port.js';
import { requireStoreIn } from '../sqlite/folder.js';
import { copy } from './copy.js';
import { survey, type Survey } from './survey.js';

export interface MigrationProgress {
  readonly step: 'reading the target' | 'reading the source' | 'copying' | 'verifying';
  readonly events: number;
  /** Unknown while the stores are first read. */
  readonly total?: number;
}

export interface MigrationResult {
  readonly streams: number;
  readonly events: number;
  /** Fewer than `events` if the target had some already. */
  readonly copied: number;
  readonly erased: number;
  /** Streams that have lost events in the source. They are not copied, and the target keeps what it has of them. */
  readonly truncated: readonly string[];
  /** Whether the source was written to meanwhile. The copy is then whole as of the start. */
  readonly outdated: boolean;
}

type OnProgress = (progress: MigrationProgress) => void;

/**
 * Gives the target whatever it lacks of the source, so that running it again resumes or updates a copy.
 * From its first write until the copy is verified, `openStore` refuses the target.
 */
export async function migrate(from: StoreOptions, to: StoreOptions, onProgress: OnProgress): Promise<MigrationResult> {
  if (!from.eventStoreUrl) requireStoreIn(from.dataDir);
  const source = await openStore(from);
  try {
    const target = await openAdapter(to);
    return await transfer(source, target, onProgress).finally(() => target.close());
  } finally {
    await source.close();
  }
}

async function transfer(source: EventStore, target: EventStore, onProgress: OnProgress): Promise<MigrationResult> {
  if (source.id === target.id) throw new StoreRefused(t('store.migration.sameStore'));
  const had = await survey(target, (events) => onProgress({ step: 'reading the target', events }));
  const wanted = await survey(source, (events) => onProgress({ step: 'reading the source', events }), had);
  requireEarlierCopy(had, wanted);

  await target.raiseFormat();
  await mark(target, 'MigrationStarted');
  for (const stream of wanted.erased) if (!had.erased.has(stream)) await target.erase(stream);
  const missing = ({ stream, revision }: LoggedEvent): boolean =>
    revision >= lengthIn(had, stream) && revision < lengthIn(wanted, stream);
  const total = [...wanted.streams].reduce((sum, [stream, { length }]) => sum + length - lengthIn(had, stream), 0);
  let copied = 0;
  for await (const batch of source.readLog({})) {
    const events = batch.filter(missing);
    await copy(events, target);
    onProgress({ step: 'copying', events: (copied += events.length), total });
  }

  const verifying = (events: number): void =>
    onProgress({ step: 'verifying', events: Math.min(events, wanted.events), total: wanted.events });
  requireSame(await survey(target, verifying), wanted);
  await mark(target, 'MigrationFinished');

  const outdated = await hasEventsAfter(source, wanted);
  const { streams, events, erased, truncated } = wanted;
  return { streams: streams.size, events, copied, erased: erased.size, truncated: [...truncated], outdated };
}

function requireEarlierCopy(had: Survey, wanted: Survey): void {
  if (wanted.events === 0) throw new StoreRefused(t('store.migration.emptySource'));
  const { continued, erased, truncated } = wanted;
  const foreign =
    [...had.streams.keys()].find((stream) => ![continued, erased, truncated].some((set) => set.has(stream))) ??
    [...had.erased].find((stream) => !erased.has(stream));
  if (foreign === undefined) return;
  throw new StoreRefused(t('store.migration.foreignTarget', { stream: foreign }));
}

function requireSame(got: Survey, wanted: Survey): void {
  const wrong =
    [...wanted.streams.keys(), ...got.streams.keys()].find(
      (stream) =>
        !wanted.truncated.has(stream) && got.streams.get(stream)?.digest !== wanted.streams.get(stream)?.digest,
    ) ?? [...wanted.erased].find((stream) => !got.erased.has(stream));
  if (wrong === undefined) return;
  throw new StoreRefused(t('store.migration.differs', { stream: wrong }));
}

async function mark(target: EventStore, type: 'MigrationStarted' | 'MigrationFinished'): Promise<void> {
  const { length } = await target.read(MIGRATION_STREAM);
  await target.append(MIGRATION_STREAM, length, [{ type, data: JSON.stringify({ at: new Date() }), metadata: '{}' }]);
}

async function hasEventsAfter(source: EventStore, { end }: Survey): Promise<boolean> {
  for await (const batch of source.readLog({ after: end })) return batch.length > 0;
  return false;
}

const lengthIn = ({ streams }: Survey, stream: string): number => streams.get(stream)?.length ?? 0;
