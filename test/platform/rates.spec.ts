import { Match } from '../games/kit.js';
import { Client, Socket, codeOf, signUp, until } from '../kit/index.js';
import type { TestOptions } from '../kit/server.js';
import { NOTES, startProbe } from './probe.js';
import { RECOVER, as, refresh } from './tokens.js';
import { TRANSPORTS, closingAfterEach, inTurn, only } from './helpers.js';

const closing = closingAfterEach();
const from = (address: string) => ({ 'x-forwarded-for': address });
const limited = (limits: TestOptions['limits'], env = {}) =>
  closing(startProbe({ limits, env: { LICHINA_RATE_LIMIT: '1', LICHINA_TRUSTED_PROXIES: 'loopback', ...env } }));

describe('an address', () => {
  test.each([
    [{}, '192.0.2.1', '127.0.0.1'],
    [{ LICHINA_TRUSTED_PROXIES: '10.0.0.1' }, '192.0.2.1', '127.0.0.1'],
    [{ LICHINA_TRUSTED_PROXIES: 'loopback' }, '203.0.113.9, 192.0.2.1', '192.0.2.1'],
    [{ LICHINA_TRUSTED_PROXIES: 'loopback' }, '::ffff:192.0.2.1', '192.0.2.1'],
    [{ LICHINA_TRUSTED_PROXIES: 'loopback' }, '2001:db8:0:7:a::1', '2001:db8:0:7::/64'],
    [{ LICHINA_TRUSTED_PROXIES: 'loopback' }, 'trusted', 'unknown'],
    [{ LICHINA_TRUSTED_CLIENTS: '192.0.2.1' }, '192.0.2.1', '127.0.0.1'],
  ])('under %j, forwarded for %s, is %s', async (env, forwarded, probeAddress) => {
    const server = await closing(startProbe({ env }));
    const ann = await signUp(server.url, 'Ann', from(forwarded));
    for (const [, send] of TRANSPORTS) expect((await send(ann, '{ probeAddress }')).data).toEqual({ probeAddress });
  });
});

test('sign-ups are counted by address, over both transports together', async () => {
  const server = await limited({ rates: { signUpsPerAddress: only(2) } });
  const eve = new Client(server.url, undefined, from('192.0.2.1'));
  const signUps = [...TRANSPORTS, ...TRANSPORTS].map(
    ([, send]) =>
      () =>
        send(eve, 'mutation { signUp(name: "Eve") { token } }'),
  );
  const refusal = {
    code: 'RATE_LIMITED',
    reason: expect.stringMatching(/^limits\./),
    retryAfterMs: expect.any(Number),
  };
  expect(await inTurn(4, async () => (await signUps.shift()!()).errors?.[0].extensions)).toEqual([
    undefined,
    undefined,
    refusal,
    refusal,
  ]);
  expect(await codeOf(signUp(server.url, 'Ann', from('192.0.2.2')))).toBe('OK');
});

test('a refusal over HTTP says when to come back, and then the client may', async () => {
  const server = await limited({ rates: { workPerAddress: { burst: 1, perMinute: 600 } } });
  const ask = () =>
    fetch(server.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"query":"{ serverTime }"}',
    });
  const refusal = await until(() => ask().then((reply) => (reply.status === 429 ? reply : undefined)));
  expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThanOrEqual(1);
  expect(refusal.headers.get('access-control-allow-origin')).toBe('*');
  await until(async () => (await ask()).ok);
});

test.each(TRANSPORTS)('over %s, a long answer counts as more work than a short one', async (_, send) => {
  const server = await limited({ rates: { workPerAddress: only(25) } }, { LICHINA_TRUSTED_CLIENTS: '192.0.2.9' });
  const { token } = await signUp(server.url, 'Ann', from('192.0.2.9'));
  const long = '{ probe { long } }';
  const short = '{ serverTime }';
  const ask = (address: string, query: string) =>
    send(new Client(server.url, token, from(address)), query).then(
      ({ errors }) => errors?.[0].extensions.code,
      // A socket is refused before it opens.
      (error) => (error.message.endsWith('429') ? 'RATE_LIMITED' : error),
    );
  // A trusted client has both compiled, which would count too.
  expect([await ask('192.0.2.9', long), await ask('192.0.2.9', short)]).toEqual([undefined, undefined]);
  expect(await inTurn(3, () => ask('192.0.2.1', short))).toEqual([undefined, undefined, undefined]);
  expect(await inTurn(3, () => ask('192.0.2.2', long))).toEqual([undefined, undefined, 'RATE_LIMITED']);
});

test('an audit counts by its record’s length, and an ended game’s only once', async () => {
  const server = await limited({ rates: { workPerAddress: only(8) } }, { LICHINA_TRUSTED_CLIENTS: '192.0.2.9' });
  const match = await Match.dealt({ signUp: (name) => signUp(server.url, name, from('192.0.2.9')) });
  await inTurn(60, () => match.say(match.host, 'hello'));
  const audit = (address: string) =>
    codeOf(
      new Client(server.url, match.host.token, from(address)).request(`{ audit(gameId: "${match.id}") { seed } }`),
    );
  await audit('192.0.2.9');
  expect(await inTurn(3, () => audit('192.0.2.1'))).toEqual(['OK', 'OK', 'RATE_LIMITED']);
  await match.finish();
  expect(await inTurn(3, () => audit('192.0.2.2'))).toEqual(['OK', 'OK', 'OK']);
});

