import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { mutation, VIEW, viewSubscription } from '../games/documents.js';
import { ADMIN_TOKEN, ChildServer, type Client, signUp } from '../kit/index.js';
import { closingAfterEach } from '../platform/helpers.js';
import { BEHIND_PROXY, Club, complaintsIn, newAddress, report, SHORT } from './club.js';

const FLOOD = fileURLToPath(new URL('flood.mjs', import.meta.url));
const WINDOW = SHORT ? 1500 : 10_000;
const FEEDS_PER_GAME = 5;

const started = closingAfterEach();

/** The club's 99th percentile over one window, in milliseconds. */
async function measure({ tally: { waits } }: Club, signal: AbortSignal) {
  const from = waits.length;
  await setTimeout(WINDOW, undefined, { signal });
  const sorted = waits.slice(from).sort((a, b) => a - b);
  return { commands: sorted.length, p99: Math.round(10 * sorted[Math.ceil(0.99 * sorted.length) - 1]!) / 10 };
}

/** Chats in a lobby of its own, from a process of its own, so that its work is not counted as the others' waiting. */
async function startFlood(client: Client, transport: string) {
  const { url, authorization } = client;
  const { result } = await client.request(mutation('createGame'), { input: { ruleset: 'noir' } });
  const variables = { input: { gameId: result.id, channel: 'PUBLIC', text: 'Again' } };
  const job = { url, transport, headers: { ...client.headers, authorization }, query: mutation('say'), variables };
  const child = spawn(process.execPath, [FLOOD, JSON.stringify(job)], { stdio: ['pipe', 'pipe', 'inherit'] });
  // Starting Node takes a whole core for a moment, which on a small machine would count against the server.
  await once(child.stdout, 'data');
  const printed = child.stdout.toArray();
  return {
    begin: () => child.stdin.write('\n'),
    async close() {
      child.stdin.end();
      return JSON.parse((await printed).join(''));
    },
  };
}

/** Asks for the whole view of every running game, several times over, and reads none of it. */
async function startDeaf(client: Client, games: Iterable<string>) {
  const socket = await client.connect();
  socket.ws.pause();
  for (const id of games) for (let i = 0; i < FEEDS_PER_GAME; i++) socket.run(viewSubscription(VIEW), { id });
  return { close: async () => socket.ws.terminate() };
}

test('a client that floods and one that never reads do not slow the others', async () => {
  const server = await started(ChildServer.start(BEHIND_PROXY));
  const club = new Club(server.url, { tables: SHORT ? 2 : 4, pauseMs: SHORT ? 100 : 400, slowGames: false });
  const stranger = () => signUp(server.url, 'Neighbour', newAddress());

  const { quiet, noisy } = await club.during(async (signal) => {
    await setTimeout(WINDOW / 2, undefined, { signal });
    const quiet = await measure(club, signal);
    const noisy = [];
    for (const transport of ['socket', 'HTTP']) {
      const flood = await started(startFlood(await stranger(), transport));
      const deaf = await started(startDeaf(await stranger(), club.running));
      flood.begin();
      noisy.push({ transport, ...(await measure(club, signal)), flood: await flood.close() });
      await deaf.close();
    }
    return { quiet, noisy };
  });

  const metrics = await fetch(new URL('/metrics', server.url), { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  const droppedAsSlow = Number(/reason="slow"} (\d+)/.exec(await metrics.text())?.[1] ?? 0);
  report('neighbours', { quiet, noisy, droppedAsSlow });
  expect(complaintsIn(server.logs)).toEqual([]);
  if (SHORT) return;
  for (const { p99, flood } of noisy) {
    // Nine tenths of the flood must really have reached the server.
    expect(flood.answered + flood.refused).toBeGreaterThan(1.8 * WINDOW);
    expect(p99).toBeLessThanOrEqual(Math.max(3 * quiet.p99, 50));
  }
});
