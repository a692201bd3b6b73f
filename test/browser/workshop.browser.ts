import type { Page } from 'playwright-core';
import { heading, inspect, PHONE, press, tap, useSite } from './kit.js';

const site = useSite();

const editorOf = (page: Page) => page.getByRole('textbox', { name: /^(Definition|Описание правил)$/ });
const status = (page: Page, text: string) => page.getByRole('status').getByText(text, { exact: true }).waitFor();

test('a host writes a role with completion, mends a fault, publishes, and hosts by the link', async () => {
  const host = await site.person('Host');
  const page = await site.open(host, '/');
  await page.getByRole('link', { name: 'Workshop' }).first().waitFor();
  const loaded = () =>
    page.evaluate(`performance.getEntriesByType('resource').some(({ name }) => /editor/.test(name))`);
  expect(await loaded()).toBe(false);
  await page.getByRole('link', { name: 'Workshop' }).first().click();
  await heading(page, 'Reporter');
  await editorOf(page).waitFor();
  expect(await loaded()).toBe(true);

  await press(page, 'Change a few things');
  await editorOf(page).getByText('Our rules').waitFor();
  await editorOf(page).press('Control+End');
  await page.keyboard.insertText('roles:\n  spy:\n    name: <b>Spy</b>\n    abilities: check\n    ');
  await page.keyboard.type('tea');
  await page.getByRole('option', { name: 'team', exact: true }).click();
  await page.keyboard.insertText('twon');
  await page.keyboard.press('Escape');
  await status(page, '1 fault');
  const fault = page.getByRole('button', { name: /Line 7 · roles.spy.team.*twon.*town/ });
  await inspect(page, 'workshop-fault');
  expect(await page.getByRole('button', { name: 'Publish' }).isDisabled()).toBe(true);

  await tap(fault);
  for (let i = 0; i < 'won'.length; i++) await page.keyboard.press('Backspace');
  await page.keyboard.press('Control+Space');
  await page.getByRole('option', { name: 'town', exact: true }).click();
  await heading(page, '<b>Spy</b>');

  await page.reload();
  await status(page, 'No faults');
  await press(page, 'Publish');
  const link = await page.getByLabel('Link for hosts').inputValue();
  await inspect(page, 'workshop-published');

  const other = await site.open(await site.person('Other'), link);
  await press(other, 'Open the table');
  await other.waitForURL('**/game/*');
  const query = 'query ($id: ID!) { game(id: $id) { rules { name } } }';
  const { game } = await host.request(query, { id: new URL(other.url()).pathname.split('/').at(-1) });
  expect(game.rules.name).toBe('Our rules');
});

test('on a phone, in Russian, a host tries the example with bots, and copies a whole ruleset', async () => {
  const page = await site.open(await site.person('Ведущий'), '/workshop', PHONE);
  await heading(page, 'Репортёр');
  await editorOf(page).waitFor();
  await press(page, 'Кому выгоден расклад?');
  await page.getByText(/%/).waitFor();
  await inspect(page, 'workshop');

  await press(page, 'Сыграть с ботами');
  await page.waitForURL('**/game/*');
  await heading(page, /Ночь 1/);

  await page.goto(`${site.origin}/workshop?ruleset=gallery`);
  await press(page, 'Скопировать весь текст');
  await heading(page, 'Шут');
});
