import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
  type WebSocketRoute,
} from 'playwright-core';
import { ADMIN_TOKEN, ChildServer, signUp, until, type Client } from '../kit/index.js';

export const DESKTOP = { viewport: { width: 1360, height: 860 }, locale: 'en-GB' };
export const PHONE = { viewport: { width: 320, height: 640 }, locale: 'ru-RU' };

/** A ceiling for a crowded machine. Nothing waits this long when all is well. */
const PATIENCE_MS = Number(process.env.BROWSER_PATIENCE_MS ?? 90_000);

function findChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('There is no chromium on PATH. Install it, or set CHROMIUM_PATH.');
  return found;
}

/** A server with its default limits, and a browser. Each test fails on anything in `faults`. */
export function useSite(cli?: string, env: Record<string, string> = {}) {
  let browser: Browser;
  const sockets = new Set<WebSocketRoute>();
  let down = false;
  let people = 0;
  const site = {
    server: undefined as unknown as ChildServer,
    origin: '',
    /** Policy violations, uncaught errors, and requests to other hosts. */
    faults: [] as string[],

    /** Somebody with a browser profile of their own. */
    async visit(path: string, device: BrowserContextOptions = DESKTOP) {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
      context.setDefaultTimeout(PATIENCE_MS);
      await context.exposeFunction('reportViolation', (what: string) => site.faults.push(`Policy: ${what}`));
      await context.addInitScript(
        `addEventListener('securitypolicyviolation', (e) => reportViolation(e.violatedDirective + ' ' + e.blockedURI))`,
      );
      // The guard stops a press at the window, so one that reaches the document has been taken.
      await context.addInitScript(
        `window.presses = 0; document.addEventListener('click', (e) => e.target.closest('button, a') && presses++, true)`,
      );
      await context.routeWebSocket('**/graphql*', (socket) => {
        if (down) return socket.close();
        sockets.add(socket).add(socket.connectToServer());
      });
      const page = await context.newPage();
      const check = (url: string) => {
        if (/^(http|ws)/.test(url) && new URL(url).host !== new URL(site.origin).host) site.faults.push(`Host: ${url}`);
      };
      context.on('request', (request) => check(request.url()));
      page.on('websocket', (socket) => check(socket.url()));
      page.on('pageerror', (error) => site.faults.push(`Uncaught: ${error.name} ${error.message} ${error.stack}`));
      await page.goto(new URL(path, site.origin).href);
      return page;
    },

    /** Each comes from an address of its own, as people do, since one address has only so many sign-ups. */
    person: (name: string) => signUp(site.server.url, name, { 'x-forwarded-for': `192.0.2.${++people % 250}` }),

    /** A browser in which somebody is already signed in. */
    open({ token, id, name }: Client, path: string, device: BrowserContextOptions = DESKTOP) {
      const value = JSON.stringify({ token, account: { id, name }, renewAt: Number.MAX_SAFE_INTEGER });
      const origins = [{ origin: site.origin, localStorage: [{ name: 'lichina.session', value }] }];
      return site.visit(path, { ...device, storageState: { cookies: [], origins } });
    },

    async openAdmin() {
      const page = await site.visit('/admin');
      await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
      await press(page, 'Enter');
      return page;
    },

    /** Every page is without its socket while `meanwhile` runs. */
    async cut(meanwhile: () => Promise<unknown>) {
      down = true;
      for (const socket of sockets) await socket.close();
      await meanwhile();
      down = false;
    },

    /** Signs up in English, and stays on the page that was asked for. */
    async enter(name: string, path = '/') {
      const page = await site.visit(path);
      await page.getByLabel('Your name').fill(name);
      await press(page, /Find a table|Go to the table/);
      await page.getByRole('link', { name, exact: true }).waitFor();
      return page;
    },
  };

  beforeAll(async () => {
    site.server = await ChildServer.start({ LICHINA_RATE_LIMIT: undefined, ...env }, cli);
    site.origin = new URL(site.server.url).origin;
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  });
  afterEach(async () => {
    sockets.clear();
    for (const context of browser.contexts()) await context.close();
    expect(site.faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await site.server?.close();
  });
  return site;
}

export type Site = ReturnType<typeof useSite>;

/** Waits until the assertions in `check` hold, for what a page shows only some time after its cause. */
export async function eventually(check: () => Promise<unknown>) {
  const holds = () =>
    check().then(
      () => true,
      () => false,
    );
  // The last try fails in the assertion's own words.
  await until(holds, PATIENCE_MS).catch(check);
}

/**
 * Presses a button or a link, with a click or with `key`, exactly once. The guard ignores a press if the page shifts
 * just before it lands, and a person then presses again.
 */
export async function tap(target: Locator, key?: string) {
  const page = target.page();
  const free = target.and(page.locator(':is(button, a):not([aria-disabled], [aria-busy=true], [aria-busy=true] *)'));
  const before = await page.evaluate('presses');
  await until(async () => {
    await (key ? free.press(key) : free.click());
    return (await page.evaluate('presses')) !== before;
  }, PATIENCE_MS);
}

export const press = (page: Page, name: string | RegExp) =>
  tap(page.getByRole('button', { name, exact: true }).first());

/** Presses a button that asks first, and says yes. Gives the question, which must fit its dialog. */
export async function confirm(page: Page, name: string | RegExp) {
  await press(page, name);
  const dialog = page.getByRole('alertdialog');
  const question = await dialog.getByRole('heading').innerText();
  expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await tap(dialog.getByRole('button').last());
  return question;
}

/** The page's `operation` reaches the server, and its answer waits until the function that this gives is called. */
export async function holdAnswer(page: Page, operation: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/graphql*', async (route) => {
    if (!route.request().postData()?.includes(` ${operation}(`)) return route.continue();
    const [response] = await Promise.all([route.fetch(), released]);
    await route.fulfill({ response });
  });
  return release;
}

