import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { MaxAppendSizeExceededError } from '@eventstore/db-client';
import { type EventStore, openStore, StoreRefused, StoreUnavailable } from '#event-store';
import { collect, event, eventually, freshFolder, numbered, stored } from './kit.js';
import { StandIn } from './stand-in/server.mjs';

const PATIENT = '&defaultDeadline=60000';
const IMPATIENT = '&defaultDeadline=300';

let standIn: StandIn;
let signal: AbortSignal;
let cleanUps: (() => unknown)[];

async function serve(options?: object) {
  const started = await StandIn.start(options);
  cleanUps.push(() => started.stop());
  return started;
}

async function open(eventStoreUrl = standIn.url + PATIENT) {
  const store = await openStore({ dataDir: '', eventStoreUrl });
  cleanUps.push(() => store.close());
  return store;
}

const well = (store: EventStore) => eventually(() => store.ping().then(() => true));

/** On a loaded machine a short timeout can pass with no fault at all. */
async function openImpatient() {
  let store!: EventStore;
  await eventually(async () => (store = await open(standIn.url + IMPATIENT)));
  return store;
}

beforeEach(async () => {
  const abort = new AbortController();
  [signal, cleanUps] = [abort.signal, [() => abort.abort()]];
  standIn = await serve();
});

