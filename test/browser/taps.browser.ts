import { randomUUID } from 'node:crypto';
import type { Locator, Page } from 'playwright-core';
import { choose, confirm, heading, holdAnswer, PHONE, press, settled, tap, useSite } from './kit.js';
import { box, CLASSIC, game, lobby, NOIR, openMove } from './tables.js';

const site = useSite();

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Stops the page's timers once `target` takes presses, so that what follows is quick however slow the machine is. */
async function holdTime(target: Locator) {
  const page = target.page();
  await target.waitFor();
  // The feed comes after the view, and may move buttons.
  await page.locator('.log .aside').first().waitFor({ state: 'attached' });
  await settled(page);
  await page.clock.pauseAt((await page.evaluate<number>('Date.now()')) + 10_000);
}

/** Taps a button, and taps the same spot again the moment that `changed` shows. */
async function tapTwice(target: Locator, changed: Locator) {
  const page = target.page();
  await holdTime(target);
  const { x, y, width, height } = (await target.boundingBox())!;
  const spot = [x + width / 2, y + height / 2] as const;
  await page.mouse.click(...spot);
  await changed.waitFor();
  await page.mouse.click(...spot);
  await page.clock.resume();
  await sendAndWait(page);
}

/** Commands go in order, so whatever was sent before has been answered once this has. */
async function sendAndWait(page: Page) {
  const text = randomUUID();
  await box(page).fill(text);
  await box(page).press('Enter');
  await page.locator('.message').getByText(text).waitFor();
}

describe('a second tap', () => {
  test('on Ready does not ready the next phase, nor on Vote withdraw the ballot', async () => {
    const table = await game(site, CLASSIC);
    for (const seat of [1, 2, 3, 5]) await table.send(seat, 'ready');
    const page = await table.open(4);
    await tapTwice(button(page, 'Ready'), page.getByRole('heading', { name: 'Day 1' }));
    await tapTwice(button(page, 'Vote: Anna'), page.locator('.tally'));
    expect(await table.read('me { ready } ballots { seat target }', 4)).toEqual({
      me: { ready: false },
      ballots: [{ seat: 4, target: 1 }],
    });
  });

  test('on Fill with bots does not deal', async () => {
    const table = await lobby(site, { ...CLASSIC, people: 1 });
    const page = await table.open(0, { ...PHONE, locale: 'en-GB' });
    await tapTwice(button(page, 'Fill with bots'), page.getByText('Deal whenever you like.'));
    expect(await page.getByRole('alertdialog').count()).toBe(0);
    expect(await table.read('phase { kind }')).toEqual({ phase: { kind: 'LOBBY' } });
  });

  test('on a dialog’s button does not reach the page under it', async () => {
    const table = await game(site, CLASSIC);
    await table.send(0, 'advancePhase');
    const page = await table.open(4);
    await press(page, 'Leave the table');
    await holdTime(button(page, 'Cancel'));
    await press(page, 'Cancel');
    await page.getByRole('alertdialog').waitFor({ state: 'detached' });
    await button(page, 'Vote: Anna').click({ force: true });
    await page.clock.resume();
    await sendAndWait(page);
    expect(await table.read('ballots { seat }')).toEqual({ ballots: [] });
  });

  test('on a button that has just moved does nothing', async () => {
    const table = await lobby(site, CLASSIC);
    const page = await table.open(0);
    await holdTime(button(page, 'Remove: Clara'));
    await table.send(1, 'leaveGame');
    await button(page, 'Remove: Anna').waitFor({ state: 'detached' });
    await button(page, 'Remove: Clara').click({ force: true });
    expect(await page.getByRole('alertdialog').count()).toBe(0);
  });
});

