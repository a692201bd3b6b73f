import type { Page } from 'playwright-core';
import type { Client } from '../kit/index.js';
import { eventually, tap, type Site } from './kit.js';

/** An input as GraphQL writes it. A string in capitals is an enum's value. */
const literal = (input: object) =>
  JSON.stringify(input)
    .replace(/"(\w+)":/g, '$1:')
    .replace(/:"([A-Z_]{4,})"/g, ':$1');

export const command = async (client: Client, name: string, input: object) =>
  (await client.request(`mutation { ${name}(input: ${literal(input)}) { id } }`))[name].id as string;

const NAMES = ['Anna', 'Boris', 'Clara', 'Denis', 'Emma', 'Fedor', 'Galina', 'Hugo'];

export const CLASSIC = { ruleset: 'classic', roles: ['boss', 'priest', 'doctor', 'civilian', 'civilian'] };
export const NOIR = {
  ruleset: 'noir',
  roles: ['boss', 'joker', 'genius', 'agent', 'policeman', 'vigilante', 'officer'],
};

interface Options {
  ruleset: string;
  title?: string;
  roles?: string[];
  settings?: object;
  joinCode?: string;
  moderated?: boolean;
  /** How many sit down. One for each role, unless told. */
  people?: number;
}

/** A lobby of people who do only what a test has them do. Maud moderates unless told not to, and the deal is fixed. */
export async function lobby(site: Site, { people, moderated = true, settings, ...options }: Options) {
  const { roles, joinCode } = options;
  const players = await Promise.all(NAMES.slice(0, people ?? roles?.length).map((name) => site.person(name)));
  const host = moderated ? await site.person('Maud') : players[0]!;
  const gameId = await command(host, 'createGame', {
    ...options,
    moderated,
    fixedDeal: moderated && Boolean(roles),
    settings: { nightSeconds: 0, daySeconds: 0, ...settings },
  });
  for (const player of players) if (player !== host) await command(player, 'joinGame', { gameId, joinCode });
  const seat = (number: number) => players[number - 1]!;
  return {
    gameId,
    host,
    seat,
    /** Sends a command as a seat's player, or as the host for 0. */
    send: (by: number, name: string, input = {}) => command(by ? seat(by) : host, name, { gameId, ...input }),
    /** The game's page, as a seat's player or the host has it. */
    open: (by: number, device?: object) => site.open(by ? seat(by) : host, `/game/${gameId}`, device),
    read: async (fields: string, by = 0) =>
      (await (by ? seat(by) : host).request(`{ game(id: "${gameId}") { ${fields} } }`)).game,
  };
}

/** The same, in Night 1. */
export async function game(site: Site, options: Options) {
  const table = await lobby(site, options);
  await table.send(0, 'startGame');
  return table;
}

export const box = (page: Page) => page.locator('.feed .composer').getByRole('textbox');

export const openMove = (page: Page, ability: string) => tap(page.locator(`[id="move-${ability}."]`));

/** The page shows no secret from the moment that it is a spectator's, nor once it has read its feed afresh. */
export async function expectSpectator(page: Page) {
  const secrets = page
    .locator('.own, .drawers, .desk, .seat .role, .message, .finding')
    // The one finding that is public.
    .filter({ hasNotText: /^The roles in play:/ });
  await page.getByText('You are watching.').waitFor();
  expect(await secrets.allTextContents()).toEqual([]);
  await page.locator('.log .turn').first().waitFor({ state: 'attached' });
  expect(await secrets.allTextContents()).toEqual([]);
}

/** The page has read its feed afresh, and neither Anna's name nor her message is anywhere on it. */
export const expectErased = (page: Page) =>
  eventually(async () => {
    // Both in one look, since a page that is loading has no names either.
    const { all, feed } = await page
      .locator('main')
      .evaluate((main) => ({ all: main.textContent, feed: main.querySelector('.feed .log')?.textContent }));
    expect(feed).toContain('[erased]');
    expect(all).not.toMatch(/Anna|My address/);
  });
