import { choose, confirm, eventually, heading, inspect, PHONE, press, useSite } from './kit.js';
import { box, CLASSIC, game, lobby } from './tables.js';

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
  await heading(page, 'Night 1');
  await page.clock.install();
  await page.evaluate(`
    document.hasFocus = () => false;
    window.told = [];
    window.Notification = class {
      static permission = 'granted';
      static requestPermission() {}
      constructor(title, { body }) { told.push(title + ', ' + body); }
    }`);
  await table.send(0, 'advancePhase');
  await heading(page, 'Day 1');
  await page.getByText('Alerts and hidden players').click();
  await page.getByLabel('Tell me when a phase begins').check();
  await table.send(0, 'advancePhase');
  const told = () => page.evaluate<string[]>('told');
  await eventually(async () => expect(await told()).toEqual(['Night 2, Friday']));
  await page.clock.fastForward('55:00');
  await eventually(async () => expect(await told()).toEqual(['Night 2, Friday', 'Night 2 ends in 6m, Friday']));
});

test('the form finds roles by what they do, and opens a table with a title', async () => {
  const page = await site.open(await site.person('Maud'), '/new?ruleset=classic');
  await page.getByLabel('Title').fill('Friday');
  await choose(page, 'My own');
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

test('the form opens a table that follows the clock of a time zone', async () => {
  const maud = await site.person('Maud');
  const page = await site.open(maud, '/new?ruleset=classic');
  await choose(page, 'By the clock');
  await page.getByLabel('Time zone').selectOption('Europe/Moscow');
  await page.getByLabel('Days end at').fill('22:30');
  for (const name of ['Sat', 'Sun']) await page.getByRole('checkbox', { name, exact: true }).uncheck();
  await page.getByLabel('Shortest day: unit').selectOption('day');
  await page.getByLabel('Shortest day', { exact: true }).fill('2');
  await page.getByLabel('Wills').check();
  await inspect(page, 'form-schedule');
  await press(page, 'Open the table');
  await page.getByText('until 22:30, and 2d at least').waitFor();
  await inspect(page, 'lobby-schedule');
  const fields = 'settings { daySeconds endEarly wills schedule { timeZone dawn dusk weekdays } }';
  expect((await maud.request(`{ game(id: "${page.url().split('/').at(-1)}") { ${fields} } }`)).game.settings).toEqual({
    daySeconds: 172_800,
    endEarly: false,
    wills: true,
    schedule: { timeZone: 'Europe/Moscow', dawn: '09:00', dusk: '22:30', weekdays: [1, 2, 3, 4, 5] },
  });
});

test('a host has the invitation in any browser, and lets a removed player back', async () => {
  const table = await lobby(site, { ...CLASSIC, joinCode: 'swordfish' });
  const page = await table.open(0);
  const nina = await site.open(await site.person('Nina'), await page.getByLabel('Invitation link').inputValue());
  await confirm(page, 'Remove: Emma');
  await press(nina, 'Take a seat');
  await confirm(page, 'Remove: Nina');
  await heading(nina, 'The door is locked');
  await press(page, 'Let Nina back');
  await page.getByRole('button', { name: 'Let Nina back' }).waitFor({ state: 'detached' });
  await nina.reload();
  await press(nina, 'Take a seat');
  await page.locator('.seat').getByText('Nina').waitFor();
});

test('players whisper, keep a will and vote for nobody', async () => {
  const table = await game(site, { ...CLASSIC, settings: { wills: true, whispers: true, majority: true } });
  await table.send(0, 'advancePhase');
  const [denis, emma] = [await table.open(4), await table.open(5)];
  await choose(denis, 'Whisper');
  await denis.getByLabel('To whom').selectOption('5');
  await box(denis).fill('It is Anna');
  await box(denis).press('Enter');
  await emma
    .locator('.message')
    .filter({ hasText: /4. Denisto you alone.*It is Anna/ })
    .waitFor();
  await denis.getByLabel('Nobody reads it until you die.').fill('Avenge me');
  await press(denis, 'Keep the will');
  await press(denis, 'Execute nobody');
  await emma.getByText('1 vote to execute nobody: 4. Denis').waitFor();
  await emma.getByText('3 votes end the day at once.').waitFor();
  await inspect(denis, 'whispers');
  await table.send(0, 'moderate', { seat: 4, ruling: 'REMOVE' });
  await table.send(0, 'advancePhase');
  await emma.locator('.headlines').getByText('Avenge me').waitFor();
});

test('masks are worn in the reader’s language, and come off at the end', async () => {
  const table = await game(site, { ...CLASSIC, settings: { anonymous: true } });
  await table.send(0, 'advancePhase');
  await table.send(1, 'say', { channel: 'PUBLIC', text: 'Привет' });
  const page = await table.open(4, PHONE);
  await page.locator('.message').waitFor({ state: 'attached' });
  expect((await page.locator('.seats, .log').allTextContents()).join().replaceAll('Maud', '')).not.toMatch(/[a-z]/i);
  await table.send(0, 'endGame');
  await page.locator('.seat').getByText('Anna').waitFor();
});

test('a seated host pauses and extends once, anybody resumes, and a dead host is replaced', async () => {
  const table = await game(site, {
    ...CLASSIC,
    roles: [...CLASSIC.roles, 'mafioso', 'civilian', 'civilian'],
    moderated: false,
    settings: { daySeconds: 600 },
  });
  const seats = [1, 2, 3, 4, 5, 6, 7, 8];
  for (const seat of seats) await table.send(seat, 'ready');
  const [anna, boris] = [await table.open(1), await table.open(2)];
  const endsAt = async () => Date.parse((await table.read('phase { endsAt }')).phase.endsAt);
  const first = await endsAt();
  expect(await confirm(anna, '+ 5m')).toMatch(/^Give Day 1 5m more\?/);
  await eventually(async () => expect(await endsAt()).toBe(first + 300_000));
  await press(anna, 'Pause');
  await press(boris, 'Resume');
  await anna.getByRole('region', { name: 'Clock' }).waitFor({ state: 'detached' });
  // More than the day had at first, however long the presses took.
  await anna
    .getByRole('timer')
    .getByText(/^1[1-5]:/)
    .waitFor();
  await table.send(2, 'vote', { target: 1 });
  for (const seat of seats) await table.send(seat, 'ready');
  await confirm(boris, 'Take over as host');
  await anna.locator('.byline').getByText('Boris').waitFor();
});
