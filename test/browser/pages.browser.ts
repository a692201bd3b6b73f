import type { Page } from 'playwright-core';
import { until } from '../kit/index.js';
import { choose, confirm, heading, inspect, PHONE, press, speak, tap, useSite } from './kit.js';
import { CLASSIC, expectSpectator, game, openMove } from './tables.js';

const site = useSite();

const OTHERS = ['boss', 'killer', 'officer', 'detective', 'policeman', 'criminalist', 'policeman'];

/** A person who never gets ready keeps the night from ending by itself. */
async function seatSleeper(id: string) {
  const sleeper = await site.server.signUp('Sleeper');
  await sleeper.request('mutation ($id: ID!) { joinGame(input: { gameId: $id }) { id } }', { id });
}

/** Deals `role` to a person in seat 1. Gives their page, and their orders as the server has them. */
async function dealt(role: string) {
  const moderator = await site.server.signUp('Moderator');
  const input = {
    ruleset: 'noir',
    moderated: true,
    fixedDeal: true,
    roles: [role, ...OTHERS],
    settings: { nightSeconds: 0 },
  };
  const { createGame } = await moderator.request(
    'mutation ($input: CreateGameInput!) { createGame(input: $input) { id } }',
    { input },
  );
  const page = await site.enter('Vera', `/game/${createGame.id}`);
  await press(page, 'Take a seat');
  await page.locator('.seat.mine').waitFor();
  await seatSleeper(createGame.id);
  await moderator.request(
    'mutation ($id: ID!) { addBots(input: { gameId: $id, count: 6 }) { id } startGame(input: { gameId: $id }) { id } }',
    createGame,
  );
  const orders = async () => {
    const query =
      'query ($id: ID!) { game(id: $id, seat: 1) { me { orders { ability targets roles text untracked } } } }';
    return (await moderator.request(query, createGame)).game.me.orders;
  };
  return { page, orders, moderator, id: createGame.id };
}

async function give(page: Page, count: number) {
  await press(page, 'Give the order');
  await page
    .locator('.given')
    .nth(count - 1)
    .waitFor();
}

const order = (ability: string, rest: object) => ({
  ability,
  targets: [],
  roles: [],
  text: null,
  untracked: [],
  ...rest,
});

