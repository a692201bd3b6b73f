import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { ApiError } from '../../apps/api/src/errors.js';
import { Socket, until, type Client } from '../kit/index.js';
import { NOTES, SECRET, startProbe, type Probe } from './probe.js';

let server: Probe;
let ann: Client;
let socket: Socket;
beforeAll(async () => {
  server = await startProbe();
  ann = await server.signUp('Ann');
});
beforeEach(async () => {
  socket = await ann.connect();
});
afterEach(async () => {
  await socket.close();
  await until(() => server.sinks.size === 0);
});
afterAll(() => server.close());

async function opened(query: string, variables?: object, more?: object) {
  const run = socket.run(query, variables, more);
  await run.next();
  return run;
}

describe('a shared update', () => {
  test('is rendered once for subscribers that differ only in the root’s arguments', async () => {
    const query = 'subscription ($first: String) { probe(topic: "t", first: $first) { text } }';
    const runs = await Promise.all(['a', 'b', 'c'].map((first) => opened(query, { first, undeclared: first })));
    const before = server.reads.text;
    server.publish('t', 'news');
    expect(await Promise.all(runs.map((run) => run.next()))).toEqual(Array(3).fill({ probe: { text: 'news' } }));
    expect(server.reads.text - before).toBe(1);
  });

  test('gives each its own document, operation, language and directives', async () => {
    const root = 'probe(topic: "t", first: "open")';
    const two = `subscription A { ${root} { text } } subscription B { b: ${root} { at } }`;
    const spoken = `subscription ($lang: Lang = RU) { ${root} { ...Word } } fragment Word on ProbeNote { word { say(lang: $lang) } }`;
    const chosen = `subscription ($on: Boolean!) { ${root} { __typename text @include(if: $on) } }`;
    const wrapped = `subscription ($on: Boolean!) { ${root} { __typename ... @skip(if: $on) { text } } }`;
    const said = (say: string) => ({ probe: { word: { say } } });
    const [bare, full] = [{ probe: { __typename: 'ProbeNote' } }, { probe: { __typename: 'ProbeNote', text: 'x' } }];
    const cases = [
      [two, {}, 'A', { probe: { text: 'x' } }],
      [two, {}, 'B', { b: { at: '1970-01-02T00:00:00.000Z' } }],
      [spoken, {}, null, said('Привет x')],
      [spoken, { lang: null }, null, said('Hello x')],
      [spoken, { lang: 'EN' }, null, said('Hello x')],
      [spoken, { lang: 'RU' }, null, said('Привет x')],
      [chosen, { on: true }, null, full],
      [chosen, { on: false }, null, bare],
      [wrapped, { on: true }, null, bare],
      [wrapped, { on: false }, null, full],
    ] as const;
    const runs = await Promise.all(
      cases.map(([query, variables, operationName]) => opened(query, variables, { operationName })),
    );
    server.publish('t', 'x');
    expect(await Promise.all(runs.map((run) => run.next()))).toEqual(cases.map((row) => row[3]));
  });

  test('reaches only those that it is pushed to', async () => {
    const [mine, theirs] = [await opened(NOTES, { topic: 'mine' }), await opened(NOTES, { topic: 'theirs' })];
    server.publish('theirs', SECRET);
    server.publish('mine', 'plain');
    expect([await mine.next(), await theirs.next()]).toEqual([
      { probe: { text: 'plain' } },
      { probe: { text: SECRET } },
    ]);
  });

  test('may have asynchronous fields, and is still rendered once and sent in order', async () => {
    const query = 'subscription { probe(topic: "t") { later { text } } }';
    const runs = [socket.run(query), socket.run(query)];
    await until(() => server.sinks.size === 2);
    const before = server.reads.text;
    for (const text of ['slow', 'quick']) server.publish('t', text);
    for (const sink of server.sinks.keys()) sink.end();
    expect(await Promise.all(runs.map((run) => run.outcome()))).toEqual(['OK', 'OK']);
    expect(runs.map(({ results }) => results.map(({ probe }) => probe.later.text))).toEqual(
      Array(2).fill(['slow', 'quick']),
    );
    expect(server.reads.text - before).toBe(2);
  });

  test('that fails to render ends only the subscription that asked for the faulty field', async () => {
    const faulty = socket.run('subscription { probe(topic: "t") { broken } }');
    const sound = await opened(NOTES);
    server.publish('t', 'news');
    expect([await faulty.outcome(), await sound.next()]).toEqual([
      'INTERNAL_SERVER_ERROR',
      { probe: { text: 'news' } },
    ]);
    expect([server.sinks.size, socket.frames.join().includes(SECRET)]).toEqual([1, false]);
  });
});

