// The pages are open on one node, and everything is done through another.
import { ChildServer, Client } from '../kit/index.js';
import { settled } from '../lists/kit.js';
import { StandIn } from '../store/stand-in/server.mjs';
import { eventually, useSite } from './kit.js';
import { CLASSIC, expectErased, expectSpectator, game, lobby } from './tables.js';

const standIn = await StandIn.start();
// A loaded machine must not pass for an outage.
const env = { EVENTSTORE_URL: `${standIn.url}&defaultDeadline=60000` };
const site = useSite(undefined, env);
const elsewhere = { ...site, person: (name: string) => other.signUp(name) };
let other: ChildServer;

beforeAll(async () => (other = await ChildServer.start(env)));
afterAll(async () => {
  await other.close();
  await standIn.stop();
});

test('an erasure takes the name and the messages off the pages', async () => {
  const table = await game(elsewhere, CLASSIC);
  await table.send(0, 'advancePhase');
  const pages = [await table.open(4), await table.open(0)];
  await table.send(1, 'say', { channel: 'PUBLIC', text: 'My address' });
  for (const page of pages) await page.getByText('My address').first().waitFor();

  await table.seat(1).request('mutation { deleteAccount }');
  await table.send(2, 'say', { channel: 'PUBLIC', text: 'Still here' });

  for (const page of pages) {
    await page.locator('.seat').getByText('[erased]').waitFor();
    await expectErased(page);
    await page.getByText('Still here').waitFor();
  }
  // The store tells a node of the account and of the game apart.
  const erased = new Client(site.server.url, table.seat(1).token);
  await eventually(async () => expect((await erased.post({ query: '{ me { id } }' })).status).toBe(401));
});

test('a handover moves the seat’s secrets from the leaver’s page to the newcomer’s', async () => {
  const table = await game(elsewhere, CLASSIC);
  await table.send(1, 'say', { channel: 'MAFIA', text: 'Our secret' });
  await table.send(1, 'leaveGame');
  const nina = await other.signUp('Nina');
  const [leaver, newcomer] = [await table.open(1), await site.open(nina, `/game/${table.gameId}`)];
  await leaver.getByText('Our secret').waitFor();
  await newcomer.getByText('You are watching.').waitFor();

  await table.send(0, 'handSeat', { seat: 1, accountId: nina.id });

  await newcomer.getByText('Our secret').waitFor();
  await expectSpectator(leaver);
});

test('the list of tables stays whole and live while both nodes rebuild it', async () => {
  const first = await lobby(elsewhere, { ...CLASSIC, title: 'First' });
  const page = await site.open(first.host, '/');
  const mine = page.getByRole('region', { name: 'Your games' });
  await mine.getByRole('link', { name: /^First.*Lobby$/ }).waitFor();

  const admins = [other.admin, site.server.admin];
  const rebuilds = admins.map((admin) => admin.request('mutation { rebuildProjection(name: "games") { name } }'));
  await Promise.all([...rebuilds, first.send(0, 'startGame')]);
  await mine.getByRole('link', { name: /^First.*Night 1$/ }).waitFor();
  await Promise.all(admins.map(settled));
  await first.send(0, 'advancePhase');

  await mine.getByRole('link', { name: /^First.*Day 1$/ }).waitFor();
  expect(await mine.getByRole('link', { name: /^First/ }).count()).toBe(1);
});
