import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { CLI } from '../kit/child-server.js';
import { tempDir } from '../kit/index.js';
import { choose, confirm, eventually, heading, holdAnswer, inspect, PHONE, press, useSite } from './kit.js';
import { box, CLASSIC, command, expectErased, expectSpectator, game, lobby, NOIR } from './tables.js';

const site = useSite();

test('a seat that is handed on while the line is down takes its history to the newcomer', async () => {
  const table = await game(site, CLASSIC);
  await table.send(1, 'say', { channel: 'MAFIA', text: 'Our secret' });
  await table.send(0, 'advancePhase');
  await table.send(1, 'leaveGame');
  const nina = await site.person('Nina');
  const [leaver, newcomer] = [await table.open(1), await site.open(nina, `/game/${table.gameId}`)];
  await leaver.getByText('Our secret').waitFor();
  await newcomer.locator('.log .turn').getByText('Day 1').waitFor();
  await site.cut(() => table.send(0, 'handSeat', { seat: 1, accountId: nina.id }));
  await newcomer.getByText('Our secret').waitFor();
  await expectSpectator(leaver);
});

test('an erased account’s name and messages leave the pages that are open', async () => {
  const table = await game(site, CLASSIC);
  await table.send(1, 'say', { channel: 'MAFIA', text: 'My address' });
  await table.send(0, 'advancePhase');
  await table.send(1, 'say', { channel: 'PUBLIC', text: 'My address' });
  const pages = [await table.open(4), await table.open(0)];
  for (const page of pages) await page.getByText('My address').first().waitFor();
  await pages[0]!.getByText('Alerts and hidden players').click();
  await pages[0]!.getByRole('checkbox', { name: 'Anna' }).check();
  await table.send(1, 'claim', { role: 'doctor' });
  await press(pages[0]!, /^1. Anna/);
  await pages[0]!.locator('.file li').getByText('Anna claims').waitFor();
  await table.seat(1).request('mutation { deleteAccount }');
  for (const page of pages) {
    await expectErased(page);
    await page.locator('.log .turn').getByText('Day 1').waitFor();
    await page.locator('.feed .message').waitFor();
    expect(await page.locator('main').textContent()).not.toMatch(/Anna|My address/);
  }
});

test('a rematch is offered only to whoever may call it', async () => {
  const table = await game(site, CLASSIC);
  await table.send(0, 'endGame');
  const [maud, denis] = [await table.open(0), await table.open(4)];
  await denis.getByRole('link', { name: 'Replay' }).waitFor();
  expect(await denis.getByRole('button', { name: 'Rematch' }).count()).toBe(0);
  await press(maud, 'Rematch');
  await denis.getByRole('link', { name: 'To the rematch' }).waitFor();
});

test('signing out leaves nothing to the next user, in any tab', async () => {
  const table = await lobby(site, { ...CLASSIC, people: 1, joinCode: 'swordfish' });
  const page = await site.enter('Nina', `/game/${table.gameId}#code=swordfish`);
  await press(page, 'Take a seat');
  await box(page).fill('half a thought');
  const other = await page.context().newPage();
  await other.goto(`${site.origin}/account`);
  expect(await confirm(other, 'Sign out')).toMatch(/^Sign out of Nina\?/);
  for (const tab of [page, other]) {
    await tab.getByLabel('Your name').waitFor();
    await eventually(async () => expect(await tab.evaluate('({ ...localStorage, ...sessionStorage })')).toEqual({}));
  }
});

test('an order pairs each role with its seat, and a Joker is told what killed it', async () => {
  const table = await game(site, NOIR);
  await table.send(2, 'act', { ability: 'all-in', roles: NOIR.roles.toReversed() });
  await table.send(3, 'act', {
    ability: 'informant',
    targets: [7, 6, 5, 4, 2],
    roles: ['officer', 'vigilante', 'policeman', 'officer', 'officer'],
  });
  const [joker, genius] = [await table.open(2), await table.open(3)];
  await joker.getByText('→ 1. Anna — Officer; 2. Boris — Vigilante; 3. Clara — Policeman;').waitFor();
  await genius.getByText('→ 7. Galina — Officer; 6. Fedor — Vigilante;').waitFor();
  await table.send(0, 'advancePhase');
  const why = 'Your All-in had a wrong guess in it, and that has cost you your life. You are dead.';
  for (const part of ['.headlines', '.log']) await joker.locator(part).getByText(why).waitFor();
});

