import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Module } from '@nestjs/common';
import { StoreUnavailable, type EventStore } from '#event-store';
import { STORE } from '../../apps/api/src/providers.js';
import { CHILD_FLAGS, CLI } from '../kit/child-server.js';
import { ChildServer, codeOf, startTestServer, tempDir, until, Client } from '../kit/index.js';
import { NOTES, startProbe } from './probe.js';
import { closingAfterEach } from './helpers.js';

const closing = closingAfterEach();
const get = (url: string, path: string, client?: Client) =>
  fetch(new URL(path, url), { headers: client ? { authorization: client.authorization! } : {} });
const statuses = (url: string) =>
  Promise.all(['/health', '/health/ready', '/health/live'].map(async (path) => (await get(url, path)).status));

test('while the store is away the server is live but not ready', async () => {
  const server = await closing(startTestServer());
  const ping = jest.spyOn(server.app.get<EventStore>(STORE), 'ping').mockRejectedValue(new StoreUnavailable());
  expect(await statuses(server.url)).toEqual([503, 503, 200]);
  ping.mockRestore();
  expect(await statuses(server.url)).toEqual([200, 200, 200]);
});

test('metrics are for the admin and their own token, and count what happened', async () => {
  const token = 'a-token-for-metrics-0123456789';
  const server = await closing(startProbe({ env: { LICHINA_METRICS_TOKEN: token } }));
  const scraper = new Client(server.url, token);
  expect(await codeOf(scraper.request('{ me { id } }'))).toBe('UNAUTHENTICATED');
  const ann = await server.signUp();
  const socket = await ann.connect();
  await socket.request(NOTES);
  await codeOf(socket.request('{'));
  expect([(await get(server.url, '/metrics')).status, (await get(server.url, '/metrics', ann)).status]).toEqual([
    401, 401,
  ]);
  expect((await get(server.url, '/metrics', scraper)).status).toBe(200);
  const lines = (await (await get(server.url, '/metrics', server.admin)).text()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'lichina_sockets 1',
      'lichina_subscriptions 1',
      'lichina_deliveries_total 1',
      'lichina_operations_total{type="mutation"} 1',
      'lichina_errors_total{code="BAD_USER_INPUT"} 1',
      'lichina_errors_total{code="INTERNAL_SERVER_ERROR"} 0',
      expect.stringMatching(/^process_cpu_seconds_total /),
    ]),
  );
});

test('closing answers what is in flight, refuses what is new, and tells sockets to come back', async () => {
  const server = await closing(startProbe());
  const ann = await server.signUp();
  const socket = await ann.connect();
  const answers = Promise.all([ann.request('mutation { probeWait }'), socket.request('mutation { probeWait }')]);
  await until(() => server.waiting.length === 2);
  const closed = server.close();
  expect([await codeOf(socket.request('{ me { id } }')), await codeOf(ann.request('{ me { id } }'))]).toEqual([
    'UNAVAILABLE',
    'UNAVAILABLE',
  ]);
  expect(await statuses(server.url)).toEqual([503, 503, 200]);
  server.release();
  expect([await answers, await socket.closed]).toEqual([Array(2).fill({ probeWait: 'done' }), 1001]);
  await closed;
});

test('a module’s shutdown hook can still write to the store', async () => {
  let written = false;
  @Module({})
  class Writer {
    async beforeApplicationShutdown() {
      await store.append('last-words', 0, [{ type: 'Said', data: '{}', metadata: '{}' }]);
      written = true;
    }
  }
  const server = await startTestServer({ extension: { module: Writer, typeDefs: '' } });
  const store = server.app.get<EventStore>(STORE);
  await server.close();
  expect(written).toBe(true);
});

describe('lichina serve', () => {
  test('ends cleanly on SIGTERM, having logged only JSON and sent nothing to Apollo', async () => {
    const calls: unknown[] = [];
    const listener = createServer((request, response) => response.end(String(calls.push(request.url))));
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    // Every request that the server makes comes here instead.
    const redirect = `const real = fetch; globalThis.fetch = () => real('http://127.0.0.1:${(listener.address() as AddressInfo).port}/')`;
    const server = await closing(
      ChildServer.start({
        NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(redirect).replaceAll("'", '%27')}`,
        APOLLO_KEY: 'service:lichina:key',
        APOLLO_GRAPH_REF: 'lichina@current',
        APOLLO_SCHEMA_REPORTING: 'true',
      }),
    );
    const ann = await server.signUp('Annabel');
    const socket = await ann.connect();
    expect([await server.kill('SIGTERM'), await socket.closed]).toEqual([0, 1001]);
    listener.close();
    expect([calls, server.logs.map((line) => JSON.parse(line).msg)]).toEqual([
      [],
      ['Lichina is serving', 'Lichina has stopped'],
    ]);
  });

  test('says in one line why it cannot start', async () => {
    const server = await closing(startTestServer());
    const dataDir = tempDir();
    const failure = (env: object) => {
      const { status, stderr } = spawnSync(process.execPath, [...CHILD_FLAGS, CLI, 'serve'], {
        env: { PORT: '0', LICHINA_DATA_DIR: dataDir, ...env },
      });
      return `${status} ${stderr}`;
    };
    expect(failure({ PORT: 'x' })).toBe('1 lichina: PORT must be a whole number from 0 to 65535\n');
    expect(failure({ PORT: new URL(server.url).port })).toMatch(/^1 lichina: PORT is taken by another program .*\n$/);
    expect(failure({ LICHINA_DATA_DIR: server.dataDir })).toMatch(/^1 lichina: .*\n$/);
    rmSync(dataDir, { recursive: true });
  });
});