describe('the socket', () => {
  test('carries messages of every length that a frame’s header can tell, in order', async () => {
    const run = await opened(NOTES);
    const overhead = socket.frames.at(-1)!.length - 'open'.length;
    const texts = [125, 126, 127, 65_535, 65_536, 200_000].map((bytes) => `я😀${'x'.repeat(bytes - overhead - 6)}`);
    for (const text of texts) server.publish('t', text);
    for (const text of texts) expect(await run.next()).toEqual({ probe: { text } });
  });

  test('carries any script in ids and answers', async () => {
    socket.send({ id: 'ид😀', type: 'subscribe', payload: { query: NOTES } });
    const { probeEcho } = await socket.request('{ probeEcho(input: { text: "é я 😀" }) }');
    await socket.until(() =>
      socket.frames.includes('{"id":"ид😀","type":"next","payload":{"data":{"probe":{"text":"open"}}}}'),
    );
    expect(JSON.parse(probeEcho).input.text).toBe('é я 😀');
  });

  test('sends a command’s update, answer and completion in one write', async () => {
    await opened(NOTES);
    const chunks: string[] = [];
    (socket.ws as unknown as { _socket: NodeJS.Socket })._socket.on('data', (chunk) => chunks.push(String(chunk)));
    await socket.run('mutation { probePublish(topic: "t", text: "news") }').outcome();
    expect(chunks).toEqual([expect.stringMatching(/"news".*"probePublish".*"complete"/s)]);
  });

  test('serves the stock client', async () => {
    const connectionParams = { Authorization: ann.authorization };
    const client = createClient({ url: server.url.replace('http', 'ws'), webSocketImpl: WebSocket, connectionParams });
    const results = client.iterate({ query: NOTES });
    expect((await results.next()).value).toEqual({ data: { probe: { text: 'open' } } });
    for (const sink of server.sinks.keys()) sink.end();
    expect((await results.next()).done).toBe(true);
    await client.dispose();
  });

  test.each([
    ['text that is not JSON', '{', 4400],
    ['a message of the server’s', { id: '1', type: 'next', payload: {} }, 4400],
    ['a second handshake', { type: 'connection_init' }, 4429],
  ])('closes on %s', async (_, message, code) => {
    socket.send(message);
    expect(await socket.closed).toBe(code);
  });

  test('closes on parameters by the thousand', async () => {
    const greedy = await Socket.dial(server.url);
    greedy.send({ type: 'connection_init', payload: { padding: Array(1000).fill({}) } });
    expect(await greedy.closed).toBe(4403);
  });

  test('closes on an id in use, however long it is', async () => {
    const message = { id: 'я'.repeat(150), type: 'subscribe', payload: { query: NOTES } };
    socket.send(message);
    socket.send(message);
    expect(await socket.closed).toBe(4409);
  });
});

describe('a refused subscription', () => {
  test.each([
    ['subscription { probe(topic: "t", fail: "refusal") { text } }', 'ILLEGAL_MOVE'],
    ['subscription { probe(topic: "t", fail: "outage") { text } }', 'UNAVAILABLE'],
    ['subscription { probe(topic: "t", fail: "bug") { text } }', 'INTERNAL_SERVER_ERROR'],
    ['subscription ($t: ID!) { probe(topic: $t) { text } }', 'BAD_USER_INPUT'],
    ['subscription { probe(topic: "t") @skip(if: true) { text } }', 'BAD_USER_INPUT'],
    ['subscription { ... @skip(if: true) { probe(topic: "t") { text } } }', 'BAD_USER_INPUT'],
    ['subscription { __typename }', 'BAD_USER_INPUT'],
    [`subscription { probe(topic: "${'t'.repeat(201)}") { text } }`, 'BAD_USER_INPUT'],
  ])('%s is an error for that operation alone', async (query, code) => {
    const other = await opened(NOTES);
    const run = socket.run(query);
    await socket.until(() => run.ended || run.results.length);
    expect(await run.outcome()).toBe(code);
    server.publish('t', 'news');
    expect(await other.next()).toEqual({ probe: { text: 'news' } });
    expect(socket.frames.join()).not.toMatch(/marker|disk|\.ts/);
  });

  test('can come from its feed, after results', async () => {
    const run = await opened(NOTES);
    for (const sink of [...server.sinks.keys()]) sink.end(new ApiError('FORBIDDEN', 'game.recordIsSecret'));
    expect([await run.outcome(), server.sinks.size]).toEqual(['FORBIDDEN', 0]);
  });
});

describe('no listener is left', () => {
  test('when the client completes', async () => {
    (await opened(NOTES)).stop();
    await socket.roundTrip();
    expect(server.sinks.size).toBe(0);
  });

  test.each(['completes', 'vanishes'])('when the client %s while the resolver is at work', async (how) => {
    const witness = await opened(NOTES);
    const run = socket.run('subscription { probe(topic: "t", wait: true) { text } }');
    await until(() => server.waiting.length);
    if (how === 'vanishes') socket.ws.terminate();
    else [run, witness].forEach((each) => each.stop());
    await until(() => server.sinks.size === 0);
    const feeds = server.reads.feeds;
    server.release();
    await until(() => server.reads.feeds > feeds);
    await ann.request('{ serverTime }');
    expect(server.sinks.size).toBe(0);
  });

  test('when sockets close in the very packet that subscribes', async () => {
    for (let i = 0; i < 50; i++) {
      const brief = await ann.connect();
      brief.run(NOTES);
      await brief.close();
    }
    await until(() => server.sinks.size === 0);
    const metrics = await fetch(new URL('/metrics', server.url), {
      headers: { authorization: server.admin.authorization! },
    });
    expect(await metrics.text()).toContain('\nlichina_subscriptions 0\n');
  });
});