test('a denunciation shows at once, to the Priest and among the headlines', async () => {
  const table = await game(site, CLASSIC);
  await table.send(0, 'advancePhase');
  const page = await table.open(2);
  await table.send(2, 'act', { ability: 'denounce', targets: [1] });
  await page.locator('.given').getByText('→ 1. Anna').waitFor();
  await page.locator('.headlines .Denounced').waitFor();
});

test('“Your games” follows changes, and the Ended shelf has no lobby that never began', async () => {
  const played = await game(site, { ...CLASSIC, title: 'Played' });
  await played.send(0, 'moderate', { seat: 1, ruling: 'REMOVE' });
  const page = await site.open(played.host, '/');
  const [mine, tables] = [
    page.getByRole('region', { name: 'Your games' }),
    page.getByRole('region', { name: 'Tables' }),
  ];
  await mine.getByRole('link', { name: /^Played.*Night 1$/ }).waitFor();
  const gameId = await command(played.host, 'createGame', { ruleset: 'noir', title: 'Unplayed' });
  await mine.getByRole('link', { name: /^Unplayed.*Lobby$/ }).waitFor();
  await command(played.host, 'leaveGame', { gameId });
  await played.send(0, 'advancePhase');
  await choose(page, 'Ended');
  await tables.getByRole('link', { name: /^Played/ }).waitFor();
  expect(await tables.getByText('Unplayed').count()).toBe(0);
});

test('a long phase reads in hours', async () => {
  const table = await game(site, { ...CLASSIC, settings: { nightSeconds: 86_000 } });
  const page = await table.open(4, PHONE);
  expect(await page.getByRole('timer').innerText()).toMatch(/^23\sч 5\d\sмин\n/);
  await inspect(page, 'long-phase');
});

test('the player is given the whole command that checks the game against what they were shown', async () => {
  const table = await lobby(site, CLASSIC);
  const page = await table.open(4);
  const { commitment } = await table.read('commitment');
  await page.getByText(commitment).waitFor();
  await table.send(0, 'startGame');
  await page.locator('.log .turn').waitFor();
  await page.getByText('Latest seal').waitFor({ state: 'attached' });
  await table.send(0, 'moderate', { seat: 1, ruling: 'REMOVE' });
  await table.send(0, 'advancePhase');
  await page.getByText('the commitment and 2 seals').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, /Download the log/)]);
  const cwd = tempDir();
  await download.saveAs(join(cwd, download.suggestedFilename()));
  const line = await page.getByLabel('Command').inputValue();
  expect(line).toMatch(new RegExp(`--commitment ${commitment}( --seal \\w{64}){2}$`));
  execSync(line.replace('lichina', `"${process.execPath}" "${CLI}"`), { cwd });
});

describe('the replay', () => {
  test('shows nothing under the wrong label, and ends with the last phase’s deaths', async () => {
    const table = await game(site, CLASSIC);
    await table.send(0, 'moderate', { seat: 1, ruling: 'REMOVE' });
    await table.send(0, 'advancePhase');
    const page = await site.open(table.seat(4), `/replay/${table.gameId}?seat=2`);
    await heading(page, 'Priest');
    const answer = await holdAnswer(page, 'SeenThen');
    await page.getByLabel('Through whose eyes').selectOption('3');
    await page.locator('.waiting').waitFor();
    expect(await page.locator('.own').count()).toBe(0);
    answer();
    await heading(page, 'Doctor');
    expect(await page.locator('.seat.DEAD').count()).toBe(0);
    await choose(page, 'Case closed');
    await page.locator('.seat.DEAD').getByText('Anna').waitFor();
  });

  test('follows a running game for its moderator, and names every seat of a crowded ring', async () => {
    const table = await lobby(site, { ruleset: 'classic', people: 1 });
    await table.send(0, 'addBots', { count: 19 });
    await table.send(0, 'startGame');
    const page = await site.open(table.host, `/replay/${table.gameId}?seat=1`);
    await page.locator('.own').waitFor();
    // Were Anna to die, the bots would play on past Day 1.
    await table.send(0, 'moderate', { seat: 1, ruling: 'SPARE' });
    await table.send(0, 'advancePhase');
    await page.getByRole('radio', { name: 'Day 1', checked: true }).waitFor();
    await page.getByLabel('Through whose eyes').selectOption('');
    await choose(page, 'Night 1');
    await page.locator('.roster').getByText('1. Anna').waitFor();
    expect(await page.locator('.roster button').count()).toBe(20);
    await inspect(page, 'replay-crowded');
  });
});
