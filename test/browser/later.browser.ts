import { until } from '../kit/index.js';
import { confirm, inspect, PHONE, press, useSite } from './kit.js';
import { CLASSIC, expectErased, game, lobby } from './tables.js';

const site = useSite(undefined, { NODE_OPTIONS: `--import=${new URL('leap.js', import.meta.url).href}` });

/** Puts the server's clock forward by a quarter of an hour. */
async function leap() {
  const time = async () => Date.parse((await site.server.admin.request('{ serverTime }')).serverTime);
  const before = await time();
  process.kill(site.server.pid!, 'SIGUSR2');
  await until(async () => (await time()) >= before + 15 * 60_000);
}

test('a silent host keeps the office by answering, and loses it when most of the table has asked', async () => {
  const table = await lobby(site, { ...CLASSIC, moderated: false, people: 4 });
  await leap();
  const [anna, boris] = [await table.open(1, PHONE), await table.open(2)];
  expect(await confirm(boris, 'Take over as host')).toMatch(/^Take over from Anna\?/);
  await anna.getByText('2. Boris просит сменить организатора').waitFor();
  await inspect(anna, 'host-requests');
  const request = boris.getByText('2. Boris asks to replace');
  await request.waitFor();
  await press(anna, 'Я здесь');
  await request.waitFor({ state: 'detached' });
  expect(await table.read('hostName hostRequests')).toEqual({ hostName: 'Anna', hostRequests: [] });

  await leap();
  await table.send(3, 'takeHost');
  await boris.reload();
  await boris.getByText('3. Clara asks to replace Anna as the host.').waitFor();
  await confirm(boris, 'Take over as host');
  await anna.locator('.byline').getByText('Clara').waitFor();
});

test('an erased account’s name and messages leave the pages of a game that has closed', async () => {
  const table = await game(site, CLASSIC);
  await table.send(1, 'say', { channel: 'MAFIA', text: 'My address' });
  await table.send(0, 'advancePhase');
  await table.send(1, 'say', { channel: 'PUBLIC', text: 'My address' });
  await table.send(0, 'endGame');
  await leap();
  const pages = [await table.open(4), await site.open(table.seat(4), `/replay/${table.gameId}?seat=1`)];
  for (const page of pages) {
    await page.clock.install();
    await page.reload();
    await page.getByText('My address').first().waitFor();
  }
  await table.seat(1).request('mutation { deleteAccount }');
  for (const page of pages) {
    await page.clock.fastForward(15_000);
    await expectErased(page);
  }
});
