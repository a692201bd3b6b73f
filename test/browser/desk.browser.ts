import type { Page } from 'playwright-core';
import { choose, confirm, eventually, heading, inspect, PHONE, press, tap, useSite } from './kit.js';
import { box, CLASSIC, expectSpectator, game } from './tables.js';

const site = useSite();

const ON_A_PHONE = { ...PHONE, locale: 'en-GB' };

const row = (page: Page, name: string) =>
  page.locator('.desk > li').filter({ has: page.locator('> .opener', { hasText: name }) });

async function openSeat(page: Page, name: string, part: string) {
  const opener = row(page, name).locator('> .opener');
  if ((await opener.getAttribute('aria-expanded')) === 'false') await tap(opener);
  await row(page, name).getByRole('radio', { name: part }).check();
  return row(page, name);
}

const waiting = (page: Page, text: string) =>
  page
    .locator('.waiting-for div')
    .filter({ hasText: new RegExp(`^${text}$`) })
    .waitFor();

test('the moderator sees who has not acted, answers in private, and enters the order for the seat', async () => {
  const table = await game(site, { ...CLASSIC, title: 'A week in March', settings: { nightSeconds: 200_000 } });
  const [maud, clara] = [await table.open(0, ON_A_PHONE), await table.open(3)];
  await table.send(1, 'act', { ability: 'kill', targets: [4] });
  await table.send(1, 'say', { channel: 'MAFIA', text: 'Denis tonight' });
  await table.send(5, 'ready');
  await waiting(maud, 'No order yet:2. Boris, 3. Clara');
  await waiting(maud, 'Not ready:1. Anna, 2. Boris, 3. Clara, 4. Denis');
  await choose(maud, 'Chats');
  await maud.locator('.overheard').getByText('Denis tonight').waitFor();
  await choose(maud, 'Seats');

  await choose(clara, 'Moderator');
  await box(clara).fill('Heal Denis for me, please');
  await box(clara).press('Enter');
  await row(maud, 'Clara').getByRole('img', { name: '1 unread message' }).waitFor();
  const sheet = await openSeat(maud, 'Clara', 'Chat');
  await sheet.getByText('Heal Denis for me, please').waitFor();
  await sheet.getByRole('textbox').fill('Will do');
  await sheet.getByRole('textbox').press('Enter');
  await clara.getByText('Will do').waitFor();
  await maud.locator('.desk .count').waitFor({ state: 'detached' });
  await inspect(maud, 'desk-chat');
  expect((await maud.locator('.phase').boundingBox())!.height).toBeLessThan(100);

  await table.send(3, 'leaveGame');
  await openSeat(maud, 'Clara', 'Move');
  await choose(maud, '4. Denis');
  await inspect(maud, 'desk-move');
  await press(maud, 'Give the order');
  await waiting(maud, 'No order yet:2. Boris');
  await clara.locator('.given').getByText('→ 4. Denis').waitFor();

  await confirm(maud, 'End the phase');
  await sheet.getByLabel('Ballot').selectOption('Nobody');
  await waiting(maud, 'No ballot yet:1. Anna, 2. Boris, 4. Denis, 5. Emma');
  expect(await table.read('sparing')).toEqual({ sparing: [3] });
});

test('a ruling shows with its reason until it is withdrawn, and a troll is muted and replaced', async () => {
  const table = await game(site, CLASSIC);
  const [maud, nina] = [await table.open(0, ON_A_PHONE), await site.person('Nina Konstantinopolskaya-Smith')];
  const sheet = await openSeat(maud, 'Emma', 'Ruling');
  await choose(maud, 'Remove');
  await sheet.getByLabel('Reason').fill('Showed her card');
  await press(maud, 'Make the ruling');
  await sheet.locator('.ruling').getByText('Showed her card').waitFor();
  await inspect(maud, 'desk-ruling');
  await press(maud, 'Withdraw: Remove, 5. Emma');
  await sheet.locator('.ruling').waitFor({ state: 'detached' });

  await openSeat(maud, 'Emma', 'Player');
  await press(maud, 'Mute');
  await sheet.getByText('muted', { exact: true }).waitFor();
  await sheet.getByLabel('Substitute’s account id').fill(nina.id.slice(1));
  await sheet.getByText('There is no such account.').waitFor();
  await sheet.getByLabel('Substitute’s account id').fill(` ${nina.id} `);
  await inspect(maud, 'desk-player');
  expect(await confirm(maud, `Hand over to ${nina.name}`)).toMatch(
    new RegExp(`^Hand seat 5. Emma, .* to ${nina.name}\\?`),
  );
  await row(maud, '5. Nina').waitFor();
});

test('the moderator extends, pauses and sets the clock, hands the office on, and the next one ends the game', async () => {
  const table = await game(site, { ...CLASSIC, settings: { nightSeconds: 3600 } });
  const endsAt = async () => Date.parse((await table.read('phase { endsAt }')).phase.endsAt);
  const [maud, first] = [await table.open(0, { ...ON_A_PHONE, timezoneId: 'Asia/Tokyo' }), await endsAt()];
  await choose(maud, 'Clock');
  await press(maud, '+ 1d');
  await eventually(async () => expect(await endsAt()).toBe(first + 86_400_000));
  await maud.locator('.clock.long').getByText(/^1d/).waitFor();
  await press(maud, 'Pause');
  await maud.getByText('The game is paused. You can').waitFor();
  await inspect(maud, 'desk-paused');
  await press(maud, 'Resume');
  const day = new Date(first + 5 * 86_400_000).toISOString().slice(0, 10);
  await maud.getByLabel('Or end at, by your clock').fill(`${day}T21:00`);
  await press(maud, 'Set');
  await maud.getByRole('timer').getByText('21:00').waitFor();
  await eventually(async () => expect(await endsAt()).toBe(Date.parse(`${day}T12:00Z`)));

  const nina = await site.person('Nina');
  const next = await site.open(nina, `/game/${table.gameId}`);
  await choose(maud, 'Office');
  await maud.getByLabel('New moderator’s account id').fill(nina.id);
  await maud.locator('.log').getByText('The true roles:').waitFor({ state: 'attached' });
  expect(await confirm(maud, 'Hand over to Nina')).toMatch(/^Make Nina the moderator of “Classic · Maud”\?/);
  await expectSpectator(maud);
  await choose(next, 'Office');
  expect(await confirm(next, 'End the game')).toMatch(/^End “Classic · Nina” for everybody\?/);
  await heading(maud, 'Case closed');
});
