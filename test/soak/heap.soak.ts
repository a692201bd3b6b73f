import { setTimeout } from 'node:timers/promises';
import { ChildServer, until } from '../kit/index.js';
import { closingAfterEach } from '../platform/helpers.js';
import { BEHIND_PROXY, Club, complaintsIn, MINUTE, report, SHORT } from './club.js';

const PROBE = new URL('heap-probe.mjs', import.meta.url);
const STEP = SHORT ? 500 : MINUTE;

const started = closingAfterEach();

/** The heaps of all of its threads after a collection, in megabytes. */
async function weigh({ logs, pid }: ChildServer) {
  const from = logs.length;
  const threads = logs.filter((line) => line.startsWith('{"probed"')).length;
  const answers = () => logs.slice(from).filter((line) => line.startsWith('{"weighed"'));
  process.kill(pid!, 'SIGUSR2');
  await until(() => answers().length === threads);
  return Math.round(answers().reduce((sum, line) => sum + JSON.parse(line).bytes, 0) / 1e5) / 10;
}

test('the heap at minute 10 is within 10% of that at minute 3', async () => {
  const server = await started(ChildServer.start({ ...BEHIND_PROXY, NODE_OPTIONS: `--import=${PROBE}` }));
  const club = new Club(server.url, { tables: SHORT ? 3 : 6, pauseMs: SHORT ? 50 : 300, slowGames: !SHORT });
  const began = Date.now();
  const megabytes: number[] = [];

  await club.during(async (signal) => {
    for (let minute = 1; minute <= 10; minute++) {
      await setTimeout(Math.max(0, began + minute * STEP - Date.now()), undefined, { signal });
      megabytes.push(await weigh(server));
    }
  });

  const { games, commands, notices } = club.tally;
  report('heap', { games, commands, notices, megabytes });
  expect(complaintsIn(server.logs)).toEqual([]);
  if (!SHORT) expect(megabytes[9]).toBeLessThanOrEqual(1.1 * megabytes[2]!);
});