afterEach(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

describe('an append whose outcome is unknown', () => {
  it('is written once when the connection is cut before the reply', async () => {
    const store = await open();
    for (const length of [0, 2]) {
      standIn.cutReplies = 2;
      await store.append('game-1', length, numbered('Voted', 2, length));
    }

    expect(await store.read('game-1')).toEqual(numbered('Voted', 4));
  });

  it('is written once when the reply is lost, even if another node has appended since', async () => {
    const [store, other] = [await open(`${standIn.url}&defaultDeadline=1000`), await open()];
    standIn.loseReplies = 1;
    const appending = store.append('game-1', 0, numbered('Voted', 1));
    await eventually(() => standIn.loseReplies === 0);
    await other.append('game-1', 1, numbered('Voted', 1, 1));
    await appending;

    expect(await other.read('game-1')).toEqual(numbered('Voted', 2));
  });
});

describe.each([
  ['refuses connections', 'down'],
  ['is silent', 'silent'],
] as const)('while the server %s', (_, fault) => {
  it('every call is unavailable; afterwards all work, and followers catch up', async () => {
    const store = await openImpatient();
    const followed = collect(store.followLog({}, signal), 2);
    standIn.log.plant('lichina.game-1', 'Before');
    await eventually(() => standIn.readers.size === 1);

    standIn[fault] = true;
    if (fault === 'down') standIn.cutConnections();
    for (const call of [
      () => store.append('game-2', 0, [event('Lost')]),
      () => store.read('game-1'),
      () => store.erase('game-1'),
      () => collect(store.readLog({})),
      () => store.head(),
      () => store.ping(),
    ]) {
      await expect(call()).rejects.toThrow(StoreUnavailable);
    }
    standIn.log.plant('lichina.game-1', 'During');
    standIn[fault] = false;

    await well(store);
    expect((await followed).map(stored)).toEqual([event('Before'), event('During')]);
  });

  it('the store does not open', async () => {
    standIn[fault] = true;

    await expect(open(standIn.url + IMPATIENT)).rejects.toThrow(
      `EventStoreDB at 127.0.0.1:${standIn.port} is unavailable`,
    );
  });
});

it('waits for a slow server', async () => {
  const store = await open();
  standIn.delayMs = 50;
  await store.append('game-1', 0, [event('Slow')]);

  expect(await store.read('game-1')).toEqual([event('Slow')]);
});

it('follows with no gap or repeat, however its subscription ends', async () => {
  const store = await open();
  const seen = [];
  const plant = (n: number) => standIn.log.plant('lichina.game-1', 'Voted', JSON.stringify({ n }));
  let planted = 0;
  plant(planted++);

  for await (const batch of store.followLog({ types: ['Voted'] }, signal)) {
    if (seen.push(...batch.map(stored)) >= 120) break;
    for (let n = 0; n < 3; n++) plant(planted++);
    if (planted % 2) standIn.cutConnections();
    else standIn.endReaders();
  }

  expect(seen).toEqual(numbered('Voted', seen.length));
  await eventually(() => standIn.readers.size === 0);
});

it('finds the leader, and finds the next one', async () => {
  const second = await serve({ log: standIn.log });
  second.leader = standIn;
  const cluster = await open(`esdb://127.0.0.1:${second.port},127.0.0.1:${standIn.port}?tls=false${PATIENT}`);
  const single = await open(second.url + PATIENT);
  const followed = collect(cluster.followLog({}, signal), 4);
  await cluster.append('game-1', 0, numbered('Voted', 1));

  [standIn.leader, second.leader] = [second, undefined];
  await cluster.append('game-1', 1, numbered('Voted', 1, 1));
  await single.append('game-1', 2, numbered('Voted', 1, 2));

  [standIn.leader, second.down] = [undefined, true];
  second.cutConnections();
  await well(cluster);
  await cluster.append('game-1', 3, numbered('Voted', 1, 3));

  expect((await followed).map(stored)).toEqual(numbered('Voted', 4));
});

it('moves a follower off a deposed leader with no other call to prompt it', async () => {
  const store = await openImpatient();
  const followed = collect(store.followLog({}, signal), 1);
  await eventually(() => standIn.readers.size === 1);

  standIn.leader = await serve();
  standIn.leader.log.all = [...standIn.log.all];
  standIn.leader.log.plant('lichina.game-1', 'Elsewhere');

  expect((await followed).map(stored)).toEqual([event('Elsewhere')]);
});

it('sees nothing of other applications, nor they of it', async () => {
  standIn.log.plant('game-1', 'Voted', 'not even JSON');
  const store = await open();
  await store.append('game-1', 0, [event('Voted')]);
  standIn.log.plant('$$lichina.game-1', '$metadata');

  expect((await collect(store.readLog({}))).map(stored)).toEqual([event('Voted')]);
  expect((await collect(store.readLog({ types: ['Voted'] }))).map(stored)).toEqual([event('Voted')]);
  expect(standIn.log.streams.get('game-1')).toHaveLength(1);
});

it('refuses a newer format and leaves it untouched', async () => {
  standIn.log.plant('lichina-format', 'FormatSet', '{"format":3}');
  const { length } = standIn.log.all;

  await expect(open()).rejects.toThrow(/has stored format 3, .* up to format 2/);
  expect(standIn.log.all).toHaveLength(length);
});

it('raises an older format once, when it is asked to, and keeps the id', async () => {
  standIn.log.plant('lichina-format', 'FormatSet', '{"format":1,"id":"old"}');
  const nodes = await Promise.all([open(), open()]);
  expect(standIn.log.streams.get('lichina-format')).toHaveLength(1);

  await Promise.all(nodes.map((node) => node.raiseFormat()));
  expect(standIn.log.streams.get('lichina-format')).toHaveLength(2);
  expect((await open()).id).toBe('old');
});

it('agrees on one id when nodes start together', async () => {
  const [one, two] = await Promise.all([open(), open()]);

  expect(one.id).toBe(two.id);
});

it('fails an append of over 1 MiB, and no other', async () => {
  const store = await open();

  await expect(store.append('game-1', 0, [event('Said', 'a'.repeat(1 << 20))])).rejects.toThrow(
    MaxAppendSizeExceededError,
  );
  await store.append('game-1', 0, [event('Said')]);
});

it.each([
  'localhost:2113',
  'http://me:hunter2@localhost',
  'esdb://me:hunter2@localhost?tls=no',
  'esdb://me:hunter2%@x',
])('refuses the connection string %s without quoting its password', async (url) => {
  const error = await open(url).catch((refusal) => refusal);

  expect(error).toBeInstanceOf(StoreRefused);
  expect(error.message).toMatch(/^The EventStoreDB connection string is not valid\. (?!.*hunter2)/s);
});

const withOpenssl = spawnSync('openssl', ['version']).status === 0 ? it : it.skip;

withOpenssl('speaks TLS to a server that it trusts, with the right password only', async () => {
  const folder = freshFolder();
  mkdirSync(folder);
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=x -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const tls = { key: readFileSync(join(folder, 'key')), cert: readFileSync(join(folder, 'cert')) };
  const { port } = await serve({ tls, login: 'lichina:p@ss:/word' });
  const trusted = `localhost:${port}?tlsCAFile=${join(folder, 'cert')}${PATIENT}`;

  for (const password of ['p@ss:/word', encodeURIComponent('p@ss:/word')]) {
    expect(await (await open(` esdb://lichina:${password}@${trusted}\r\n`)).read('game-1')).toEqual([]);
  }
  await open(`kurrentdb://lichina:p@ss:/word@${trusted.replace('localhost', '127.0.0.1')}`);
  await expect(open(`esdb://lichina:wrong@${trusted}`)).rejects.toThrow(/refuses the user name and password/);
  await expect(open(`esdb://lichina:p@ss:/word@localhost:${port}?${PATIENT.slice(1)}`)).rejects.toThrow(/self-signed/);
});

it('keeps nothing of 4,000 reads, whole, missing or abandoned', async () => {
  // Compiled code counts as heap, and arrives at no set time.
  const flags = ['--expose-gc', '--no-opt', '--no-sparkplug', '--no-flush-bytecode'];
  const run = promisify(execFile)(process.execPath, [...flags, 'test/store/reader.mjs', standIn.url + PATIENT]);
  const { bytes, handles } = JSON.parse((await run).stdout);

  expect(bytes / 4000).toBeLessThan(200);
  expect(handles).toBeLessThanOrEqual(0);
});