export const speak = (page: Page, lang: string) => page.locator('.masthead select').selectOption(lang);

export const choose = (page: Page, name: string | RegExp) => page.getByRole('radio', { name, exact: true }).check();

export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true }).first().waitFor();

// `waitForFunction` would need `eval`, which the policy forbids.
const AT_REST = `!document.querySelector('.waiting, [aria-disabled=true]') && document.fonts.status === 'loaded'`;

/** Nothing is loading, and the guard holds no button. axe would pass over one that it held. */
export const settled = (page: Page) => until(() => page.evaluate(AT_REST), PATIENCE_MS);

/** Saves the page at both widths and in both languages, and leaves it as it was. */
async function photograph(page: Page, path: string) {
  const own = page.viewportSize()!;
  for (let turn = 0; turn < 2; turn++) {
    const lang = await page.locator('html').getAttribute('lang');
    for (const { viewport } of [DESKTOP, PHONE]) {
      await page.setViewportSize(viewport);
      await settled(page);
      await page.evaluate('scrollTo(0, 0)');
      await page.screenshot({ path: `${path}-${lang}-${viewport.width}.png`, fullPage: true });
    }
    await page.setViewportSize(own);
    await Promise.all([page.waitForResponse('**/graphql*'), speak(page, lang?.startsWith('en') ? 'RU' : 'EN')]);
  }
}

/** The page has no serious fault of accessibility, and fits its screen. With SCREENSHOTS set, it is saved there. */
export async function inspect(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  // A change of language needs the server.
  if (folder && name !== 'offline') await photograph(page, join(folder, name));
  await settled(page);
  await page.evaluate(axe.source);
  const { violations } = (await page.evaluate(
    `axe.run({ resultTypes: ['violations'], preload: false })`,
  )) as axe.AxeResults;
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  const overflow = await page.evaluate('document.documentElement.scrollWidth - innerWidth');
  expect({ name, serious, overflow }).toEqual({ name, serious: [], overflow: 0 });
}
