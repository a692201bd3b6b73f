import { getIntrospectionQuery } from 'graphql';
import { LIMITS } from '../../apps/api/src/limit-table.js';
import { noisyRules, publish } from '../catalogue/kit.js';
import { NOTICE, noticeSubscription, VIEW, viewQuery, viewSubscription } from '../games/documents.js';
import { create, send } from '../games/kit.js';
import { type Client, codeOf } from '../kit/index.js';

/** One client with several accounts at one address, and a long game that has ended. */
export interface Greedy {
  readonly accounts: readonly Client[];
  readonly longGame: string;
  /** 1 for the whole load, less for a part of it. */
  readonly share: number;
}

const times = <T>(count: number, make: (i: number) => T) => Array.from({ length: Math.ceil(count) }, (_, i) => make(i));
const aliases = (count: number, field: string) => times(count, (i) => `a${i}: ${field}`).join(' ');
const LONG_TEXT = 'я'.repeat(1000);

/** Sends them all at once, with the accounts taking turns, each on one socket. Gives how many were not refused. */
async function together({ accounts }: Greedy, queries: string[], variables: object = {}) {
  const sockets = await Promise.all(accounts.map((account) => account.connect()));
  const runs = queries.map((query, i) => sockets[i % sockets.length]!.run(query, variables));
  const outcomes = await Promise.all(runs.map((run) => run.outcome().catch(() => 'closed')));
  for (const { ws } of sockets) ws.terminate();
  return outcomes.filter((outcome) => outcome === 'OK').length;
}

async function lobbyWithTalk(host: Client) {
  const gameId = await create(host);
  const socket = await host.connect();
  const say = () => codeOf(send(socket, 'say', { gameId, channel: 'PUBLIC', text: LONG_TEXT }));
  const said = (await Promise.all(times(120, say))).filter((outcome) => outcome === 'OK').length;
  return { gameId, socket, say, said };
}

/** As many roles and setups as there may be, each role with ten guises, and any of them able to become any other. */
const LARGEST_RULESET = JSON.stringify({
  name: 'Largest',
  teams: { town: { faction: 'TOWN', wins: 'at-peace' }, mafia: { faction: 'MAFIA', wins: 'at-half' } },
  abilities: { copy: { targets: 1, do: { convert: 'target', roleOf: 'self' } } },
  roles: Object.fromEntries([
    ['mirror', { team: 'mafia', abilities: 'copy' }],
    ...times(127, (i) => [`r${i}`, { team: 'town', repeats: true, guises: times(10, (j) => `r${(i + j) % 127}`) }]),
  ]),
  lists: { fill: 'r0' },
  setups: Object.fromEntries(times(200, (i) => [`s${i}`, { roles: ['mirror'], seats: 24 }])),
});

