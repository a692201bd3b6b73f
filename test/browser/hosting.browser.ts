import { until } from '../kit/index.js';
import { heading, inspect, press, useSite } from './kit.js';
import { CLASSIC, game } from './tables.js';

const site = useSite();

test('a player hides another’s messages for themselves alone', async () => {
  const table = await game(site, CLASSIC);
  await table.send(0, 'advancePhase');
  await table.send(1, 'say', { channel: 'PUBLIC', text: 'Spam' });
  await table.send(2, 'say', { channel: 'PUBLIC', text: 'Sense' });
  const page = await table.open(4);
  await page.getByText('Alerts and hidden players').click();
  await page.getByRole('checkbox', { name: 'Anna' }).check();
  await page.reload();
  await page.locator('.message').waitFor();
  expect(await page.locator('.message > bdi').allInnerTexts()).toEqual(['Sense']);
  await page.getByText('You have hidden the messages of Anna.').waitFor();
});

test('a player in another tab hears, if they wish, that a phase has begun and is about to end', async () => {
  const table = await game(site, { ...CLASSIC, title: 'Friday', settings: { nightSeconds: 3600 } });
  const page = await table.open(4);
  await page.clock.install();
  await page.evaluate(`
    document.hasFocus = () => false;
    window.told = [];
    window.Notification = class {
      static permission = 'granted';
      static requestPermission() {}
      constructor(title, { body }) { told.push(title + ', ' + body); }
    }`);
  await heading(page, 'Night 1');
  await table.send(0, 'advancePhase');
  await heading(page, 'Day 1');
  await page.getByText('Alerts and hidden players').click();
  await page.getByLabel('Tell me when a phase begins').check();
  await table.send(0, 'advancePhase');
  const told = () => page.evaluate<string[]>('told');
  await until(async () => (await told()).length > 0);
  await page.clock.fastForward('55:00');
  expect(await told()).toEqual(['Night 2, Friday', 'Night 2 ends in 6m, Friday']);
});

test('the form finds roles by what they do, and opens a table with a title', async () => {
  const page = await site.open(await site.person('Maud'), '/new?ruleset=classic');
  await page.getByLabel('Title').fill('Friday');
  await page.getByLabel('Choose the roles myself').check();
  for (const [search, role, clickCount] of [
    [' BOSS', 'Boss', 1],
    ['civ', 'Civilian', 3],
    ['attack', 'Paranoid', 1],
  ] as const) {
    await page.getByRole('searchbox').fill(search);
    await page.getByRole('button', { name: `Add: ${role}`, exact: true }).click({ clickCount });
  }
  await page.getByRole('searchbox').fill('');
  await inspect(page, 'form');
  await press(page, 'Open the table');
  await page.locator('.byline').getByText('Friday').waitFor();
  await page.getByText('Boss, Civilian ×3, Paranoid').waitFor();
});
