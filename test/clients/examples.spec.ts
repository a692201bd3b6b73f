import { create, Match, NO_DEADLINES, noticesOf, read, recorded, restartableServer, send } from '../games/kit.js';
import { closingAfterEach } from '../platform/helpers.js';
import { NOIR, Program } from './kit.js';

const started = closingAfterEach();
const server = restartableServer({ fresh: true });

const run = (...args: string[]) => started(Promise.resolve(new Program(['examples/player.mjs', server.url, ...args])));

const textsOf = async (id: string, seat: number) =>
  (await noticesOf(server.admin, id, { seat })).map(({ text }) => text);

describe('the player', () => {
  test('plays a game of Noir to its end through a restart, and prints each notice once', async () => {
    const host = await server.signUp('Moderator');
    const input = { ruleset: 'noir', roles: NOIR, moderated: true, fixedDeal: true };
    const match = new Match(await create(host, { ...input, settings: { ...NO_DEADLINES, maxNights: 2 } }), host, []);
    const player = await run(match.id);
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
    expect(player.lines).toEqual(await textsOf(match.id, 1));
    expect(player.lines.join()).not.toContain('\u001B');
    for (const command of ['act', 'vote']) expect(await recorded(server, match.id, command)).not.toEqual([]);
  });

  test('opens a game with bots when it is given none', async () => {
    const player = await run();
    const { id } = await player.until(
      async () => (await server.admin.request('{ games { games { id } } }')).games.games[0],
    );
    await player.until(async () => (await read(server.admin, id, 'phase { index }')).phase.index >= 2);
    await send(server.admin, 'endGame', { gameId: id });
    expect([await player.ended, player.errors, player.lines]).toEqual([0, [], await textsOf(id, 1)]);
  });
});
