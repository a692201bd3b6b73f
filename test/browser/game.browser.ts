import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { CLI } from '../kit/child-server.js';
import { choose, confirm, heading, inspect, PHONE, press, tap, useSite } from './kit.js';

const site = useSite();

const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>';
/** Nobody here can kill in one night, so both people live to see Day 1. */
const ROLES = { Boss: 1, Agent: 1, Officer: 1, Criminalist: 1, Detective: 1, Policeman: 2 };

const box = (page: Page) => page.locator('.composer input:not([type=radio])');
const messages = (page: Page) => page.locator('.message.on-PUBLIC > bdi');
const sees = (page: Page, text: string) =>
  messages(page).getByText(text, { exact: true }).waitFor({ state: 'attached' });

async function say(page: Page, text: string) {
  await box(page).fill(text);
  await box(page).press('Enter');
}

/** Gets ready in each phase, for as long as the seat lives and the game goes on. */
async function playOn(page: Page) {
  const ready = page.locator('.phase button[aria-pressed=false]:not([aria-disabled])');
  const over = page.locator('.game.OVER');
  while ((await over.count()) === 0) {
    await ready.or(over).first().waitFor();
    // The button goes if the seat dies or the game ends, and the guard may hold it. The next round sees either.
    await ready.evaluateAll((buttons) => buttons.forEach((button) => button.click()));
  }
}

test('two people and bots play Noir through a reload and a restart, then replay it, and the admin sees it', async () => {
  const anna = await site.visit('/');
  await anna.getByLabel('Your name').fill('Anna');
  await inspect(anna, 'welcome');
  await press(anna, 'Find a table');
  await heading(anna, 'Pick your poison');
  await inspect(anna, 'home');

  await tap(anna.getByRole('region', { name: 'Noir' }).getByRole('link', { name: 'Host a table' }));
  await anna.getByLabel('By invitation only').check();
  for (const [label, value] of Object.entries({
    Night: 0,
    Day: 0,
    'Nights at most': 3,
    Health: 5,
  })) {
    await anna.getByLabel(label, { exact: true }).fill(String(value));
  }
  await anna.getByLabel('Prisoners vote').check();
  await choose(anna, 'My own');
  for (const [role, count] of Object.entries(ROLES))
    await anna.getByRole('button', { name: `Add: ${role}`, exact: true }).click({ clickCount: count });
  await inspect(anna, 'new-game');
  await press(anna, 'Open the table');

  const boris = await site.visit(await anna.getByLabel('Invitation link').inputValue(), PHONE);
  await boris.getByLabel('Ваше имя').fill('Борис <i>');
  await inspect(boris, 'welcome');
  await press(boris, 'Пройти к столу');
  await press(boris, 'Сесть за стол');
  await anna.locator('.seat').getByText('Борис <i>').waitFor();
  await say(boris, MARKUP);
  await sees(anna, MARKUP);
  await inspect(anna, 'lobby');
  await inspect(boris, 'lobby');

  await press(anna, 'Fill with bots');
  await confirm(anna, 'Deal the roles');
  await heading(anna, 'Night 1');
  await heading(boris, 'Ночь 1');
  await inspect(anna, 'night');
  await inspect(boris, 'night');
  await press(anna, 'Ready');
  await press(boris, 'Готово');
  await heading(anna, 'Day 1');
  await heading(boris, 'День 1');

  // A vote by keyboard shows in the other's tally, and a claim in the other's dossiers.
  await tap(anna.getByRole('button', { name: 'Vote: Борис <i>' }), 'Enter');
  await choose(boris, 'Стол');
  await boris
    .locator('.seat.mine')
    .getByRole('img', { name: /от 1\b/ })
    .waitFor();
  await inspect(boris, 'day');
  await anna.getByLabel('Role or side').selectOption('detective');
  await press(anna, 'Make the claim');
  await choose(boris, 'Досье');
  await tap(boris.locator('.board').getByRole('button', { name: '1. Anna' }));
  await boris.locator('.file').getByRole('heading', { name: 'Заявления' }).waitFor();
  await inspect(boris, 'dossiers');
  await choose(boris, /^Лента/);
  await inspect(anna, 'day');

  // A reload keeps the draft and the ballot.
  for (const [page, everybody] of [
    [anna, 'Everybody'],
    [boris, 'Всем'],
  ] as const) {
    if (await page.getByRole('radio', { name: everybody }).count()) await choose(page, everybody);
  }
  await box(anna).fill('half a thought');
  await anna.reload();
  expect(await box(anna).inputValue()).toBe('half a thought');
  await anna.getByRole('button', { name: 'Vote: Борис <i>', pressed: true }).waitFor();

  // A command whose answer is lost is sent again after a reload, and happens once.
  await anna.route('**/graphql*', (route) =>
    route
      .fetch()
      .then(() => route.abort())
      .catch(() => {}),
  );
  await press(anna, 'Send');
  await sees(boris, 'half a thought');
  await anna.getByText('The line is dead. Reconnecting… 1 move will be sent.').waitFor();
  await anna.unrouteAll({ behavior: 'ignoreErrors' });
  await anna.reload();

  // What is said while the server is down arrives when it is back.
  await box(anna).waitFor();
  await site.server.kill();
  await boris.getByText('Связь прервалась').waitFor();
  await say(boris, 'Алло?');
  await inspect(boris, 'offline');
  await site.server.restart();
  await sees(anna, 'Алло?');
  await say(anna, 'Loud and clear');
  for (const page of [anna, boris]) {
    await sees(page, 'Loud and clear');
    expect(await messages(page).allTextContents()).toEqual([MARKUP, 'half a thought', 'Алло?', 'Loud and clear']);
    expect(await page.locator('main img, bdi *, .log i, .log b').count()).toBe(0);
  }

  await Promise.all([playOn(anna), playOn(boris)]);
  expect(await anna.locator('.seat .role').count()).toBe(7);
  await anna.getByPlaceholder('Say to everybody…').waitFor();
  await inspect(anna, 'over');

  await tap(anna.getByRole('link', { name: 'Replay' }));
  await anna.locator('.visit').first().waitFor({ state: 'attached' });
  await anna.locator('.steps li').first().waitFor();
  await inspect(anna, 'replay');
  const [download] = await Promise.all([anna.waitForEvent('download'), press(anna, /Download the log/)]);
  execFileSync(process.execPath, [CLI, 'verify', await download.path()]);
  await choose(anna, 'Day 1');
  await anna.getByLabel('Through whose eyes').selectOption('2');
  await anna.reload();
  await anna.getByRole('region', { name: 'Your role' }).getByText('2. Борис <i>').waitFor();
  await sees(anna, 'Алло?');
  await inspect(anna, 'replay-seat');

  await anna.goBack();
  await press(anna, 'Rematch');
  await tap(boris.getByRole('link', { name: 'К реваншу' }));
  await heading(boris, 'Стол собирается');
  expect(await boris.locator('.seat:not(.vacant)').count()).toBe(7);

  const admin = await site.openAdmin();
  await admin.getByRole('link', { name: 'Statistics' }).click();
  await admin
    .getByRole('table', { name: 'Win rate by role' })
    .getByRole('row', { name: /^Policeman.*\/2$/ })
    .waitFor();
  await admin.getByRole('link', { name: 'Games', exact: true }).click();
  await press(admin, 'Rebuild: statistics');
  await admin.getByText('The rebuild has begun.').waitFor();
  await inspect(admin, 'admin');
  await admin.getByRole('link', { name: /Case closed/ }).click();
  await admin.locator('.steps li').first().waitFor();
});
