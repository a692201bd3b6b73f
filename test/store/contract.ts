import { randomUUID } from 'node:crypto';
import { Conflict, type EventStore, StoreUnavailable } from '#event-store';
import { collect, event, numbered, stored } from './kit.js';

/** What every adapter promises. `open` gives the same store each time; it need not be empty. */
export function storeContract(open: () => Promise<EventStore>) {
  let store: EventStore;
  let after: string | undefined;
  let a: string;
  let b: string;
  let abort: AbortController;

  beforeEach(async () => {
    store = await open();
    after = await store.head();
    [a, b] = [`game-${randomUUID()}`, `secrets-${randomUUID()}`];
    abort = new AbortController();
  });

  afterEach(async () => {
    abort.abort();
    await store.close();
  });

  it('returns canonical events byte for byte, from any revision', async () => {
    const odd = {
      type: 'Said',
      data: '{"10":1,"2":[{"10":0.5,"9":1e+21}],"a":"Личина 🎭\\u0000\\ud800"}',
      metadata: '{"z":1,"a":{}}',
    };
    await store.append(a, 0, [odd, event('Two')]);
    await store.append(a, 2, [event('Three')]);

    expect(await store.read(a)).toEqual([odd, event('Two'), event('Three')]);
    expect(await store.read(a, 2)).toEqual([event('Three')]);
    expect(await store.read(a, 1, 1)).toEqual([event('Two')]);
    expect(await store.read(a, 3)).toEqual([]);
    expect(await store.read(a, 99)).toEqual([]);
    expect(await store.read(b)).toEqual([]);
  });

  it('refuses an append at any length but the true one, and writes none of it', async () => {
    await expect(store.append(a, 1, [event('Early')])).rejects.toThrow(Conflict);
    await store.append(a, 0, numbered('Voted', 2));

    for (const length of [0, 1, 3])
      await expect(store.append(a, length, numbered('Voted', 2))).rejects.toThrow(Conflict);
    expect(await store.read(a)).toEqual(numbered('Voted', 2));
  });

  it('lets one of several racing appends win, and fails no other stream', async () => {
    const racing = numbered('Voted', 10).map((vote) => store.append(a, 0, [vote, vote]));
    const [other, ...outcomes] = await Promise.allSettled([store.append(b, 0, [event('Other')]), ...racing]);

    const winner = event('Voted', { n: outcomes.findIndex(({ status }) => status === 'fulfilled') });
    expect(outcomes.filter((one) => one.status === 'rejected' && one.reason instanceof Conflict)).toHaveLength(9);
    expect(other.status).toBe('fulfilled');
    expect(await store.read(a)).toEqual([winner, winner]);
  });

  it('shows readers whole appends only', async () => {
    let writing = true;
    const writer = (async () => {
      for (let n = 0; n < 20; n++) await store.append(a, n * 7, numbered('Voted', 7));
      writing = false;
    })();
    do expect((await store.read(a)).length % 7).toBe(0);
    while (writing);
    await writer;
  });

  it('keeps a long stream and a long log in order, through a restart', async () => {
    const events = numbered('Voted', 9000).map((vote, n) => (n % 4 === 0 ? { ...vote, type: 'Rare' } : vote));
    for (let n = 0; n < events.length; n += 1500) await store.append(a, n, events.slice(n, n + 1500));
    await store.close();
    store = await open();
    await store.append(a, 9000, [event('Last')]);

    expect(await store.read(a, 10)).toEqual([...events.slice(10), event('Last')]);
    expect((await collect(store.readLog({ after }))).map(stored)).toEqual([...events, event('Last')]);
    expect((await collect(store.readLog({ after, types: ['Last', 'Rare'] }))).map(stored)).toEqual([
      ...events.filter(({ type }) => type === 'Rare'),
      event('Last'),
    ]);
  });

  it('reads the log after any position, by exact types', async () => {
    await store.append(a, 0, [event('Game'), event('GameEnded')]);
    await store.append(b, 0, [event('Named')]);
    await store.append(a, 2, [event('Game')]);

    const log = await collect(store.readLog({ after }));
    expect(log.map(({ stream, revision, type }) => [stream, revision, type])).toEqual([
      [a, 0, 'Game'],
      [a, 1, 'GameEnded'],
      [b, 0, 'Named'],
      [a, 2, 'Game'],
    ]);
    expect(await collect(store.readLog({ after: await store.head() }))).toEqual([]);
    for (const [n, { position }] of log.entries()) {
      expect(await collect(store.readLog({ after: position }))).toEqual(log.slice(n + 1));
    }
    expect(await collect(store.readLog({ after, types: ['Game', 'Named'] }))).toEqual([log[0], log[2], log[3]]);
    expect(await collect(store.readLog({ after: log[1]!.position, types: ['Game'] }))).toEqual([log[3]]);
    expect(await collect(store.readLog({ after, types: [] }))).toEqual([]);
  });

  it('follows the log from the past into the present with no gap or repeat', async () => {
    await store.append(a, 0, numbered('Voted', 50));
    const all = collect(store.followLog({ after }, abort.signal), 150);
    const rare = collect(store.followLog({ after, types: ['Ended'] }, abort.signal), 50);
    for (let n = 0; n < 50; n++) await store.append(a, 50 + 2 * n, [event('Voted'), event('Ended', { n })]);

    expect(await all).toEqual(await collect(store.readLog({ after })));
    expect((await rare).map(stored)).toEqual(numbered('Ended', 50));
  });

  it('ends a follower quietly on abort, and on close', async () => {
    const aborted = collect(store.followLog({ after }, abort.signal));
    const closed = collect(store.followLog({ after }, new AbortController().signal));
    await store.ping();

    abort.abort();
    expect(await aborted).toEqual([]);
    expect(await collect(store.followLog({}, abort.signal))).toEqual([]);
    await store.close();
    expect(await closed).toEqual([]);
  });

  it('erases a stream for good, and no other', async () => {
    await store.append(b, 0, [event('Named')]);
    await store.append(a, 0, [event('Kept')]);
    await store.erase(b);
    await store.erase(b);
    await store.erase(`${b}-never-written`);
    await store.close();
    store = await open();

    expect(await store.read(b)).toEqual([]);
    for (const length of [0, 1]) await expect(store.append(b, length, [event('Back')])).rejects.toThrow(Conflict);
    await expect(store.append(`${b}-never-written`, 0, [event('Back')])).rejects.toThrow(Conflict);
    expect(await store.read(a)).toEqual([event('Kept')]);
    expect((await store.erased()).filter((name) => name.startsWith(b)).sort()).toEqual([b, `${b}-never-written`]);
    expect((await collect(store.readLog({ after }))).filter(({ type }) => type !== 'Named').map(stored)).toEqual([
      event('Kept'),
    ]);
  });

  it('finishes the appends in flight when it closes, and then is unavailable', async () => {
    const appended = store.append(a, 0, [event('Late')]);
    await store.close();
    await appended;
    await expect(store.append(a, 1, [event('TooLate')])).rejects.toThrow(StoreUnavailable);
    await expect(store.ping()).rejects.toThrow(StoreUnavailable);

    const { id } = store;
    store = await open();
    expect(store.id).toBe(id);
    expect(await store.read(a)).toEqual([event('Late')]);
  });
}
