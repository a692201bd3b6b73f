import { Client, codeOf, until } from '../kit/index.js';
import { eventClient } from './helpers.js';
import { NOTES, type Probe, startProbe } from './probe.js';

let server: Probe;
beforeAll(async () => {
  const counts = { socketsPerAddress: 2, subscriptionsPerAccount: 2 };
  server = await startProbe({ env: { LICHINA_RATE_LIMIT: '1' }, limits: { counts } });
});
afterEach(async () => {
  await until(() => server.sinks.size === 0);
  expect(server.logs.filter((line) => line.includes('"error"'))).toEqual([]);
});
afterAll(() => server.close());

async function opened(client: Client) {
  const results = eventClient(client).iterate({ query: NOTES });
  expect((await results.next()).value).toEqual({ data: { probe: { text: 'open' } } });
  return results;
}

const from = ({ url, token }: Client, address: string) => new Client(url, token, { 'x-forwarded-for': address });

test('a stream shares an update with a socket, and leaves no listener when its client goes', async () => {
  const ann = await server.signUp();
  const socket = await ann.connect();
  const run = socket.run(NOTES);
  const [results] = await Promise.all([opened(ann), run.next()]);
  const before = server.reads.text;
  server.publish('t', 'two\n\nlines');
  const news = { probe: { text: 'two\n\nlines' } };
  expect([(await results.next()).value, await run.next(), server.reads.text - before]).toEqual([
    { data: news },
    news,
    1,
  ]);
  await Promise.all([results.return!(), socket.close()]);
});

test('a stream ends with its token', async () => {
  const ann = from(await server.signUp(), '192.0.2.1');
  const results = await opened(ann);
  await ann.request('mutation { revokeToken }');
  expect((await results.next()).value.errors[0].extensions.code).toBe('UNAUTHENTICATED');
  expect((await results.next()).done).toBe(true);
});

test('streams count as sockets and as subscriptions', async () => {
  const ann = await server.signUp();
  const streams = [await opened(from(ann, '192.0.2.2')), await opened(from(ann, '192.0.2.2'))];
  await expect(from(ann, '192.0.2.2').connect()).rejects.toThrow('429');
  await expect(opened(from(ann, '192.0.2.2'))).rejects.toThrow('429');
  const socket = await from(ann, '192.0.2.3').connect();
  expect(await codeOf(socket.request(NOTES))).toBe('RATE_LIMITED');
  await Promise.all([...streams.map((results) => results.return!()), socket.close()]);
});

test('a client that stops reading is told to resume, and has missed nothing before that', async () => {
  const { authorization } = await server.signUp();
  const headers = { accept: 'text/event-stream', authorization: authorization!, 'x-forwarded-for': '192.0.2.4' };
  const reply = await fetch(`${server.url}?${new URLSearchParams({ query: NOTES })}`, { headers });
  await until(() => server.sinks.size === 1);
  for (let i = 0; server.sinks.size === 1; i++) server.publish('t', String(i));
  const events = (await reply.text()).match(/"text":"\w+"|limits\.tooFarBehind|event: complete/g)!;
  const numbers = Array.from({ length: events.length - 3 }, (_, i) => `"text":"${i}"`);
  expect(events).toEqual(['"text":"open"', ...numbers, 'limits.tooFarBehind', 'event: complete']);
});

test('a server that stops does not complete its streams, so that their clients reconnect', async () => {
  const results = await opened(from(await server.signUp(), '192.0.2.5'));
  await Promise.all([server.close(), expect(results.next()).rejects.toThrow('Connection closed')]);
});
