import { until } from '../kit/index.js';
import { heading, inspect, PHONE, press, useSite } from './kit.js';
import { CLASSIC, game, lobby, NOIR } from './tables.js';

const site = useSite();

test('a whole invitation opens the door, and a wrong code does not lock it again', async () => {
  const { gameId } = await lobby(site, { ...CLASSIC, people: 1, joinCode: 'swordfish' });
  const link = `${site.origin}/game/${gameId}`;
  const page = await site.enter('Nina', link);
  await page.getByLabel('Join code or invitation link').fill(` ${link}#code=swordfish `);
  await press(page, 'Knock');
  await page.getByText('By invitation only').waitFor();
  await page.goto(`${link}#code=wrong`);
  await page.reload();
  expect(await page.getByLabel('Invitation link').inputValue()).toBe(`${link}#code=swordfish`);
});

test('guises, wounds, Hospital and Prison are explained where they are met', async () => {
  const table = await game(site, { ...NOIR, settings: { hospitalNights: 3 } });
  await table.send(5, 'act', { ability: 'arrest', targets: [7] });
  await table.send(7, 'act', { ability: 'revolver', targets: [6] });
  await table.send(6, 'act', { ability: 'investigate', targets: [1] });
  await table.send(0, 'advancePhase');
  const page = await table.open(6);
  const headlines = page.locator('.headlines');
  await headlines.getByText('Each role can be mistaken for a few roles').waitFor();
  await headlines.getByText('A wound heals after 3 nights there.').waitFor();
  await headlines.getByText('work in confinement, and cannot vote.').waitFor();
  await inspect(page, 'lessons');

  const prisoner = await table.open(7, { ...PHONE, locale: 'en-GB' });
  await prisoner.getByText('A prisoner cannot vote.').waitFor();
  await table.send(0, 'advancePhase');
  await heading(prisoner, 'Night 2');
  await prisoner.getByText(/^Not open to you now/).click();
  expect(await prisoner.locator('.withheld p').allInnerTexts()).toEqual([expect.stringMatching(/^Threat .*Prison/)]);
  await inspect(prisoner, 'withheld');
});

test('on a phone a new phase opens at its news', async () => {
  const table = await game(site, NOIR);
  const page = await table.open(3, PHONE);
  await page.locator('.move').first().waitFor();
  await inspect(page, 'night');
  await page.evaluate('scrollTo(0, 600)');
  await table.send(0, 'advancePhase');
  await heading(page, 'День 1');
  await until(async () => (await page.evaluate('scrollY')) === 0);
  await inspect(page, 'day');
});

test('a game’s page names its game to the balancer, over HTTP and the socket', async () => {
  const { gameId, seat } = await game(site, CLASSIC);
  const page = await site.open(seat(4), '/');
  const address = `/graphql?game=${gameId}`;
  await Promise.all([
    page.waitForRequest((request) => request.url().endsWith(address)),
    page.waitForEvent('websocket', (socket) => socket.url().endsWith(address)),
    page.getByRole('region', { name: 'Your games' }).getByRole('link').click(),
  ]);
  await heading(page, 'Night 1');
  expect(await page.locator('.offline').count()).toBe(0);
});

test('Roles opens the ruleset that is being played', async () => {
  const page = await (await game(site, CLASSIC)).open(4);
  await heading(page, 'Night 1');
  await page.locator('.masthead').getByRole('link', { name: 'Roles' }).click();
  await heading(page, 'Doctor');
});

test('a refusal is in the reader’s language', async () => {
  const page = await site.open(await site.person('Константин Константинопольский'), '/new?ruleset=classic', PHONE);
  await page.getByLabel('Предел ночей').fill('1000');
  await press(page, 'Открыть стол');
  expect(await page.locator('.toast p').innerText()).toMatch(/^[^a-z]*100[^a-z]*$/i);
  await inspect(page, 'new-game');
});
