import { mkdtempSync, rmSync } from 'node:fs';
import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import progress from 'cli-progress';
import { stringify } from 'csv-stringify/sync';
import { backUp, type EventStore, openStore, type StoreOptions, StoreUnavailable } from '#event-store';
import { type Lang, say } from '#words';
import { plain } from '../terminal/plain.js';
import { EndedGames } from './ended-games.js';
import { COLUMNS, rowsOf, type Table } from './rows.js';

export interface ReportOptions {
  readonly series?: string;
  readonly delimiter: string;
  readonly lang: Lang;
}

const TABLES = Object.keys(COLUMNS) as Table[];

/** A running server locks the embedded store, so that is read from a copy, which goes when this process ends. */
function openBeside(options: StoreOptions): Promise<EventStore> {
  if (options.eventStoreUrl) return openStore(options);
  const dataDir = mkdtempSync(join(tmpdir(), 'lichina-report-'));
  process.once('exit', () => rmSync(dataDir, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  backUp(options.dataDir, dataDir);
  return openStore({ dataDir });
}

/** The byte-order mark tells a spreadsheet that the file is UTF-8. */
function csv(table: Table, rows: readonly object[], delimiter: string, first = false): string {
  const cast = { boolean: String };
  const columns = [...COLUMNS[table]];
  return stringify([...rows], {
    columns,
    delimiter,
    cast,
    escape_formulas: true,
    record_delimiter: 'windows',
    quote_record_delimiter: true,
    header: first,
    bom: first,
  });
}

export async function writeReport(source: StoreOptions, folder: string, options: ReportOptions): Promise<void> {
  const { series, delimiter, lang } = options;
  const store = await openBeside(source);
  const games = new EndedGames(store);
  const files = new Map<Table, FileHandle>();
  const bar = new progress.SingleBar({
    format: (_, { value, total }) => say(lang, 'report.progress', { done: value, total }),
    noTTYOutput: true,
  });
  let written = 0;
  try {
    await mkdir(folder, { recursive: true });
    for (const table of TABLES) files.set(table, await open(join(folder, `${table}.csv`), 'w', 0o600));
    for (const [table, file] of files) await file.appendFile(csv(table, [], delimiter, true));
    bar.start(await games.count(), 0);

    for await (const stream of games.streams()) {
      const rows = await games
        .open(stream)
        .then((game) => game && rowsOf(game))
        .catch((error: Error) => {
          if (error instanceof StoreUnavailable) throw error;
          console.error(plain(say(lang, 'report.damaged', { stream, why: error.message })));
          process.exitCode = 1;
        });
      bar.increment();
      if (!rows || (series !== undefined && rows.games[0]?.series !== series)) continue;
      await Promise.all([...files].map(([table, file]) => file.appendFile(csv(table, rows[table], delimiter))));
      written += 1;
    }
  } finally {
    bar.stop();
    await Promise.all([store, ...files.values()].map((opened) => opened.close()));
  }
  console.log(say(lang, 'report.written', { games: written, files: TABLES.map((table) => `${table}.csv`), folder }));
}
