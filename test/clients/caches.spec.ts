import { NOTICE, VIEW } from '../games/documents.js';
import { Match, NO_DEADLINES, noticesOf, read, serverForAll } from '../games/kit.js';
import { Dice } from '../kit/dice.js';
import { closingAfterEach } from '../platform/helpers.js';
import { NOIR, playAtRandom, Program, readText } from './kit.js';

const server = serverForAll();
const started = closingAfterEach();

const untyped = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (key, inner) => (key === '__typename' ? undefined : inner)));

const CLIENTS = [
  { name: 'apollo', needed: /cache.policies.addTypePolicies.*/, warning: 'Cache data may be lost' },
  { name: 'urql', needed: /, keys(?= })/, warning: 'Invalid key' },
];

test.each(CLIENTS)(
  'by its recipe, $name follows a game of Noir with no warning; without it, it warns',
  async ({ name, needed, warning }) => {
    const recipe = readText(`examples/${name}.mjs`);
    const follower = readText(`test/clients/${name}-follower.mjs`);
    const match = await Match.seated(server, {
      ruleset: 'noir',
      roles: NOIR,
      seed: 'apollo',
      settings: { ...NO_DEADLINES, maxNights: 2 },
    });
    const follow = (setUp: string, viewers: (typeof match.host)[]) => {
      const tokens = viewers.map(({ token }) => token);
      const job = { url: server.url, tokens, id: match.id, view: VIEW, notice: NOTICE };
      const flags = ['--conditions=development', '--input-type=module'];
      return started(Promise.resolve(new Program([...flags, '--eval', setUp + follower, JSON.stringify(job)])));
    };
    const viewers = [match.seat(1), match.seat(3), match.seat(5), match.host];
    const guided = await follow(recipe, viewers);
    const unguided = await follow(recipe.replace(needed, ''), [match.seat(1)]);
    await guided.until(() => guided.lines.length === viewers.length);
    await unguided.until(() => unguided.lines.length === 1);

    const dice = new Dice('apollo');
    await match.send(match.seat(7), 'leaveGame');
    await match.send(match.seat(7), 'joinGame');
    await match.send(match.host, 'startGame');
    while (!(await read(match.host, match.id, 'outcome')).outcome) {
      for (const player of match.players) await playAtRandom(match, player, dice);
      await match.advance();
    }

    expect([await guided.ended, guided.errors]).toEqual([0, []]);
    const truth = viewers.map(async (by) => ({
      view: await read(by, match.id, VIEW),
      feed: await noticesOf(by, match.id),
    }));
    expect(JSON.parse(guided.lines.at(-1)!)).toEqual(untyped(await Promise.all(truth)));
    await unguided.ended;
    expect(unguided.errors.join('\n')).toContain(warning);
  },
);