describe('what cannot be undone', () => {
  test('removes the person whom it named, though the list shifts meanwhile', async () => {
    const table = await lobby(site, CLASSIC);
    const page = await table.open(0);
    await press(page, 'Remove: Clara');
    await heading(page, /^Remove Clara from the table\?/);
    await table.send(1, 'leaveGame');
    await page.locator('.seat.vacant').waitFor();
    await tap(page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }));
    await page.locator('.seat.vacant').nth(1).waitFor();
    expect(await page.locator('.seat bdi').allInnerTexts()).toEqual(['Boris', 'Denis', 'Emma']);
    expect(await confirm(page, 'Leave the table')).toMatch(/Without you it ends, for everybody/);
  });

  test('warns a moderator that deleting the account ends the table, and then ends it', async () => {
    const table = await game(site, CLASSIC);
    const [maud, denis] = [await site.open(table.host, '/account'), await table.open(4)];
    expect(await confirm(maud, /^Delete/)).toMatch(
      /^Delete the account Maud for good.* each one that you moderate ends for everybody\.$/,
    );
    await heading(denis, 'Case closed');
    expect(await table.read('outcome', 4)).toEqual({ outcome: 'ABANDONED' });
  });

  test('is no longer asked once its phase has gone', async () => {
    const table = await game(site, CLASSIC);
    const page = await table.open(0);
    await press(page, 'End the phase');
    await heading(page, /^End Night 1 now/);
    await table.send(0, 'advancePhase');
    await page.getByRole('alertdialog').waitFor({ state: 'detached' });
    expect(await confirm(page, 'End the phase')).toMatch(/^End Day 1 now/);
    await heading(page, 'Night 2');
  });

  test('is an instant ability too, which then shows as done', async () => {
    const table = await game(site, NOIR);
    const [boss, called] = [await table.open(1), await table.open(5)];
    await openMove(boss, 'call');
    await choose(boss, '5. Emma');
    await boss.locator('.move').getByLabel('Message').fill('Keep quiet');
    expect(await confirm(boss, 'Do it now')).toBe('Use Phone Call on 5. Emma now? It cannot be taken back.');
    await boss.locator('.given').getByText('→ 5. Emma').waitFor();
    expect(await called.locator('.message').innerText()).toMatch(/Boss[^]*Keep quiet/);
  });
});

test('Ready warns of an order that was picked and not given', async () => {
  const table = await game(site, CLASSIC);
  const page = await table.open(3);
  await choose(page, '2. Boris');
  await press(page, 'Ready');
  await heading(page, /^You have not given the order that you began: Heal/);
  await press(page, 'Cancel');
  await press(page, 'Give the order');
  await page.locator('.given').waitFor();
  await press(page, 'Ready');
  await page.getByText('Waiting for the others.').waitFor();
});

test('an order that awaits its answer is not warned of, and the answer closes no other move', async () => {
  const table = await game(site, NOIR);
  const page = await table.open(7);
  await openMove(page, 'threat');
  await choose(page, '1. Anna');
  const answer = await holdAnswer(page, 'Act');
  await press(page, 'Give the order');
  await page.locator('.given').waitFor();
  await openMove(page, 'revolver');
  await press(page, 'Ready');
  answer();
  await page.getByText('Waiting for the others.').waitFor();
  expect(await page.locator('.move [aria-expanded=true]').getAttribute('id')).toBe('move-revolver.');
});

test('Enter sends a message, though its button has moved since the last letter', async () => {
  const table = await game(site, CLASSIC);
  await table.send(0, 'advancePhase');
  const page = await table.open(4);
  await holdTime(button(page, 'Send'));
  await box(page).fill('One moment');
  await table.send(0, 'pause');
  await page.getByRole('button', { name: 'Send', disabled: true }).waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.message').getByText('One moment').waitFor();
});

test('a public message that nightfall interrupts goes to no other chat', async () => {
  const table = await game(site, CLASSIC);
  await table.send(0, 'advancePhase');
  const page = await table.open(1);
  await choose(page, 'Everybody');
  await box(page).pressSequentially('I am the ');
  await table.send(0, 'advancePhase');
  await page.getByText('This chat is closed for now.').waitFor();
  await page.keyboard.type('Doctor\n');
  await choose(page, 'Mafia');
  await box(page).fill('Who tonight?');
  await box(page).press('Enter');
  await page.locator('.message').waitFor();
  expect(await page.locator('.message > bdi').allInnerTexts()).toEqual(['Who tonight?']);
  await table.send(0, 'advancePhase');
  await choose(page, 'Everybody');
  expect(await box(page).inputValue()).toBe('I am the Doctor');
});