test('sockets are counted by address, and a closed one frees its place', async () => {
  const server = await limited({ counts: { socketsPerAddress: 2 } });
  const open = (address: string) => Socket.open(server.url, undefined, from(address));
  const [first] = await inTurn(2, () => open('192.0.2.1'));
  await expect(open('192.0.2.1')).rejects.toThrow('429');
  await open('192.0.2.2');
  await first!.close();
  await until(() => open('192.0.2.1').catch(() => undefined));
});

test('connections are counted by address', async () => {
  const server = await limited({ counts: { connectionsPerAddress: 1 } }, { LICHINA_TRUSTED_PROXIES: '' });
  await Socket.open(server.url);
  await expect(fetch(new URL('/health', server.url))).rejects.toThrow('fetch failed');
});

test('subscriptions are counted by account and by address, and an ended one frees its place', async () => {
  const server = await limited({ counts: { subscriptionsPerAccount: 2, subscriptionsPerAddress: 3 } });
  const [ann, ben] = [await server.signUp(), await server.signUp()];
  const socket = await ann.connect();
  const first = socket.run(NOTES);
  await first.next();
  expect(await inTurn(2, () => codeOf(socket.request(NOTES)))).toEqual(['OK', 'RATE_LIMITED']);
  expect(await inTurn(2, () => codeOf(socket.request(NOTES, {}, as(ben))))).toEqual(['OK', 'RATE_LIMITED']);
  first.stop();
  expect(await codeOf(socket.request(NOTES))).toBe('OK');
});

test('a subscription with a long message counts as several', async () => {
  const server = await limited({ counts: { subscriptionsPerAddress: 5 } });
  const socket = await (await server.signUp()).connect();
  expect(await inTurn(2, () => codeOf(socket.request(NOTES, { padding: 'x'.repeat(10_000) })))).toEqual([
    'OK',
    'RATE_LIMITED',
  ]);
  expect(await inTurn(3, () => codeOf(socket.request(NOTES)))).toEqual(['OK', 'OK', 'RATE_LIMITED']);
});

test('a document counts once however many subscriptions use it, until the last of them ends', async () => {
  const server = await limited({ counts: { documentsPerAddress: 40 } });
  const socket = await (await server.signUp()).connect();
  const runs = [socket.run(NOTES), socket.run(NOTES)];
  await Promise.all(runs.map((run) => run.next()));
  const outcomes = await inTurn(3, async () => {
    const outcome = await codeOf(socket.request(`${NOTES} # another`));
    runs.pop()?.stop();
    return outcome;
  });
  expect(outcomes).toEqual(['RATE_LIMITED', 'RATE_LIMITED', 'OK']);
});

test('too many updates end the subscription, and leave its commands alone', async () => {
  const server = await limited({ rates: { updatesPerAddress: only(10) } });
  const socket = await (await server.signUp()).connect();
  const run = socket.run(NOTES);
  await run.next();
  for (let i = 0; i < 5; i++) server.publish('t', 'x'.repeat(5000));
  expect([await run.outcome(), run.results.length]).toEqual(['RATE_LIMITED', 3]);
  expect(await codeOf(socket.request('{ me { id } }'))).toBe('OK');
});

test('a socket that floods is closed', async () => {
  const server = await limited({ rates: { framesPerAddress: only(10) } });
  const socket = await Socket.open(server.url);
  for (let i = 0; i < 20; i++) socket.send({ type: 'ping' });
  expect([await socket.closed, socket.frames.length <= 10]).toEqual([1013, true]);
});

test('a thief who uses up an account’s refreshes does not use up its recovery', async () => {
  const server = await limited({ rates: { newTokensPerAccount: only(1) } });
  const ann = await server.signUp();
  expect(await inTurn(2, () => codeOf(refresh(ann)))).toEqual(['OK', 'RATE_LIMITED']);
  expect(await inTurn(2, () => codeOf(ann.request(RECOVER, { secret: ann.recoverySecret })))).toEqual([
    'OK',
    'RATE_LIMITED',
  ]);
});

const TIGHT = {
  rates: { workPerAddress: only(1), signUpsPerAddress: only(1), framesPerAddress: only(1), updatesPerAddress: only(1) },
  counts: { connectionsPerAddress: 1, socketsPerAddress: 1, subscriptionsPerAddress: 1, subscriptionsPerAccount: 1 },
};

test.each([
  [
    'a trusted client is free of its address’s limits, not its accounts’',
    { LICHINA_TRUSTED_CLIENTS: '127.0.0.1' },
    'RATE_LIMITED',
  ],
  ['LICHINA_RATE_LIMIT=0 lifts every rate and count', { LICHINA_RATE_LIMIT: '0' }, 'OK'],
])('%s', async (_, env, second) => {
  const server = await limited(TIGHT, { LICHINA_TRUSTED_PROXIES: '', ...env });
  for (let i = 0; i < 3; i++) {
    const socket = await (await server.signUp()).connect();
    expect(await inTurn(2, () => codeOf(socket.request(NOTES)))).toEqual(['OK', second]);
  }
});