/** Each load gives a count of what got through, to show that it was no mere run of refusals. */
export const LOADS: Record<string, (greedy: Greedy) => Promise<number>> = {
  async 'a long game read whole, from a cold start'({ accounts: [client], longGame: id }) {
    return (await client!.request(viewQuery(`notices { ${NOTICE} }`), { id })).game.notices.length;
  },

  async 'notices under 30 aliases'(greedy) {
    const { gameId: id } = await lobbyWithTalk(greedy.accounts[0]!);
    return together(
      greedy,
      times(80 * greedy.share, () => viewQuery(aliases(30, 'notices { text }'))),
      { id },
    );
  },

  'audits of the long game'(greedy) {
    const audit = (i: number) => `query ($id: ID!) { audit(gameId: $id) { ${i % 2 ? 'steps { text }' : 'log'} } }`;
    return together(greedy, times(130 * greedy.share, audit), { id: greedy.longGame });
  },

  'replays with dossiers'(greedy) {
    const replay = (i: number) => `query ($id: ID!) {
      ${aliases(10, `replay(gameId: $id, phase: 2, seat: ${1 + (i % 12)}) { ...Dossiers }`)} }
      fragment Dossiers on GameView { dossiers { odds { chance } } me { moves { ability } } }`;
    return together(greedy, times(60 * greedy.share, replay), { id: greedy.longGame });
  },

  async 'the largest ruleset, and the odds at 24 seats of it'(greedy) {
    const host = greedy.accounts[0]!;
    const ruleset = await publish(host, LARGEST_RULESET);
    const gameId = await create(host, { ruleset, roles: ['mirror', ...times(23, (i) => `r${i}`)] });
    await send(host, 'addBots', { gameId, count: 23 });
    await send(host, 'startGame', { gameId });
    const fields = [
      'dossiers { candidates odds { role chance } }',
      'rules { setups { settings { guises { guises } } } }',
    ];
    const query = (i: number) => `query ($id: ID!) { ${aliases(10, `game(id: $id) { ${fields[i % 2]} }`)} }`;
    return together(greedy, times(20 * greedy.share, query), { id: gameId });
  },

  async 'as many noisy games as there may be, watched, and then audited'(greedy) {
    const { accounts, share } = greedy;
    const { definition, table } = noisyRules(4);
    const ruleset = await publish(accounts[0]!, definition);
    async function start(i: number) {
      const [host, player] = [accounts[i]!, accounts[(i + 1) % accounts.length]!];
      const gameId = await create(host, { ruleset, moderated: true, ...table });
      await send(player, 'joinGame', { gameId });
      await send(host, 'addBots', { gameId, count: 23 });
      await send(host, 'startGame', { gameId });
      const socket = await host.connect();
      await socket.run(viewSubscription('phase { index }'), { id: gameId }).next();
      return { gameId, socket };
    }
    const games = await Promise.all(times(LIMITS.rates.publishedGamesPerAddress.burst * share, start));
    await Promise.all(
      games.flatMap(({ gameId, socket }) => times(20, () => codeOf(send(socket, 'advancePhase', { gameId })))),
    );
    const audits = games.map(({ gameId }) => `{ audit(gameId: "${gameId}") { seed steps { text } } }`);
    const served = await together(greedy, audits);
    for (const { socket } of games) socket.ws.terminate();
    return served;
  },

  'ever new documents, and introspection'(greedy) {
    const fresh = (i: number) => viewQuery(`notices(last: 1) { ${aliases(1 + (i % 19), 'text')} } cursor${i}: cursor`);
    const query = (i: number) => (i % 3 ? fresh(i) : `${getIntrospectionQuery()} # ${i}`);
    return together(greedy, times(150 * greedy.share, query), { id: greedy.longGame });
  },

  async 'views with all of their notices, followed 200 times'({ accounts, share }) {
    const { gameId: id, socket, say } = await lobbyWithTalk(accounts[1]!);
    const sockets = await Promise.all(accounts.map((account) => account.connect()));
    const follow = (i: number) => sockets[i % sockets.length]!.run(`${viewSubscription(VIEW)} # ${i % 10}`, { id });
    const runs = times(200 * share, follow);
    await Promise.allSettled(runs.map((run) => run.next()));
    for (let i = 0; i < 5; i++) await say();
    for (const { ws } of [socket, ...sockets]) ws.terminate();
    return runs.filter(({ results }) => results.length > 0).length;
  },

  async 'sockets that ask for the long game and read nothing'({ accounts, longGame: id, share }) {
    const sockets = await Promise.all(times(180 * share, (i) => accounts[i % accounts.length]!.connect()));
    for (const socket of sockets) {
      socket.run(noticeSubscription(), { id });
      socket.run(viewQuery('notices { text }'), { id });
      socket.ws.pause();
    }
    await new Promise((resolve) => setTimeout(resolve, 10_000 * share));
    for (const { ws } of sockets) ws.terminate();
    return sockets.length;
  },

  async 'pings by the thousand'({ accounts, share }) {
    const sockets = await Promise.all(times(50 * share, (i) => accounts[i % accounts.length]!.connect()));
    for (const { ws } of sockets) times(2000, () => ws.ping());
    const served = await Promise.allSettled(sockets.map((socket) => socket.roundTrip()));
    for (const { ws } of sockets) ws.terminate();
    return served.length;
  },

  async 'long messages from every account'({ accounts }) {
    const lobbies = await Promise.all(accounts.map(lobbyWithTalk));
    for (const { socket } of lobbies) socket.ws.terminate();
    return lobbies.reduce((sum, { said }) => sum + said, 0);
  },
};
