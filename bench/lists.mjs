// Times the lists and the admin's queries through the API, on data folders that ended-games.mjs wrote:
//   node bench/lists.mjs FOLDER...
// It reads a process's memory from /proc, so it needs Linux.
import { spawn } from 'node:child_process';
import console from 'node:console';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(import.meta.resolve('#built/apps/cli/src/main.js'));
const ADMIN_TOKEN = randomBytes(32).toString('hex');
const STARTS = 7;
const ROUNDS = 200;
const TICKS_PER_SECOND = 100;
const GAMES = '{ next games { id ruleset hostName phase { kind } seatsTaken maxSeats createdAt outcome } }';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function serve(dataDir) {
  const env = { PORT: '0', LICHINA_DATA_DIR: dataDir, LICHINA_ADMIN_TOKEN: ADMIN_TOKEN, LICHINA_RATE_LIMIT: '0' };
  const child = spawn(process.execPath, [CLI, 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const url = await new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error('The server did not start')));
    createInterface(child.stdout).on('line', (line) => JSON.parse(line).url && resolve(JSON.parse(line).url));
  });
  async function ask(query, token = ADMIN_TOKEN) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const { data, errors } = await (
      await globalThis.fetch(url, { method: 'POST', headers, body: JSON.stringify({ query }) })
    ).json();
    if (errors) throw new Error(errors[0].message);
    return data;
  }
  return {
    ask,
    megabytes: (field) =>
      new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] / 1024,
    cpuSeconds() {
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
      return (Number(user) + Number(system)) / TICKS_PER_SECOND;
    },
    async settled() {
      const busy = ({ lag, rebuilding }) => lag > 0 || rebuilding;
      while ((await ask('{ admin { projections { lag rebuilding } } }')).admin.projections.some(busy)) await sleep(500);
    },
    stop: () => (child.kill(), once(child, 'exit')),
  };
}

async function queriesFor({ ask }) {
  const [newest] = (await ask('{ games(first: 1) { games { id createdAt } } }')).games.games;
  const { log } = (await ask(`{ audit(gameId: "${newest.id}") { log } }`)).audit;
  const host = JSON.parse(log.split('\n')[0]).entry.host.account;
  const earlier = new Date(Date.parse(newest.createdAt) - 500 * 60_000).toISOString();
  const { next } = (await ask(`{ games(filter: { createdBefore: "${earlier}" }) { next } }`)).games;
  const stats = (fields) => `{ admin { ${fields} } }`;
  const games = (args) => stats(`games(${args}) ${GAMES}`);
  return {
    'open lobbies': `{ games(filter: { phase: [LOBBY] }) ${GAMES} }`,
    'games, first page': `{ games ${GAMES} }`,
    'games, a later page': `{ games(after: "${next}") ${GAMES} }`,
    'admin games': games('first: 20'),
    'by ruleset and outcome': games('filter: { ruleset: "classic", outcome: [WON] }'),
    'by an outcome that none has': games('filter: { outcome: [ABANDONED] }'),
    'by date': games(`filter: { createdBefore: "${earlier}" }`),
    'by player': games(`filter: { player: "${host}" }`),
    'by player, and an outcome that none has': games(`filter: { player: "${host}", outcome: [ABANDONED] }`),
    'role and faction win rates': stats(
      'roleStats(ruleset: "noir") { role played won } factionStats(ruleset: "noir") { faction played won }',
    ),
    'ability use': stats('abilityStats(ruleset: "noir") { ability uses games }'),
    'history and record': stats(
      `account(id: "${host}") { history { entries { role won game { id } } } record { role played won } }`,
    ),
    'stalled games': stats('stalledGames { reason }'),
    'projections with lag': stats('projections { name lag }'),
  };
}

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error('Usage: node bench/lists.mjs FOLDER...');
const samples = {};
const note = (name, folder, value) => ((samples[name] ??= {})[folder] ??= []).push(value);

async function timeIndexing(folder) {
  for (const file of ['index.db', 'index.db-wal']) rmSync(join(folder, file), { force: true });
  const server = await serve(folder);
  note('index from nothing, s', folder, (await timed(() => server.settled())) / 1000);
  await server.stop();
  note('index file, MB', folder, statSync(join(folder, 'index.db')).size / 2 ** 20);
}

async function timeStart(folder) {
  let server;
  note('start-up, ms', folder, await timed(async () => (server = await serve(folder))));
  await server.settled();
  note('start-up, CPU s', folder, server.cpuSeconds());
  note('memory after start-up, MB', folder, server.megabytes('VmRSS'));
  await server.stop();
}

async function timeRebuild(folder, server, name) {
  const [began, spent] = [performance.now(), server.cpuSeconds()];
  const rebuilding = async () =>
    (await server.ask('{ admin { projections { rebuilding } } }')).admin.projections.some((p) => p.rebuilding);
  await server.ask(`mutation { rebuildProjection(name: "${name}") { name } }`);
  do {
    note('games, first page, during a rebuild, ms', folder, await timed(() => server.ask(`{ games ${GAMES} }`)));
    await sleep(100);
  } while (await rebuilding());
  note(`rebuild of ${name}, s`, folder, (performance.now() - began) / 1000);
  note(`rebuild of ${name}, CPU s`, folder, server.cpuSeconds() - spent);
}

// The folders take turns, so that a machine's other work weighs on each alike.
for (const folder of folders) await timeIndexing(folder);
for (let round = 0; round < STARTS; round++) for (const folder of folders) await timeStart(folder);

const servers = await Promise.all(folders.map(serve));
try {
  const queries = await Promise.all(servers.map(queriesFor));
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of Object.keys(queries[0])) {
      for (const [i, server] of servers.entries())
        note(`${name}, ms`, folders[i], await timed(() => server.ask(queries[i][name])));
    }
  }
  for (const [i, server] of servers.entries()) {
    for (const name of ['games', 'statistics']) await timeRebuild(folders[i], server, name);
    note('peak memory, MB', folders[i], server.megabytes('VmHWM'));
  }
} finally {
  await Promise.all(servers.map((server) => server.stop()));
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
console.table(mapValues(samples, (row) => mapValues(row, (values) => Number(median(values).toPrecision(3)))));
