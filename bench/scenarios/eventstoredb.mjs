import { readFileSync } from 'node:fs';
import { connect, inTurns, times } from '../kit/client.mjs';
import { fromRoot, startLichina, startProcess, using } from '../kit/processes.mjs';
import { printBar, printTable } from '../kit/report.mjs';
import { lichinaGames, mutation, signUp } from '../kit/tables.mjs';
import { measure, repeat, seatTables } from '../kit/workload.mjs';

// With the process id of a real server on this machine, its CPU is counted too.
const { EVENTSTORE_URL, EVENTSTORE_PID } = process.env;
const GAMES = 50;
const WARM_UP_MS = 5000;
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

function measureCluster({ count, placing, lobbies = 0, seconds }) {
  return using(startStore(), async (store) => {
    // A busy database must not pass for one that is away.
    const env = { EVENTSTORE_URL: `${store.url}${store.url.includes('?') ? '&' : '?'}defaultDeadline=30000` };
    const nodes = await times(count, () => startLichina(env));
    const urls = nodes.map(({ url }) => url);
    const checkLobbies = await watchLobbies(urls, lobbies);
    const tables = await seatTables(GAMES, ({ id }) => lichinaGames(placing(urls, id))());
    const steps = tables.map(({ step }) => step);
    await repeat(steps, WARM_UP_MS);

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

export async function run({ seconds }) {
  const variants = {
    'one node': { count: 1, placing: onFirst },
    'two, every table on both': { count: 2, placing: spread },
    'two, each table on one': { count: 2, placing: routed },
    'two, the last with no client': { count: 2, placing: onFirst },
    [`the same, with ${LIVE_GAMES} live games`]: { count: 2, placing: onFirst, lobbies: LIVE_GAMES - GAMES },
  };
  const rows = {};
  for (const [name, variant] of Object.entries(variants)) rows[name] = await measureCluster({ ...variant, seconds });
  printTable(rows);

  const [one, both, each, idle] = Object.values(rows);
  printBar('Nodes’ worth of work from two, with every table on both', (2 * one.cpuUs) / both.cpuUs, { least: 1.2 });
  printBar('Nodes’ worth of work from two, with each table on one', (2 * one.cpuUs) / each.cpuUs, { least: 1.2 });
  const idleUs = idle['last node, µs'];
  printBar('A node with no client, in % of a busy one', (100 * idleUs) / (idle.cpuUs - idleUs), { most: 3 });
}
