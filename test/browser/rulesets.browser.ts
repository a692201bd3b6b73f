import type { Client } from '../kit/index.js';
import { choose, confirm, eventually, heading, inspect, PHONE, press, useSite } from './kit.js';
import { box, game } from './tables.js';

const site = useSite();

test('a Gallery table shows each team’s name and chat', async () => {
  const roles = ['cult-leader', 'mason', 'mason', 'goon', 'serial-killer', 'villager', 'cop'];
  const table = await game(site, { ruleset: 'gallery', roles });
  const [leader, mason] = [await table.open(1, PHONE), await table.open(2)];
  await leader.locator('.seal').getByText('Культ').waitFor();
  await inspect(leader, 'gallery');
  await choose(leader, 'Досье');
  await inspect(leader, 'gallery-dossiers');
  await choose(mason, 'Team');
  await box(mason).fill('Brother!');
  await box(mason).press('Enter');
  await mason.locator('.message.on-TEAM').waitFor();
  await mason.locator('.masthead').getByRole('link', { name: 'Roles' }).click();
  await mason.getByRole('region', { name: 'Cult' }).getByRole('heading', { name: 'Cult Leader' }).waitFor();
  expect(await mason.locator('.cards .paper').count()).toBe(44);
  await inspect(mason, 'gallery-roles');
});

test('a Gallery setup keeps its name as the table grows, and brings its own roles and settings', async () => {
  const page = await site.open(await site.person('Maud'), '/new?ruleset=gallery', { ...PHONE, locale: 'en-GB' });
  await choose(page, 'A setup');
  await choose(page, /^The Village/);
  await choose(page, '8');
  await page.getByRole('radio', { name: /^The Village/, checked: true }).waitFor();
  await inspect(page, 'gallery-setups');
  await press(page, 'Open the table');
  await page.locator('.seat.vacant').first().waitFor();
  const { game, ruleset } = await site.server.admin.request(`{
    game(id: "${new URL(page.url()).pathname.split('/')[2]}") { chosenRoles settings { tie quietFirstNight } }
    ruleset(id: "gallery") { setups(seats: 8) { name roles settings { tie quietFirstNight } } }
  }`);
  const { roles, settings } = ruleset.setups.find(({ name }) => name === 'The Village');
  expect([game.chosenRoles.toSorted(), game.settings]).toEqual([roles.toSorted(), settings]);
});

test("the form says which way the full cast leans, and its table shows the Law's guises", async () => {
  const page = await site.open(await site.person('Maud'), '/new?ruleset=noir&setup=full-cast', {
    ...PHONE,
    locale: 'en-GB',
  });
  const asked = page.waitForRequest((request) => Boolean(request.postData()?.includes('Leaning')));
  await press(page, 'Which side does it favour?');
  expect((await asked).postDataJSON().variables.settings.guises).toContainEqual({
    role: 'officer',
    guises: ['criminalist', 'detective', 'officer', 'policeman', 'vigilante'],
  });
  await page.getByText(/^This table .* games of bots/).waitFor();
  await press(page, 'Open the table');
  await page.locator('.seat.vacant').first().waitFor();
  expect(await page.locator('.terms dt', { hasText: 'Guises' }).allTextContents()).toEqual(
    ['Criminalist', 'Detective', 'Officer', 'Policeman', 'Vigilante'].map((role) => `Guises: ${role}`),
  );
  await inspect(page, 'full-cast');
});

const CLUB = `
name: The Owl Club
extends: classic
roles:
  owl: { name: Night Owl, description: Sleeps by day., team: town }
setups:
  parliament:
    name: A parliament of owls
    roles: [boss, owl, doctor, civilian, civilian]
    settings: { maxNights: 7 }
`;

async function publish(author: Client, text: string) {
  const query = 'mutation ($text: String!) { publishRuleset(definition: $text) { id } }';
  return (await author.request(query, { text })).publishRuleset.id as string;
}

