import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { backUp, openStore, StoreRefused, StoreUnavailable } from '#event-store';
import { storeContract } from './contract.js';
import { collect, event, eventually, freshFolder, numbered, onDisk, startWriter } from './kit.js';

describe('the contract, on SQLite', () => {
  const dataDir = freshFolder();
  storeContract(() => openStore({ dataDir }));
});

describe('the embedded store', () => {
  let dataDir: string;
  beforeEach(() => (dataDir = freshFolder()));

  it('keeps its folder to its owner', async () => {
    mkdirSync(dataDir, { mode: 0o755 });
    await (await openStore({ dataDir })).close();

    expect(statSync(dataDir).mode & 0o777).toBe(0o700);
  });

  it('leaves the mode of a shared folder alone, and keeps its files private', async () => {
    mkdirSync(join(dataDir, 'other'), { recursive: true });
    const { mode } = statSync(dataDir);
    const store = await openStore({ dataDir });

    expect(statSync(dataDir).mode).toBe(mode);
    for (const file of ['events.db', 'events.db-wal']) expect(statSync(join(dataDir, file)).mode & 0o777).toBe(0o600);
    await store.close();
  });

  it('refuses a second process, and after kill -9 opens with every answered append, whole', async () => {
    const writer = await startWriter(dataDir);
    await expect(openStore({ dataDir })).rejects.toEqual(
      new StoreRefused(`The data folder ${dataDir} is in use by another Lichina process.`),
    );
    await eventually(() => writer.lines.length > 20);
    await writer.kill();

    const store = await openStore({ dataDir });
    const events = await store.read('game-1');
    await store.close();
    expect([0, 3]).toContain(events.length - Number(writer.lines.at(-1)));
    expect(events).toEqual(numbered('Voted', events.length));
  });

  it('refuses a newer format and leaves it untouched', async () => {
    await (await openStore({ dataDir })).close();
    const file = join(dataDir, 'events.db');
    const db = new Database(file);
    db.exec('PRAGMA user_version = 3');
    db.close();
    const before = readFileSync(file);

    await expect(openStore({ dataDir })).rejects.toThrow(/has stored format 3, .* up to format 2/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  describe('that has lost events', () => {
    const at = (file: string) => join(dataDir, file);
    const refusal = (folder = dataDir) =>
      openStore({ dataDir: folder }).then(
        (store) => store.close(),
        (error) => (error instanceof StoreRefused ? error.message : error),
      );

    async function crash() {
      const writer = await startWriter(dataDir);
      await eventually(() => writer.lines.length > 2);
      await writer.kill();
    }

    it.each([
      ['events.db is emptied', () => truncateSync(at('events.db')), /events\.db holds no store/],
      ['events.db is deleted', () => rmSync(at('events.db')), /events\.db is missing/],
      ['its log is deleted', () => rmSync(at('events.db-wal')), /has lost its last \d+ events: events\.db-wal/],
      [
        'its log is deleted, and it has no count',
        () => ['events.db-wal', 'events.count'].map((file) => rmSync(at(file))),
        /events\.db-wal, which had the last events, is missing/,
      ],
      ['its log is cut', () => truncateSync(at('events.db-wal'), 5000), /has lost its last \d+ events/],
    ])('is refused, time after time, when %s', async (_, damage, cause) => {
      await crash();
      damage();

      for (let attempt = 0; attempt < 2; attempt++) expect(await refusal()).toMatch(cause);
    });

    it('is refused as a copy of events.db alone, unless the server had stopped, and a backup of it opens', async () => {
      const copy = () => {
        const folder = freshFolder();
        cpSync(at('events.db'), join(folder, 'events.db'));
        return folder;
      };
      await crash();
      const [torn, saved] = [copy(), freshFolder()];

      for (let attempt = 0; attempt < 2; attempt++) expect(await refusal(torn)).toMatch(/copied while it was in use/);
      backUp(torn, saved);
      expect([await refusal(saved), await refusal(), await refusal(copy())]).toEqual([undefined, undefined, undefined]);
    });

    it.each([
      ['its folder is deleted', () => rmSync(dataDir, { recursive: true })],
      ['its log is deleted', () => rmSync(at('events.db-wal'))],
      ['events.db is emptied', () => truncateSync(at('events.db'))],
    ])('answers nothing once %s under it', async (_, damage) => {
      const store = await openStore({ dataDir });
      // As in a store that has been running for a while.
      utimesSync(dataDir, 1, 1);
      await store.append('game-1', 0, [event('First')]);
      damage();

      for (const call of [
        () => store.append('game-1', 1, [event('Lost')]),
        () => store.read('game-1'),
        () => store.ping(),
      ]) {
        await expect(call()).rejects.toThrow(/events\.db(-wal)? was deleted, replaced or emptied/);
      }
      await store.close();
    });
  });

  it('leaves no byte of erased streams in any file, whatever their sizes and neighbours', async () => {
    const store = await openStore({ dataDir });
    const streams = Array.from({ length: 60 }, (_, n) => n);
    const secret = (n: number) => `secret-${n % 2 ? 'odd' : 'even'}`;
    for (let revision = 0; revision < 80; revision++) {
      const text = (n: number) => secret(n).repeat(1 + ((n * revision) % 37) * (revision % 20 ? 1 : 30));
      const named = (n: number) => ({ ...event('Named', text(n)), metadata: `"${secret(n)}"` });
      await Promise.all(streams.map((n) => store.append(`secrets-${n}`, revision, [named(n)])));
    }

    for (const n of streams) if (n % 2) await store.erase(`secrets-${n}`);
    expect([onDisk(dataDir, 'secret-odd'), onDisk(dataDir, 'secret-even')]).toEqual([false, true]);
    expect(await collect(store.readLog({ types: ['Named'] }))).toHaveLength(30 * 80);
    for (const n of streams) await store.erase(`secrets-${n}`);
    expect([onDisk(dataDir, 'secret-'), onDisk(dataDir, 'Named')]).toEqual([false, false]);
    expect(await collect(store.readLog({}))).toEqual([]);
    await store.close();
  });

  it('serves on while a backup holds up an erasure, which then finishes', async () => {
    const store = await openStore({ dataDir });
    await store.append('secrets-1', 0, [event('Named', 'secret-name')]);
    const backup = new Database(join(dataDir, 'events.db'));
    backup.exec('BEGIN; SELECT count(*) FROM events');

    let erased = false;
    const erasing = store.erase('secrets-1').then(() => (erased = true));
    for (let n = 0; n < 3; n++) await store.append('game-1', n, [event('Voted')]);
    expect(erased).toBe(false);
    backup.close();
    await erasing;

    expect(onDisk(dataDir, 'secret-name')).toBe(false);
    await store.close();
  });

  it('applies nothing of a failed write, still reads, and heals', async () => {
    const store = await openStore({ dataDir });
    await store.append('game-1', 0, [event('First')]);
    const intruder = new Database(join(dataDir, 'events.db'));
    intruder.exec('BEGIN IMMEDIATE');

    for (const count of [1, 200]) {
      await expect(store.append('game-1', 1, numbered('Lost', count))).rejects.toThrow(StoreUnavailable);
    }
    await expect(store.erase('game-1')).rejects.toThrow(StoreUnavailable);
    await expect(store.ping()).rejects.toThrow(StoreUnavailable);
    expect(await store.read('game-1')).toEqual([event('First')]);
    intruder.close();

    await store.ping();
    await store.append('game-1', 1, [event('Second')]);
    expect((await collect(store.readLog({}))).map(({ type }) => type)).toEqual(['First', 'Second']);
    await store.close();
  });

  it('keeps what it answers after a write, or a probe, has met a lock', async () => {
    const store = await openStore({ dataDir });
    const intruder = new Database(join(dataDir, 'events.db'));
    intruder.exec('BEGIN IMMEDIATE');
    await expect(store.append('game-1', 0, numbered('Lost', 2))).rejects.toThrow(StoreUnavailable);
    await expect(store.ping()).rejects.toThrow(StoreUnavailable);
    intruder.close();
    await store.append('game-1', 0, [event('Kept')]);
    await store.close();

    const reopened = await openStore({ dataDir });
    expect(await reopened.read('game-1')).toEqual([event('Kept')]);
    await reopened.close();
  });

  const withPrlimit = spawnSync('prlimit', ['--version']).status === 0 ? it : it.skip;

  withPrlimit('is unavailable while its files cannot grow, and then goes on with nothing lost', async () => {
    const writer = await startWriter(dataDir);
    const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${writer.pid}`, `--fsize=${bytes}:`]);
    limitFiles('500000');
    await eventually(() => writer.lines.includes('StoreUnavailable, unwell'));
    limitFiles('unlimited');
    await eventually(() => writer.lines.slice(-5).every(Number));
    await writer.kill();

    const store = await openStore({ dataDir });
    const events = await store.read('game-1');
    await store.close();
    expect(writer.lines.filter((line) => line.startsWith('Conflict'))).toEqual([]);
    expect([0, 3]).toContain(events.length - Number(writer.lines.at(-1)));
    expect(events).toEqual(numbered('Voted', events.length));
  });

  withPrlimit('finishes an erasure that a full disk cut short, unasked', async () => {
    const store = await openStore({ dataDir });
    await store.append('game-1', 0, Array(1000).fill(event('Said', 'a'.repeat(600))));
    await store.append('secrets-1', 0, [event('Named', 'secret-name')]);
    await store.close();
    const program = `
      const { openStore } = await import('./dist/libs/event-store/src/index.js');
      const store = await openStore({ dataDir: process.argv[1] });
      console.log(await store.erase('secrets-1').catch((error) => error.constructor.name));`;
    const child = spawn('prlimit', [
      '--fsize=500000:',
      process.execPath,
      '--input-type=module',
      '-e',
      program,
      dataDir,
    ]);

    try {
      expect(String(await once(child.stdout, 'data'))).toBe('StoreUnavailable\n');
      expect(onDisk(dataDir, 'secret-name')).toBe(true);
      execFileSync('prlimit', [`--pid=${child.pid}`, '--fsize=unlimited:']);
      await eventually(() => !onDisk(dataDir, 'secret-name'));
    } finally {
      child.kill('SIGKILL');
    }
  });

  it('loads nothing of gRPC', () => {
    const program = `
      import { createRequire } from 'node:module';
      const { openStore } = await import('./dist/libs/event-store/src/index.js');
      await (await openStore({ dataDir: process.argv[1] })).close();
      console.log(Object.keys(createRequire(import.meta.url).cache).join());`;
    const loaded = execFileSync(process.execPath, ['--input-type=module', '-e', program, dataDir]).toString();

    expect(loaded).toMatch(/libsql/);
    expect(loaded).not.toMatch(/grpc|db-client/);
  });
});
