import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { viewQuery, viewSubscription } from '../games/documents.js';
import { Match } from '../games/kit.js';
import { ChildServer, type Client, codeOf, signUp, tempDir, until } from '../kit/index.js';
import { inTurn } from '../platform/helpers.js';
import { BEHIND_PROXY, complaintsIn, newAddress, report, SHORT } from './club.js';
import { LOADS } from './greed.js';

const PROBE = new URL('turn-probe.mjs', import.meta.url);
const NOIR = [
  'boss',
  'killer',
  'agent',
  'maniac',
  'joker',
  'officer',
  'criminalist',
  'detective',
  'policeman',
  'vigilante',
  'officer',
  'detective',
];
/** Ten times a talkative game's. */
const COMMANDS = SHORT ? 1200 : 36_000;
const ACCOUNTS = SHORT ? 3 : 20;

const dataDir = tempDir();
let server: ChildServer;
let longGame: string;

/** Of every 12 commands in its day, ten are messages, one is a claim and one a ballot. */
async function playLongGame(lenient: ChildServer) {
  const match = await Match.dealt(lenient, { ruleset: 'noir', roles: NOIR });
  await match.advance();
  await Promise.all(
    match.players.map(async (player, seat) => {
      const socket = await player.connect();
      for (let round = 0; round < COMMANDS / 144; round++) {
        await Promise.all([
          ...Array.from({ length: 10 }, () => match.say(socket, `${seat} ${round} ${Math.random()} `.padEnd(200, 'я'))),
          match.send(socket, 'claim', { role: NOIR[round % 12] }),
          match.send(socket, 'vote', { target: round % 2 ? null : 1 + ((seat + 1) % 12) }),
        ]);
      }
      await socket.close();
    }),
  );
  await match.advance();
  await match.send(lenient.admin, 'endGame');
  return match.id;
}

beforeAll(async () => {
  const lenient = await ChildServer.start({ LICHINA_DATA_DIR: dataDir });
  longGame = await playLongGame(lenient).finally(() => lenient.kill('SIGTERM'));
  server = await ChildServer.start({ ...BEHIND_PROXY, LICHINA_DATA_DIR: dataDir, NODE_OPTIONS: `--import=${PROBE}` });
});
// The peak of memory is the process's, and each test has one client.
beforeEach(async () => {
  if (!SHORT) await server.restart();
  await weigh();
});
afterAll(async () => {
  await server.close();
  rmSync(dataDir, { recursive: true });
});

async function weigh(): Promise<{ longestTurnMs: number; peakMB: number }> {
  const from = server.logs.length;
  process.kill(server.pid!, 'SIGUSR2');
  return JSON.parse(await until(() => server.logs.slice(from).find((line) => line.includes('longestTurnMs'))));
}

async function dayAtOneAddress(input = {}) {
  const headers = newAddress();
  const address = { signUp: (name?: string) => signUp(server.url, name, headers) };
  const match = await Match.dealt(address, input);
  await match.advance();
  return { address, match };
}

/** Has the players change their ballots in turn while `load` lasts. Gives the refusals. */
async function voteDuring(match: Match, voters: Client[], load: Promise<unknown>) {
  let isOver = false;
  void load.catch(() => {}).then(() => (isOver = true));
  const refusals = [];
  for (let vote = 0; !isOver; vote++) {
    const target = Math.floor(vote / voters.length) % 2 ? null : 1;
    const outcome = await codeOf(match.send(voters[vote % voters.length]!, 'vote', { target }));
    if (outcome !== 'OK') refusals.push(outcome);
    await setTimeout(200);
  }
  return refusals;
}

async function expectWithinBounds(name: string, figures: object, refusals: string[]) {
  const { longestTurnMs, peakMB } = await weigh();
  report(name, { ...figures, longestTurnMs, peakMB });
  expect([refusals, complaintsIn(server.logs)]).toEqual([[], []]);
  if (SHORT) return;
  expect(longestTurnMs).toBeLessThanOrEqual(100);
  expect(peakMB).toBeLessThan(512);
}

test.each(Object.keys(LOADS))(
  '%s: the server keeps turning, and a table at the same address plays on',
  async (name) => {
    const { address, match } = await dayAtOneAddress();
    const accounts = await inTurn(ACCOUNTS, () => address.signUp());
    const load = LOADS[name]!({ accounts, longGame, share: SHORT ? 0.05 : 1 });
    const refusals = await voteDuring(match, match.players.slice(1), load);
    const served = await load;
    await expectWithinBounds(name, { served }, refusals);
    expect(served).toBeGreaterThan(0);
  },
);

test('all of those loads from one client, as far as its limits let them through', async () => {
  const { address, match } = await dayAtOneAddress();
  const accounts = await inTurn(ACCOUNTS, () => address.signUp());
  const greedy = { accounts, longGame, share: SHORT ? 0.05 : 1 };
  const load = (async () => {
    const served = [];
    for (const load of Object.values(LOADS)) served.push(await load(greedy).catch(() => 0));
    return served;
  })();
  const refusals = await voteDuring(match, match.players.slice(1), load);
  await expectWithinBounds('all loads', { served: await load }, refusals);
});

test('a player who claims ten times a second costs the pages at its address no vote', async () => {
  const { address, match } = await dayAtOneAddress({ ruleset: 'noir', roles: NOIR });
  const pages = [...match.players, ...(await inTurn(8, () => address.signUp()))];
  const dossiers = viewQuery('dossiers { odds { role chance } claims { cursor text } evidence { cursor text } }');
  const sockets = await Promise.all(pages.map((page) => page.connect()));
  for (const socket of sockets)
    socket.run(viewSubscription('seats { name ready } me { moves { ability } }'), { id: match.id });
  // Each page asks for the dossiers again after every claim.
  const load = inTurn(SHORT ? 10 : 190, async () => {
    await codeOf(match.send(match.seat(1), 'claim', { about: 1 + Math.floor(12 * Math.random()), role: 'officer' }));
    for (const socket of sockets) socket.run(dossiers, { id: match.id });
    await setTimeout(100);
  });
  const refusals = await voteDuring(match, match.players.slice(1), load);
  await load;
  for (const { ws } of sockets) ws.terminate();
  await expectWithinBounds('claims', {}, refusals);
});
