import { choose, confirm, eventually, heading, inspect, press, useSite } from './kit.js';
import { CLASSIC, command, game } from './tables.js';

const site = useSite();

test('the admin ends the game that the question names, and goes from a name to its account, games and suspension', async () => {
  const table = await game(site, { ...CLASSIC, title: 'The final' });
  await table.send(0, 'moderate', { seat: 4, ruling: 'REMOVE' });
  await table.send(0, 'advancePhase');
  await table.send(3, 'leaveGame');
  const page = await site.openAdmin();
  expect(await confirm(page, 'End')).toMatch(/^End the game “The final” that Maud opened on /);
  await page.getByRole('link', { name: /Case closed/ }).waitFor();
  await inspect(page, 'admin-games');

  await page.getByRole('link', { name: 'Statistics' }).click();
  await choose(page, 'Classic');
  await page.getByLabel('Arranged games').check();
  await page.getByText('Deaths', { exact: true }).click();
  const rowsOf = async (name: string | RegExp) => {
    const rows = await page.getByRole('table', { name }).getByRole('row').allInnerTexts();
    return rows.map((row) => row.replace(/\s+/g, ' ').trim());
  };
  await eventually(async () => {
    expect(await rowsOf('When they die')).toEqual(['Night 1 100% 1/1']);
    expect(await rowsOf('What they die of')).toEqual(['The moderator’s ruling 100% 1/1']);
    expect(await rowsOf(/^Length of games/)).toEqual(['0–5 min 100% 1/1']);
    expect(await rowsOf('Games and players by day')).toEqual([expect.stringMatching(/ 1 game 5 players$/)]);
  });
  await inspect(page, 'admin-statistics');
  await page.getByLabel('Ended up to').fill('2020-01-01');
  await page.getByText('No such game has ended yet.').nth(1).waitFor();

  await page.getByRole('link', { name: 'Accounts' }).click();
  const boris = page.getByRole('link', { name: /^Boris/ });
  await boris.waitFor();
  await page.getByLabel('Part of a name').fill('LAR');
  await boris.waitFor({ state: 'detached' });
  await page.getByRole('link', { name: /^Clara/ }).click();
  await page.getByText('Played 1, won 0, left 1.').waitFor();
  await page.getByRole('link', { name: /The final/ }).waitFor();
  expect(await confirm(page, 'Suspend')).toMatch(/^Suspend Clara\?/);
  await page.getByRole('button', { name: 'Lift the suspension' }).waitFor();
  await inspect(page, 'admin-account');
  await page.getByRole('link', { name: 'Accounts' }).click();
  await page.getByLabel('Only the suspended').check();
  await page.getByRole('link', { name: /^Clara.*Suspended$/ }).waitFor();
  await inspect(page, 'admin-accounts');
});

test('a club founds a series, names an organiser, and strikes a game from its standings', async () => {
  const [founder, organiser, ...players] = await Promise.all(
    ['Olga', 'Pavel', 'Anna', 'Boris', 'Clara', 'Denis'].map((name) => site.person(name)),
  );
  const page = await site.open(founder!, '/series');
  await page.getByLabel('Name of a new series').fill('Winter <b>');
  await press(page, 'Found it');
  await heading(page, 'Winter <b>');
  await page.getByLabel('Another organiser’s account id').fill(` ${organiser!.id} `);
  await press(page, 'Add');
  await page.getByText('Pavel').waitFor();

  const series = page.url().split('/').at(-1);
  const roles = ['boss', 'priest', 'doctor', 'civilian'];
  const gameId = await command(organiser!, 'createGame', { ruleset: 'classic', roles, moderated: true, series });
  for (const player of players) await command(player, 'joinGame', { gameId });
  await command(organiser!, 'startGame', { gameId });
  const { seats } = (await organiser!.request(`{ game(id: "${gameId}") { seats { number role } } }`)).game;
  await command(organiser!, 'moderate', {
    gameId,
    seat: seats.find(({ role }) => role === 'boss').number,
    ruling: 'REMOVE',
  });
  await command(organiser!, 'advancePhase', { gameId });
  await organiser!.request(`mutation { strikeGame(series: "${series}", gameId: "${gameId}") { id } }`);

  await page.reload();
  await page.getByText('No game counts yet.').waitFor();
  await press(page, 'Restore');
  await page.getByRole('row', { name: /^4\. \w+ 1 0 0 -/ }).waitFor();
  await inspect(page, 'series');
  await press(page, 'Strike from the standings');
  await page.getByText('No game counts yet.').waitFor();
});