test('a published ruleset is hosted from its link, by one of its setups', async () => {
  const maud = await site.person('Maud');
  const id = await publish(maud, CLUB);
  const page = await site.open(maud, '/new');
  await page.getByText('Host a club’s own ruleset').click();
  await page.getByLabel('Its link or id').fill(` ${site.origin}/rules?ruleset=${id} `);
  await press(page, 'Use it');
  await page.getByRole('radio', { name: 'The Owl Club' }).waitFor();
  await choose(page, 'A setup');
  await choose(page, '5');
  await choose(page, /^A parliament of owls/);
  expect(await page.getByLabel('Nights at most').inputValue()).toBe('7');
  await press(page, 'Which side does it favour?');
  await page.locator('.notice').getByText(/\d%/).waitFor();
  await inspect(page, 'setups');
  await page.getByLabel('Wills').check();
  await page.locator('.notice').waitFor({ state: 'detached' });
  await press(page, 'Open the table');
  await press(page, 'Fill with bots');
  await confirm(page, 'Deal the roles');
  await heading(page, 'Night 1');
  await page.locator('.board').getByText('Night Owl').waitFor();
  await page.getByRole('link', { name: 'Lichina' }).click();
  await page.getByRole('region', { name: 'Your games' }).getByText('The Owl Club').waitFor();
  await inspect(page, 'home');
});

test('the admin reaches a published ruleset’s statistics from one of its games, or by its link', async () => {
  const id = await publish(await site.person('Maud'), CLUB.replace('Owl Club', 'Barn Owls'));
  const table = await game(site, { ruleset: id, roles: ['boss', 'owl', 'doctor', 'civilian', 'civilian'] });
  await table.send(0, 'moderate', { seat: 1, ruling: 'REMOVE' });
  await table.send(0, 'advancePhase');
  const page = await site.openAdmin();
  await page.getByRole('link', { name: 'Figures for “The Barn Owls”' }).click();
  await page.getByLabel('Arranged games').check();
  const owls = page.getByRole('row', { name: /^Night Owl 100% 1\/1/ });
  await owls.waitFor();

  await choose(page, 'Classic');
  await page.getByText('A club’s own ruleset').click();
  await page.getByLabel('Its link or id', { exact: true }).fill('owls');
  await press(page, 'Use it');
  await page.locator('.toast').getByText('owls').waitFor();
  await page.getByLabel('Its link or id', { exact: true }).fill(`${site.origin}/new?ruleset=${id}`);
  await press(page, 'Use it');
  await page.getByRole('radio', { name: 'The Barn Owls', checked: true }).waitFor();
  await page.getByLabel('Arranged games').check();
  await owls.waitFor();
});

const HUNTERS = `
name: Hunters
extends: classic
roles:
  owl: { name: Night Owl, description: Hunts., team: town, abilities: hunt }
abilities:
  hunt:
    name: Hunt
    passive:
      - { count: self, counter: mice, by: 2, when: night, shownAs: { en: Mice caught, ru: Поймано мышей } }
      - { count: self, counter: fleas, when: night }
`;

test('a host’s counter shows to its owner and the moderator, and a secret one to nobody', async () => {
  const ruleset = await publish(await site.person('Maud'), HUNTERS);
  const table = await game(site, { ruleset, roles: ['boss', 'owl', 'doctor', 'civilian', 'civilian'] });
  const [owl, maud] = [await table.open(2, PHONE), await table.open(0)];
  await table.send(0, 'advancePhase');
  await owl.locator('.headlines').getByText('Поймано мышей: 2.', { exact: true }).waitFor();
  await choose(owl, 'Ход');
  await eventually(async () => expect(await owl.locator('.own dl').innerText()).toMatch(/^Поймано мышей\s+2$/));
  await maud.locator('.desk').getByText('Mice caught 2', { exact: true }).waitFor();
  const countersOf = async (seat: number) => (await table.read('me { counters { code count } }', seat)).me.counters;
  expect([await countersOf(2), await countersOf(3)]).toEqual([
    [{ code: 'mice', count: 2 }],
    [{ code: 'mice', count: 0 }],
  ]);
});