describe('a form built from a move', () => {
  test('pairs roles with targets, survives a reload half filled, and can be retracted', async () => {
    const { page, orders } = await dealt('genius');
    const [targets, roles] = [
      [6, 2, 3, 8, 4],
      ['officer', 'detective', 'officer', 'policeman', 'vigilante'],
    ];
    await openMove(page, 'informant');
    for (const [i, seat] of targets.entries()) {
      await page.getByLabel(`Target ${i + 1}`).selectOption(String(seat));
      await page.getByLabel(`Role ${i + 1}`).selectOption(roles[i]!);
      if (i === 2) await page.reload();
    }
    await inspect(page, 'informant');
    await give(page, 1);
    expect(await orders()).toEqual([order('informant', { targets, roles })]);
    await press(page, /^Retract/);
    await page.locator('.given').waitFor({ state: 'detached' });
    expect(await orders()).toEqual([]);
  });

  test('takes a note, leaves out optional targets, and names a role for every seat', async () => {
    const { page, orders } = await dealt('joker');
    await openMove(page, 'deal');
    await page.getByLabel('Target 1').selectOption('4');
    await page.getByLabel('Target 3').selectOption('2');
    await page.getByLabel('Message (optional)').fill('Ante up');
    await give(page, 1);
    await openMove(page, 'all-in');
    const roles = ['joker', ...OTHERS];
    for (const [i, role] of roles.entries()) await page.locator('.move select').nth(i).selectOption(role);
    await give(page, 2);
    expect(new Set(await orders())).toEqual(
      new Set([order('deal', { targets: [4, 2], text: 'Ante up' }), order('all-in', { roles })]),
    );
  });

  test('is filled by keyboard alone, and the Mafia are told that their chat will be read', async () => {
    const { page, orders } = await dealt('agent');
    await tap(page.locator('[id="move-frame."]'), 'Enter');
    await page.locator('.move .chips').waitFor();
    for (const key of ['Tab', 'ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
    await page.locator('.given').waitFor();
    expect(await orders()).toEqual([order('frame', { targets: [3] })]);
    await page.locator('.composer').getByText('can be read in the replay').waitFor();
  });
});

test('a player leaves and comes back, and sees only what is public once the seat is handed on', async () => {
  const { page, moderator, id } = await dealt('vigilante');
  const leave = async () => {
    await confirm(page, 'Leave the table');
    await heading(page, 'Pick your poison');
    await page.goBack();
    await page.getByText('You count as having left.').waitFor();
  };
  await leave();
  await press(page, 'Come back');
  await page.getByRole('button', { name: 'Ready' }).waitFor();
  await leave();
  await page.locator('.log .finding').first().waitFor();
  await moderator.request('mutation ($id: ID!) { handSeat(input: { gameId: $id, seat: 1 }) { id } }', { id });
  await expectSpectator(page);
  await inspect(page, 'spectator');
});

test('the moderator sees every role and order, rules, and ends the phase', async () => {
  const page = await site.enter('Maud', '/new?ruleset=classic');
  await page.getByLabel('I will moderate').check();
  await page.getByLabel('Night', { exact: true }).fill('50');
  await page.getByLabel('Night: unit').selectOption('minute');
  await press(page, 'Open the table');
  await seatSleeper((await page.getByLabel('Invitation link').inputValue()).split('/').at(-1)!);
  await page.locator('.seat').getByText('Sleeper').waitFor();
  await press(page, 'Fill with bots');
  await confirm(page, 'Deal the roles');
  await page.locator('.desk').getByText('→').first().waitFor();
  expect(await page.locator('.desk .role').count()).toBe(await page.locator('.seat').count());
  expect(await page.getByRole('timer').innerText()).toMatch(/^(4\d:\d\d|50:0\d)$/);
  await inspect(page, 'desk');
  await press(page, /^1. Sleeper/);
  await choose(page, 'Ruling');
  await choose(page, 'Remove');
  await press(page, 'Make the ruling');
  await confirm(page, 'End the phase');
  await page.locator('.seat.DEAD').getByText('Sleeper').waitFor();
});

test('one click on the first page starts a game with bots, which a change of language leaves whole', async () => {
  const page = await site.visit('/', PHONE);
  await page.getByLabel('Ваше имя').fill('Вера');
  await press(page, 'Играть с ботами: Нуар');
  await heading(page, 'Ночь 1');
  await page.locator('.log .turn').getByText('Ночь 1').waitFor({ state: 'attached' });
  await speak(page, 'EN');
  await page.locator('.log .turn').getByText('Night 1').waitFor({ state: 'attached' });
  expect(await page.locator('.log .turn').count()).toBe(1);
  expect(await page.locator('.seat').count()).toBe(9);
  expect(await page.getByRole('region', { name: 'Clock', includeHidden: true }).count()).toBe(0);
  await page.getByRole('link', { name: 'Roles' }).first().click();
  await choose(page, 'Classic');
  await heading(page, 'Doctor');
  await inspect(page, 'rules');
});

test('the feed keeps to its newest line through a change of tab and a turn of the phone', async () => {
  const { page, moderator, id } = await dealt('vigilante');
  const say = (text: string) =>
    moderator.request(
      'mutation ($id: ID!, $text: String!) { say(input: { gameId: $id, channel: PUBLIC, text: $text }) { id } }',
      { id, text },
    );
  const atEnd = () =>
    until(() =>
      page
        .locator('.log')
        .evaluate((log) => log.scrollTop > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 2),
    );
  for (let i = 0; i < 4; i++) await say('A long story. '.repeat(30));
  await page.locator('.message').nth(3).waitFor();
  await atEnd();
  await page.setViewportSize(PHONE.viewport);
  await choose(page, /^Wire/);
  await atEnd();
  await page.setViewportSize({ width: 740, height: 375 });
  await atEnd();
  await choose(page, 'Table');
  await say('The end.');
  await page.getByText('The end.').waitFor({ state: 'attached' });
  await choose(page, /^Wire/);
  await atEnd();
  expect(await page.title()).toBe('Night 1 · Lichina');
});

test('a long chat shows its end, and the rest on request', async () => {
  const table = await game(site, CLASSIC);
  await table.send(0, 'advancePhase');
  const say = (i: number) => `m${i}: say(input: { gameId: "${table.gameId}", channel: PUBLIC, text: "Hm" }) { id }`;
  const tenTimes = `mutation { ${Array.from({ length: 10 }, (_, i) => say(i)).join(' ')} }`;
  for (let round = 0; round < 32; round++) await table.seat(1 + (round % 5)).request(tenTimes);
  const page = await table.open(4);
  await page.locator('.message').nth(299).waitFor();
  expect(await page.locator('.log p').count()).toBe(300);
  await press(page, /^Show earlier/);
  await page.locator('.message').nth(319).waitFor();
});

test('an account renews its token, is recovered in another browser, and sees new tables at once', async () => {
  const first = await site.enter('Dora');
  const secret = await first.getByLabel('Recovery secret').last().inputValue();
  const held = `JSON.parse(localStorage['lichina.session'])`;
  const token = await first.evaluate(`${held}.token`);
  await first.evaluate(`localStorage['lichina.session'] = JSON.stringify({ ...${held}, renewAt: 0 })`);
  await Promise.all([
    first.waitForResponse((reply) => /refreshToken/.test(reply.request().postData() ?? '')),
    first.reload(),
  ]);
  await until(async () => (await first.evaluate(`${held}.token`)) !== token);

  const second = await site.visit('/new');
  await second.getByText('I have played here before').click();
  await second.getByLabel('Recovery secret').fill(secret);
  await press(second, 'Sign in');
  await press(second, 'Open the table');
  await second.waitForURL('**/game/*');
  await first
    .getByRole('region', { name: 'Tables' })
    .getByRole('link', { name: /Noir · Dora/ })
    .waitFor();

  await second.getByRole('link', { name: 'Dora' }).click();
  await inspect(second, 'account');
  await second.goto(`${site.origin}/game/no-such-game`);
  await heading(second, 'The door is locked');
  await inspect(second, 'locked');
});

test('GraphiQL runs a mutation and a subscription from our own files', async () => {
  const page = await site.visit('/graphql');
  const result = page.locator('.result-window');
  // The editors load after the button, which does nothing without them.
  for (const editor of ['.graphiql-query-editor', '.result-window'])
    await page.locator(`${editor} .CodeMirror`).waitFor();
  await press(page, /^Execute query/);
  await result.getByText('"token"').waitFor();

  const { authorization } = await site.server.signUp();
  const type = (editor: string, text: string) =>
    page
      .locator(`${editor} .CodeMirror`)
      .last()
      .evaluate((element, value) => element.CodeMirror.setValue(value), text);
  await type('.graphiql-editor-tool', JSON.stringify({ Authorization: authorization }));
  await type('.graphiql-query-editor', 'subscription Watch { game(id: "none") { id } }');
  // The editor takes a moment to notice, and then renames its tab.
  await page.getByRole('tab', { name: 'Watch' }).waitFor();
  await press(page, /^Execute query/);
  // Without the token it would be UNAUTHENTICATED.
  await result.getByText('NOT_FOUND').waitFor();
  expect(await page.evaluate('JSON.stringify(localStorage)')).toBe('{}');
  await press(page, /^Show Documentation/);
  await page.getByRole('link', { name: 'Subscription', exact: true }).first().waitFor();
});

test('the checks for policy violations and for accessibility can fail', async () => {
  const page = await site.visit('/');
  await page.getByLabel('Your name').waitFor();
  await page.evaluate(`document.body.append(Object.assign(new Image(), { src: 'data:,' }))`);
  await until(() => site.faults.length > 0);
  expect(site.faults.splice(0)).toEqual(['Policy: img-src data']);
  await expect(inspect(page, 'broken')).rejects.toThrow('image-alt');
});
