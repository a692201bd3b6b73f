import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { type Appended, type EventStore, openStore, STREAM_DELETED, StreamTruncated } from '#event-store';
import { storeContract } from './contract.js';
import { collect, event, eventually, numbered } from './kit.js';
import { StandIn } from './stand-in/server.mjs';

/** What only a shared store does. */
function sharingContract(open: () => Promise<EventStore>) {
  let store: EventStore;
  let abort: AbortController;
  beforeEach(async () => ([store, abort] = [await open(), new AbortController()]));
  afterEach(() => (abort.abort(), store.close()));

  async function follow(stream: string, from: number, length: number) {
    const heard: Appended[] = [];
    for await (const appended of store.followStream!(stream, from, abort.signal)) {
      heard.push(appended);
      if (appended.revision + appended.events.length >= length) break;
    }
    return heard;
  }

  it('follows one stream from a revision, in whole appends', async () => {
    const stream = `game-${randomUUID()}`;
    await store.append(stream, 0, numbered('Voted', 2));
    const following = follow(stream, 2, 1802);
    await store.append(`${stream}0`, 0, [event('Other')]);
    for (const length of [2, 902]) await store.append(stream, length, numbered('Voted', 900, length));

    const heard = await following;
    expect(heard.flatMap(({ events }) => events)).toEqual(numbered('Voted', 1800, 2));
    expect(heard.filter(({ revision }) => revision % 900 !== 2)).toEqual([]);
  });

  it('follows more streams than one connection takes, and still answers', async () => {
    setMaxListeners(0, abort.signal);
    const streams = Array.from({ length: 250 }, () => `game-${randomUUID()}`);
    const following = streams.map((stream) => follow(stream, 0, 1));

    // Last first, so that no follower gets its turn only because another has left.
    for (const [n, stream] of [...streams.entries()].reverse().filter(([n]) => n % 50 === 49)) {
      await store.append(stream, 0, [event('Voted')]);
      expect(await following[n]).toEqual([{ revision: 0, events: [event('Voted')] }]);
    }
  });

  it('tells of a deleted stream in the log', async () => {
    const [after, stream] = [await store.head(), `game-${randomUUID()}`];
    await store.append(stream, 0, [event('Voted')]);
    await store.erase(stream);

    expect(await collect(store.readLog({ after, types: [STREAM_DELETED] }))).toMatchObject([
      { stream, type: STREAM_DELETED },
    ]);
  });
}

describe('on the stand-in', () => {
  let standIn: StandIn;
  beforeAll(async () => (standIn = await StandIn.start()));
  afterAll(() => standIn.stop());
  const open = () => openStore({ dataDir: '', eventStoreUrl: `${standIn.url}&defaultDeadline=60000` });
  describe('the contract', () => storeContract(open));
  describe('sharing', () => sharingContract(open));
});

const eventStoreUrl = process.env.EVENTSTORE_URL;

(eventStoreUrl ? describe : describe.skip)('on the server at EVENTSTORE_URL', () => {
  const open = () => openStore({ dataDir: '', eventStoreUrl });
  describe('the contract', () => storeContract(open));
  describe('sharing', () => sharingContract(open));
});

describe('among other applications', () => {
  let standIn: StandIn;
  let store: EventStore;
  const parsed = (stream: string, part: 'data' | 'metadata') =>
    standIn.log.streams
      .get(stream)
      .map((stored: Record<string, Uint8Array>) => JSON.parse(Buffer.from(stored[part]!).toString()));
  const $acl = { $r: 'club', $w: 'club', $d: 'club', $mr: 'club', $mw: 'club' };

  beforeEach(async () => {
    standIn = await StandIn.start();
    const eventStoreUrl = `${standIn.url.replace('esdb://', 'kurrentdb://club:secret@')}&defaultDeadline=60000`;
    store = await openStore({ dataDir: '', eventStoreUrl });
  });
  afterEach(() => store.close().then(() => standIn.stop()));

  it('closes a stream to other users before its first event', async () => {
    await store.append('game-1', 0, [event('Created')]);
    await store.append('game-1', 1, [event('Dealt')]);

    expect(standIn.log.all.slice(-3).map(({ stream }: { stream: string }) => stream)).toEqual([
      '$$lichina.game-1',
      'lichina.game-1',
      'lichina.game-1',
    ]);
    expect(parsed('$$lichina.game-1', 'data')).toEqual([{ $acl }]);
  });

  it('closes older streams once, and keeps what an admin has set', async () => {
    for (const n of [1, 2, 3]) standIn.log.plant(`lichina.game-${n}`, 'Created');
    standIn.log.plant('$$lichina.game-2', '$metadata', '{"$cacheControl":5}');
    standIn.log.plant('$$lichina.game-3', '$metadata', '{"$acl":{"$r":"auditors"}}');

    expect([await store.protectOldStreams!(), await store.protectOldStreams!()]).toEqual([2, 0]);
    expect([1, 2, 3].map((n) => parsed(`$$lichina.game-${n}`, 'data').at(-1))).toEqual([
      { $acl },
      { $cacheControl: 5, $acl },
      { $acl: { $r: 'auditors' } },
    ]);
  });

  it('gives the events of each append a $correlationId of their own', async () => {
    await store.append('game-1', 0, numbered('Voted', 2));
    await store.append('game-1', 2, numbered('Voted', 1));

    const [, second, third] = standIn.log.streams.get('lichina.game-1');
    expect(parsed('lichina.game-1', 'metadata')).toEqual(
      [second, second, third].map(({ id }) => ({ $correlationId: id })),
    );
  });

  it('has their events scanned once, and misses none of its own', async () => {
    const read = async () => (await collect(store.readLog({ types: ['Voted'] }))).length;
    for (let n = 0; n < 5000; n++) standIn.log.plant('orders', 'Placed');
    expect(await read()).toBe(0);
    const { scans } = standIn.log;

    expect([await read(), standIn.log.scans]).toEqual([0, scans]);
    await store.append('game-1', 0, [event('Voted')]);
    expect([await read(), await read()]).toEqual([1, 1]);
  });

  it('resumes a subscription from its checkpoint', async () => {
    const abort = new AbortController();
    const log = store.followLog({ types: ['Voted'] }, abort.signal);
    const following = collect(log, 1);
    await eventually(() => standIn.readers.size === 1);
    for (let n = 0; n < 5000; n++) standIn.log.plant('orders', 'Placed');
    const { scans } = standIn.log;

    standIn.endReaders();
    await eventually(() => standIn.readers.size === 1);
    await store.append('game-1', 0, [event('Voted')]);
    await following;
    expect(standIn.log.scans - scans).toBeLessThan(1000);
  });

  it('refuses to read a stream that has lost its first events', async () => {
    await store.append('account-1', 0, numbered('TokenIssued', 3));
    standIn.log.keepLast('lichina.account-1', 2);

    await expect(store.read('account-1')).rejects.toThrow(StreamTruncated);
  });
});
