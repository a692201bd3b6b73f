import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Lends `use` a quiet server on loopback. It ignores the user's settings, so that it cannot touch their data. */
export async function withOwnServer<T>(use: (url: string) => Promise<T>): Promise<T> {
  const { readSettings, startServer } = await import('#api');
  let interrupt: (signal: NodeJS.Signals) => void = () => {};
  const interrupted = new Promise<never>((_, reject) => {
    interrupt = (signal) => {
      process.exitCode = 128 + constants.signals[signal];
      reject(new Error(signal));
    };
  });
  // Before the folder exists, so that no signal can leave it behind.
  for (const signal of SIGNALS) process.on(signal, interrupt);

  const folder = mkdtempSync(join(tmpdir(), 'lichina-demo-'));
  const settings = { PORT: '0', LICHINA_DATA_DIR: folder, LICHINA_LOG_LEVEL: 'silent', LICHINA_RATE_LIMIT: '0' };
  const starting = startServer(readSettings(settings));
  try {
    return await Promise.race([starting.then(({ url }) => use(url)), interrupted]);
  } finally {
    await starting.then((server) => server.close()).finally(() => rm(folder, { recursive: true, force: true }));
    // An interrupted game's complaints about its lost server are of no use to anybody.
    if (process.exitCode) process.exit();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
