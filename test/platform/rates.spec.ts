import { Client, Socket, codeOf, signUp, until } from '../kit/index.js';
import type { TestOptions } from '../kit/server.js';
import { from, limitedServer } from './limited.js';
import { NOTES, startProbe } from './probe.js';
import { RECOVER, as, refresh } from './tokens.js';
import { TRANSPORTS, closingAfterEach, inTurn, only } from './helpers.js';

const closing = closingAfterEach();
const limited = limitedServer();
const forwarding = (address: string) => ({ 'x-forwarded-for': address });
const apart = (limits: TestOptions['limits'], env = {}) =>
  closing(startProbe({ limits, env: { LICHINA_RATE_LIMIT: '1', LICHINA_TRUSTED_PROXIES: 'none', ...env } }));

describe('an address', () => {
  test.each([
    [{ LICHINA_TRUSTED_PROXIES: '10.0.0.1' }, '192.0.2.1', '127.0.0.1'],
    [{ LICHINA_TRUSTED_PROXIES: 'none', LICHINA_TRUSTED_CLIENTS: '192.0.2.1' }, '192.0.2.1', '127.0.0.1'],
  ])('under %j, forwarded for %s, is %s, and the log says so once', async (env, forwarded, probeAddress) => {
    const server = await closing(startProbe({ env }));
    const ann = await signUp(server.url, 'Ann', forwarding(forwarded));
    for (const [, send] of TRANSPORTS) expect((await send(ann, '{ probeAddress }')).data).toEqual({ probeAddress });
    expect(server.logs.filter((line) => line.includes('LICHINA_TRUSTED_PROXIES'))).toHaveLength(1);
  });

  test('is the last that a proxy on loopback gives, with no setting', async () => {
    const server = limited({});
    for (const [forwarded, probeAddress] of [
      ['203.0.113.9, 192.0.2.1', '192.0.2.1'],
      ['::ffff:192.0.2.1', '192.0.2.1'],
      ['2001:db8:0:7:a::1', '2001:db8:0:7::/64'],
      ['trusted', 'unknown'],
    ] as const) {
      const ann = await signUp(server.url, 'Ann', forwarding(forwarded));
      for (const [, send] of TRANSPORTS) expect((await send(ann, '{ probeAddress }')).data).toEqual({ probeAddress });
    }
  });
});

test('sign-ups are counted by address, over all transports together', async () => {
  const server = limited({ rates: { signUpsPerAddress: only(2) } });
  const eve = new Client(server.url, undefined, from(1));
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
  expect(await codeOf(signUp(server.url, 'Ann', from(2)))).toBe('OK');
});

test('a refusal over HTTP says when to come back, and then the client may', async () => {
  const server = limited({ rates: { workPerAddress: { burst: 4, perMinute: 600 } } });
  const ask = () =>
    fetch(server.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...from(1) },
      body: '{"query":"{ serverTime }"}',
    });
  const refusal = await until(() => ask().then((reply) => (reply.status === 429 ? reply : undefined)));
  expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThanOrEqual(1);
  expect(refusal.headers.get('access-control-allow-origin')).toBe('*');
  await until(async () => (await ask()).ok);
});

test('sockets are counted by address, and a closed one frees its place', async () => {
  const server = limited({ counts: { socketsPerAddress: 2 } });
  const open = (address: number) => Socket.open(server.url, undefined, from(address));
  const [first] = await inTurn(2, () => open(1));
  await expect(open(1)).rejects.toThrow('429');
  await open(2);
  await first!.close();
  await until(() => open(1).catch(() => undefined));
});

test('connections are counted by address', async () => {
  const server = await apart({ counts: { connectionsPerAddress: 1 } });
  await Socket.open(server.url);
  await expect(fetch(new URL('/health', server.url))).rejects.toThrow('fetch failed');
});

test('subscriptions are counted by account and by address, and an ended one frees its place', async () => {
  const server = limited({
    counts: { ownSubscriptions: 0, subscriptionsPerAccount: 2, subscriptionsPerAddress: 3 },
  });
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
  const server = limited({ counts: { ownSubscriptions: 0, subscriptionsPerAddress: 5 } });
  const socket = await (await server.signUp()).connect();
  expect(await inTurn(2, () => codeOf(socket.request(NOTES, { padding: 'x'.repeat(10_000) })))).toEqual([
    'OK',
    'RATE_LIMITED',
  ]);
  expect(await inTurn(3, () => codeOf(socket.request(NOTES)))).toEqual(['OK', 'OK', 'RATE_LIMITED']);
});

test('a document counts once however many subscriptions use it, until the last of them ends', async () => {
  const server = limited({ counts: { ownDocuments: 0, documentsPerAddress: 40 } });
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
  const server = limited({ rates: { ownUpdates: only(1), updatesPerAddress: only(12) } });
  const socket = await (await server.signUp()).connect();
  const run = socket.run(NOTES);
  await run.next();
  for (let i = 0; i < 5; i++) server.publish('t', 'x'.repeat(5000));
  expect([await run.outcome(), run.results.length]).toEqual(['RATE_LIMITED', 3]);
  expect(await codeOf(socket.request('{ me { id } }'))).toBe('OK');
});

test('a socket that floods is closed', async () => {
  const server = limited({ rates: { ownFrames: only(1), framesPerAddress: only(9) } });
  const socket = await Socket.open(server.url, undefined, from(1));
  for (let i = 0; i < 20; i++) socket.send({ type: 'ping' });
  expect([await socket.closed, socket.frames.length <= 10]).toEqual([1013, true]);
});

test('a thief who uses up an account’s refreshes does not use up its recovery', async () => {
  const server = limited({ rates: { newTokensPerAccount: only(1) } });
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
  const server = await apart(TIGHT, env);
  for (let i = 0; i < 3; i++) {
    const socket = await (await server.signUp()).connect();
    expect(await inTurn(2, () => codeOf(socket.request(NOTES)))).toEqual(['OK', second]);
  }
});

describe('an answer is paid for by its size', () => {
  const tight = { rates: { ownWork: only(100), workPerAddress: only(1) } };
  const spent = (client: Client, query: string) => inTurn(4, () => codeOf(client.request(query)));

  test('a query is refused', async () => {
    const eve = await limited(tight).signUp();
    // 200 kB cost 50, and the address lends once.
    const query = '{ probe { notices(count: 25, size: 8000) { text } } }';
    expect(await spent(eve, query)).toEqual(['OK', 'OK', 'RATE_LIMITED', 'RATE_LIMITED']);
  });

  test('a mutation is answered, and the next ones wait', async () => {
    const eve = await limited(tight).signUp();
    const mutation = 'mutation { probeNote { notices(count: 25, size: 8000) { text } } }';
    expect(await spent(eve, mutation)).toEqual(['OK', 'OK', 'OK', 'RATE_LIMITED']);
  });
});
