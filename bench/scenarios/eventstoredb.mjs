import { readFileSync } from 'node:fs';
import { connect, inTurns, times } from '../kit/client.mjs';
import { fromRoot, startLichina, startProcess, using } from '../kit/processes.mjs';
import { interleave, printBar, printTable } from '../kit/report.mjs';
import { lichinaGames, mutation, signUp } from '../kit/tables.mjs';
import { playWholeGame } from '../kit/whole-game.mjs';
import { measure, repeat, seatTables } from '../kit/workload.mjs';

// With the process id of a real server on this machine, its CPU is counted too.
const { EVENTSTORE_URL, EVENTSTORE_PID } = process.env;
const GAMES = 50;
/** For each node, since they share a core. An idle node gets so little of whole games that it needs far longer. */
const WARM_UP_MS = { votes: 6000, wholeGames: 20_000 };
const LIVE_GAMES = 2000;
const TICK_US = 10_000;
const NOTICES = 'subscription ($gameId: ID!) { notices(gameId: $gameId) { cursor } }';
const ADD_BOT = 'mutation ($gameId: ID!) { addBots(input: { gameId: $gameId, count: 1 }) { id } }';

function realStore() {
  const ticks = () => readFileSync(`/proc/${EVENTSTORE_PID}/stat`, 'utf8').split(' ').slice(13, 15).map(Number);
  const cpuUs = () => (EVENTSTORE_PID ? ticks().reduce((user, system) => user + system) * TICK_US : 0);
  return { url: EVENTSTORE_URL, cpuUs, stop() {} };
}

const startStore = async () =>
  EVENTSTORE_URL ? realStore() : startProcess([fromRoot('test/store/stand-in/main.mjs')], { core: 1 });

/** Each gives, for the nodes' addresses and a table's number, the nodes that its players are spread over. */
const onFirst = (urls) => urls.slice(0, 1);
const spread = (urls) => urls;
const routed = (urls, table) => [urls[table % urls.length]];

/** Opens lobbies that are watched on the first node. Gives a check that each hears of a bot seated through the last. */
async function watchLobbies(urls, count) {
  const sender = await connect(urls.at(-1));
  const token = await signUp(sender, 'Host');
  const lobbies = await inTurns(count, 20, async () => {
    const socket = await connect(urls[0], token);
    const gameId = (await socket.run(mutation('createGame'), { input: { ruleset: 'classic' } })).createGame.id;
    const lobby = { socket, gameId };
    await socket.run(NOTICES, { gameId }, { sink: () => lobby.heard?.() });
    return lobby;
  });
  return async () => {
    await inTurns(count, 20, async (n) => {
      const { socket, gameId } = lobbies[n];
      await Promise.all([
        new Promise((heard) => (lobbies[n].heard = heard)),
        sender.run(ADD_BOT, { gameId }, { as: token }),
      ]);
      socket.close();
    });
    sender.close();
  };
}

function measureCluster({ count, placing, lobbies = 0, wholeGames = false, seconds }) {
  return using(startStore(), async (store) => {
    // A busy database must not pass for one that is away.
    const env = { EVENTSTORE_URL: `${store.url}${store.url.includes('?') ? '&' : '?'}defaultDeadline=30000` };
    const nodes = await times(count, () => startLichina(env));
    const urls = nodes.map(({ url }) => url);
    const checkLobbies = await watchLobbies(urls, lobbies);
    const tables = await seatTables(wholeGames ? 0 : GAMES, ({ id }) => lichinaGames(placing(urls, id))());
    const steps = wholeGames ? Array(GAMES).fill(() => playWholeGame(urls[0])) : tables.map(({ step }) => step);
    await repeat(steps, count * WARM_UP_MS[wholeGames ? 'wholeGames' : 'votes']);

    const counted = [store, nodes.at(-1)];
    const before = counted.map((server) => server.cpuUs());
    let votes;
    const figures = await measure(nodes, async () => (votes = await repeat(steps, seconds * 1000)));
    const [storeUs, lastNodeUs] = counted.map((server, n) => (server.cpuUs() - before[n]) / votes.length);
    const megabytes = nodes[0].megabytes();
    await checkLobbies();
    await Promise.all(tables.map((table) => table.leave()));
    await Promise.all(nodes.map((node) => node.stop()));
    return { ...figures, 'last node, µs': lastNodeUs, 'database, µs': storeUs, 'first node, MB': megabytes };
  });
}

export const title = `A vote on EventStoreDB (${EVENTSTORE_URL ? 'a real server' : 'the stand-in'}): the nodes' CPU, added up`;

export async function run({ seconds, runs }) {
  const cluster = (count, placing, more) => () => measureCluster({ count, placing, seconds, ...more });
  const compared = {
    'one node': cluster(1, onFirst),
    'two, every table on both': cluster(2, spread),
    'two, each table on one': cluster(2, routed),
  };
  const withIdleNode = {
    'two, the last with no client': cluster(2, onFirst),
    [`the same, with ${LIVE_GAMES} live games`]: cluster(2, onFirst, { lobbies: LIVE_GAMES - GAMES }),
    'whole games, the last with no client': cluster(2, onFirst, { wholeGames: true }),
  };
  const rows = { ...(await interleave(compared, runs)), ...(await interleave(withIdleNode, 1)) };
  printTable(rows);

  const [one, both, each, idle, , whole] = Object.values(rows);
  printBar('Nodes’ worth of work from two, with every table on both', (2 * one.cpuUs) / both.cpuUs, { least: 1.2 });
  printBar('Nodes’ worth of work from two, with each table on one', (2 * one.cpuUs) / each.cpuUs, { least: 1.2 });
  const idleShare = ({ cpuUs, 'last node, µs': idleUs }) => (100 * idleUs) / (cpuUs - idleUs);
  printBar('A node with no client, in % of one that takes votes', idleShare(idle), { most: 3 });
  printBar('The same, of one that plays whole games', idleShare(whole), { most: 3 });
}
