import { Conflict, type EventStore, migrate, openStore, type StoreOptions } from '#event-store';
import { collect, event, freshFolder, numbered, onDisk } from './kit.js';
import { StandIn } from './stand-in/server.mjs';

let standIn: StandIn;
let folder: StoreOptions;
let server: StoreOptions;
const quietly = () => undefined;

beforeEach(async () => {
  standIn = await StandIn.start();
  folder = { dataDir: freshFolder() };
  server = { dataDir: '', eventStoreUrl: `${standIn.url}&defaultDeadline=60000` };
});
afterEach(() => standIn.stop());

async function inStore<T>(options: StoreOptions, work: (store: EventStore) => Promise<T>) {
  const store = await openStore(options);
  return work(store).finally(() => store.close());
}

async function fill(store: EventStore) {
  await store.append('secrets-1', 0, [event('Named', 'secret-name')]);
  for (let n = 0; n < 2100; n += 7)
    await store.append(`game-${n % 3}`, 7 * Math.floor(n / 21), numbered('Voted', 7, n));
  for (let n = 0; n < 12; n++) await store.append('game-large', n, [event('Said', 'я'.repeat(60_000))]);
  await store.erase('secrets-1');
}

async function games(store: EventStore) {
  const log = await collect(store.readLog({}));
  return log.filter(({ stream }) => stream.startsWith('game-')).map(({ position, ...rest }) => rest);
}

it('copies there and back, in order, and keeps erased streams erased', async () => {
  await inStore(folder, fill);
  standIn.log.plant('game-0', 'OfAnotherApplication');
  const back = { dataDir: freshFolder() };

  const whole = { streams: 4, events: 2112, copied: 2112, erased: 1, truncated: [], outdated: false };
  expect(await migrate(folder, server, quietly)).toEqual(whole);
  expect(await migrate(server, back, quietly)).toEqual(whole);

  expect(await inStore(back, games)).toEqual(await inStore(folder, games));
  await expect(inStore(back, (store) => store.append('secrets-1', 0, [event('Named')]))).rejects.toThrow(Conflict);
});

it('does not copy erased events that EventStoreDB has yet to scavenge, and brings a copy up to date', async () => {
  await inStore(server, async (store) => {
    await fill(store);
    await store.append('secrets-2', 0, [event('Named', 'later-name')]);
  });
  await migrate(server, folder, quietly);
  expect([onDisk(folder.dataDir, 'secret-name'), onDisk(folder.dataDir, 'later-name')]).toEqual([false, true]);

  await inStore(server, async (store) => {
    await store.append('game-0', 700, [event('Ended')]);
    await store.erase('secrets-2');
  });
  expect(await migrate(server, folder, quietly)).toMatchObject({ events: 2113, copied: 1, erased: 2 });
  expect(onDisk(folder.dataDir, 'later-name')).toBe(false);
  expect(await inStore(folder, games)).toEqual(await inStore(server, games));
});

it('leaves out a stream that has lost its first events, or that was deleted, and copies the rest', async () => {
  await inStore(server, fill);
  await migrate(server, folder, quietly);
  standIn.log.keepLast('lichina.game-1', 5);
  standIn.log.plant('$$lichina.game-2', '$metadata', '{"$tb":9223372036854775807}');
  const fresh = { dataDir: freshFolder() };
  const lengths = (store: EventStore) =>
    Promise.all([0, 1, 2].map(async (n) => (await store.read(`game-${n}`)).length));

  for (const target of [fresh, folder]) {
    expect(await migrate(server, target, quietly)).toMatchObject({ streams: 2, erased: 2, truncated: ['game-1'] });
  }
  expect(await inStore(fresh, lengths)).toEqual([700, 0, 0]);
  expect(await inStore(folder, lengths)).toEqual([700, 700, 0]);
});

it('leaves an interrupted copy closed to servers, and resumes it', async () => {
  await inStore(folder, fill);
  const interrupted = migrate(
    folder,
    server,
    ({ step }) => (standIn.down = step === 'copying') && standIn.cutConnections(),
  );
  await expect(interrupted).rejects.toThrow(/is unavailable/);
  standIn.down = false;

  await expect(openStore(server)).rejects.toThrow(/A migration into this store has not finished/);
  expect(await migrate(folder, server, quietly)).toMatchObject({ events: 2112, copied: 1112 });
  expect(await inStore(server, games)).toEqual(await inStore(folder, games));
});

it('finds a copy that differs by one byte, and keeps it closed', async () => {
  await inStore(folder, fill);
  const damage = () => (standIn.log.streams.get('lichina.game-1')[0].data = Buffer.from('{"n":8}'));

  const migrating = migrate(folder, server, ({ step }) => step === 'copying' && damage());
  await expect(migrating).rejects.toThrow('The copy differs from the source in game-1.');
  await expect(openStore(server)).rejects.toThrow(/has not finished/);
});

it('copies a source in use as it was at the start, and says so', async () => {
  await inStore(server, fill);
  const write = () => standIn.log.plant('lichina.game-0', 'Late');

  const result = await migrate(server, folder, ({ step }) => step === 'copying' && write());
  expect(result).toMatchObject({ copied: 2112, outdated: true });
});

it.each([
  ['another stream', (store: EventStore) => store.append('game-2', 0, [event('Voted')])],
  ['other events', (store: EventStore) => store.append('game-1', 0, [event('Left')])],
  ['more events', (store: EventStore) => store.append('game-1', 0, [event('Voted'), event('Voted')])],
  ['an erasure', (store: EventStore) => store.erase('game-1')],
])('refuses a target that has %s, and writes nothing', async (_, differ) => {
  await inStore(folder, (store) => store.append('game-1', 0, [event('Voted')]));
  await inStore(server, differ);
  const { length } = standIn.log.all;

  await expect(migrate(folder, server, quietly)).rejects.toThrow(/neither empty nor an earlier copy/);
  expect(standIn.log.all).toHaveLength(length);
});

it('refuses a source that is missing, empty, in use, or the target itself', async () => {
  await expect(migrate(folder, server, quietly)).rejects.toThrow(/There is no Lichina store/);
  await expect(migrate(server, folder, quietly)).rejects.toThrow('The source holds no events.');
  await expect(inStore(folder, () => migrate(folder, server, quietly))).rejects.toThrow(/is in use/);
  await expect(migrate(server, server, quietly)).rejects.toThrow(/the same store/);
});
