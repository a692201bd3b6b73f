import { setTimeout } from 'node:timers/promises';
import { Client, codeOf, signUp, Socket } from '../kit/index.js';
import { inTurn, only, TRANSPORTS } from './helpers.js';
import { NOTES, type Probe, startProbe } from './probe.js';

let server: Probe;
beforeAll(async () => {
  const rates = {
    ownWork: { burst: 20, perMinute: 600 },
    workPerAddress: only(60),
    ownFrames: only(100),
    framesPerAddress: only(100),
    ownUpdates: only(10),
    updatesPerAddress: only(10),
  };
  const counts = { ownSockets: 2, socketsPerAddress: 4, ownSubscriptions: 2, subscriptionsPerAddress: 2 };
  server = await startProbe({ env: { LICHINA_RATE_LIMIT: '1' }, limits: { rates, counts } });
});
afterAll(() => server.close());

let addresses = 0;
async function atOneAddress() {
  const headers = { 'x-forwarded-for': `192.0.2.${++addresses}` };
  return { headers, eve: await signUp(server.url, 'Eve', headers), ann: await signUp(server.url, 'Ann', headers) };
}

const ME = '{ me { id } }';
const COMMAND = 'mutation { probePublish(topic: "none", text: "") }';

async function refusalOf(client: Client, query: string) {
  for (;;) {
    const { errors } = await client.post({ query });
    if (errors) return errors[0].extensions;
  }
}

test('an account that uses up its address’s work leaves its neighbours, newcomers and its own commands theirs', async () => {
  const { eve, ann, headers } = await atOneAddress();
  expect((await refusalOf(eve, '{ probe { log(lines: 1) } }')).code).toBe('RATE_LIMITED');
  const outcomes = [ann.request(ME), eve.request(COMMAND), signUp(server.url, 'Ben', headers)].map(codeOf);
  expect(await Promise.all(outcomes)).toEqual(['OK', 'OK', 'OK']);
});

test('so does a stranger with made-up tokens', async () => {
  const { ann, headers } = await atOneAddress();
  const stranger = new Client(server.url, 'made-up', headers);
  while ((await refusalOf(stranger, ME)).code === 'UNAUTHENTICATED');
  expect(await codeOf(ann.request(ME))).toBe('OK');
});

test('after the time that a refusal tells, the same request passes', async () => {
  const { eve } = await atOneAddress();
  const query = '{ probe { notices(count: 400) { text } } }';
  const { code, retryAfterMs } = await refusalOf(eve, query);
  await setTimeout(retryAfterMs);
  expect([code, await codeOf(eve.request(query))]).toEqual(['RATE_LIMITED', 'OK']);
});

test.each(TRANSPORTS)('over %s, a long list is paid for before any of it is worked out', async (_, send) => {
  const { eve, ann } = await atOneAddress();
  const query = '{ probe { notices(count: 12000) { text } } }';
  expect((await send(eve, query)).data.probe.notices).toHaveLength(12_000);
  const before = server.reads.text;
  expect([(await send(eve, query)).errors?.[0].extensions.code, server.reads.text]).toEqual(['RATE_LIMITED', before]);
  expect((await send(ann, ME)).data).toEqual({ me: { id: ann.id } });
});

test('a flood of frames closes its own socket alone', async () => {
  const { eve, ann } = await atOneAddress();
  const [loud, quiet] = [await eve.connect(), await ann.connect()];
  for (let i = 0; i < 300; i++) loud.ws.ping();
  expect([await loud.closed, await codeOf(quiet.request(ME))]).toEqual([1013, 'OK']);
});

test('an account that takes all of the subscriptions and updates leaves a neighbour its own', async () => {
  const { eve, ann } = await atOneAddress();
  const [greedy, modest] = [await eve.connect(), await ann.connect()];
  expect(await inTurn(5, () => codeOf(greedy.request(NOTES)))).toEqual(['OK', 'OK', 'OK', 'OK', 'RATE_LIMITED']);
  const run = modest.run(NOTES);
  await run.next();
  for (let i = 0; i < 9; i++) server.publish('t', 'news');
  await Promise.all([greedy.roundTrip(), modest.roundTrip()]);
  expect([greedy.frames.join().includes('updatesPerAddress'), run.results.length, run.ended]).toEqual([
    true,
    10,
    false,
  ]);
});

test('at a full address, a new socket displaces the oldest of whoever has too many', async () => {
  const { eve, ann, headers } = await atOneAddress();
  async function open(client: Client) {
    const socket = await client.connect();
    await socket.request(ME);
    return socket;
  }
  const [, second] = [await open(ann), ...(await inTurn(3, () => open(eve)))];
  await open(ann);
  expect(await second!.closed).toBe(1013);
  await expect(Socket.open(server.url, undefined, headers)).rejects.toThrow('429');
});
