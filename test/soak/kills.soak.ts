import { setTimeout } from 'node:timers/promises';
import { Dice } from '../kit/dice.js';
import { ChildServer } from '../kit/index.js';
import { closingAfterEach } from '../platform/helpers.js';
import { BEHIND_PROXY, Club, complaintsIn, MINUTE, report, SHORT } from './club.js';

const KILLS = SHORT ? 4 : 100;
const DURATION = SHORT ? 10_000 : 10 * MINUTE;
const LEAST_UPTIME = SHORT ? 1000 : 2000;

const started = closingAfterEach();

test(`${KILLS} kills lose no command, double none, break no feed and leave no game unfinished`, async () => {
  const server = await started(ChildServer.start(BEHIND_PROXY));
  const club = new Club(server.url, { tables: SHORT ? 3 : 6, pauseMs: SHORT ? 50 : 100, slowGames: true });
  const dice = new Dice(Date.now());
  const began = Date.now();

  await club.during(async (signal) => {
    let startUp = 0;
    for (let kill = 1; kill <= KILLS; kill++) {
      const mean = Math.max(LEAST_UPTIME, (began + DURATION - Date.now()) / (KILLS - kill + 1) - startUp);
      await setTimeout(dice.between(0, 2 * mean), undefined, { signal });
      if (kill % 10 === 3) {
        // The next kill falls while it starts.
        const starting = server.restart().catch(() => {});
        await setTimeout(dice.between(startUp / 2, startUp), undefined, { signal });
        await server.kill();
        await starting;
        kill += 1;
      }
      const killed = Date.now();
      await server.restart();
      startUp = Date.now() - killed;
    }
    await setTimeout(Math.max(0, began + DURATION - Date.now()), undefined, { signal });
  });

  const { waits: _waits, ...tally } = club.tally;
  report('kills', { kills: KILLS, seconds: Math.round((Date.now() - began) / 1000), ...tally });
  expect(tally.resumptions).toBeGreaterThan(0);
  expect(complaintsIn(server.logs)).toEqual([]);
});
