import { create, Match, NO_DEADLINES, noticesOf, read, recorded, restartableServer, send } from '../games/kit.js';
import { ADMIN_TOKEN, codeOf } from '../kit/index.js';
import { closingAfterEach } from '../platform/helpers.js';
import { NOIR, Program } from './kit.js';

const started = closingAfterEach();
const server = restartableServer();

const run = (example: string, ...args: string[]) =>
  started(Promise.resolve(new Program(`examples/${example}.mjs`, server.url, ...args)));

const textsOf = async (id: string, seat: number) =>
  (await noticesOf(server.admin, id, { seat })).map(({ text }) => text);

describe('the player', () => {
  test('plays a game of Noir to its end through a restart, and prints each notice once', async () => {
    const host = await server.signUp('Moderator');
    const input = { ruleset: 'noir', roles: NOIR, moderated: true, fixedDeal: true };
    const match = new Match(await create(host, { ...input, settings: { ...NO_DEADLINES, maxNights: 2 } }), host, []);
    const player = await run('player', match.id);
    await player.until(() => player.lines.length > 0);
    for (const name of NOIR.slice(1)) await match.send(await server.signUp(name), 'joinGame');
    await match.say(host, 'Red\u001B[31m');
    await match.send(host, 'startGame');

    while (!(await read(host, match.id, 'outcome')).outcome) {
      await player.until(async () => {
        const { me } = await read(host, match.id, 'me { ready health }', { seat: 1 });
        return me.ready || me.health === 0;
      });
      if ((await match.phase()) === 1) await server.restart();
      await match.advance();
    }
    expect([await player.ended, player.errors]).toEqual([0, []]);
    expect(player.lines).toEqual((await textsOf(match.id, 1)).map((text) => text.replace('\u001B', ' ')));
    for (const command of ['act', 'vote']) expect(await recorded(server, match.id, command)).not.toEqual([]);
  });

  test('opens a game with bots when it is given none', async () => {
    const player = await run('player');
    const { id } = await player.until(
      async () => (await server.admin.request('{ games { games { id } } }')).games.games[0],
    );
    await player.until(async () => (await read(server.admin, id, 'phase { index }')).phase.index >= 2);
    await send(server.admin, 'endGame', { gameId: id });
    expect([await player.ended, player.errors, player.lines]).toEqual([0, [], await textsOf(id, 1)]);
  });
});

test('the bridge serves a table over one socket, through a restart, and tells each user its own notices alone', async () => {
  const bridge = await run('bridge');
  const users = ['Anna', 'Boris', 'Vera', 'Gleb', 'Dasha'];
  const toldTo = (user: string): string[] =>
    bridge.lines.map((line) => JSON.parse(line)).flatMap(({ to, text }) => (to === user ? [text] : []));
  let messages = 0;
  const type = (from: string, text: string, id = String(++messages)) =>
    bridge.input.write(`${JSON.stringify({ id, from, text })}\n`);

  type('Anna', '/new classic');
  const gameId = (await bridge.until(() => toldTo('Anna')[0])).split(' ').at(-1)!;
  for (const user of users.slice(1)) {
    type(user, `/join ${gameId}`);
    await bridge.until(() => toldTo(user).length > 0);
  }
  const phase = (index: number) =>
    bridge.until(async () => (await read(server.admin, gameId, 'phase { index }')).phase.index === index);
  type('Anna', '/start');
  await phase(1);
  await server.restart();
  const roles = await Promise.all(users.map((_, i) => read(server.admin, gameId, 'me { role }', { seat: i + 1 })));
  const boss = roles.findIndex(({ me }) => me.role === 'boss');
  for (let deliveries = 0; deliveries < 2; deliveries++) type(users[boss]!, '/mafia A quiet night', 'twice');
  for (const user of users) type(user, '/ready');
  await phase(2);
  for (const user of users) for (const text of [`/vote ${boss + 1}`, '/ready']) type(user, text);
  await phase(3);
  // A default list may hold a Neutral, who would play on.
  await codeOf(send(server.admin, 'endGame', { gameId }));

  const expected = await Promise.all(users.map((_, i) => textsOf(gameId, i + 1)));
  await bridge.until(() => users.every((user, i) => toldTo(user).length > expected[i]!.length));
  expect(users.map((user) => toldTo(user).slice(1))).toEqual(expected);
  expect(await recorded(server, gameId, 'say')).toHaveLength(1);
  const metrics = await fetch(new URL('/metrics', server.url), { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  expect(await metrics.text()).toMatch(/^lichina_sockets 1$/m);

  type('Vera', '/vote 1');
  await bridge.until(() => toldTo('Vera').at(-1) === 'The game is over.');
  bridge.input.end();
  expect([await bridge.ended, bridge.errors]).toEqual([0, []]);
});
