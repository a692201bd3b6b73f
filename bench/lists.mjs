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
const STARTS = 5;
const ROUNDS = 200;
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

async function measure(dataDir) {
  const figures = {};
  for (const file of ['index.db', 'index.db-wal']) rmSync(join(dataDir, file), { force: true });
  let server = await serve(dataDir);
  figures['index from nothing, s'] = (await timed(() => server.settled())) / 1000;
  await server.stop();
  figures['index file, MB'] = statSync(join(dataDir, 'index.db')).size / 2 ** 20;

  const starts = [];
  for (let i = 0; i < STARTS; i++) {
    if (i > 0) await server.stop();
    starts.push(await timed(async () => (server = await serve(dataDir))));
  }
  try {
    await server.settled();
    figures['start-up, ms'] = median(starts);
    figures['memory after start-up, MB'] = server.megabytes('VmRSS');

    const queries = Object.entries(await queriesFor(server));
    const times = queries.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, [, query]] of queries.entries()) times[i].push(await timed(() => server.ask(query)));
    }
    for (const [i, [name]] of queries.entries()) figures[`${name}, ms`] = median(times[i]);

    for (const name of ['games', 'statistics']) {
      const began = performance.now();
      const meanwhile = [];
      await server.ask(`mutation { rebuildProjection(name: "${name}") { name } }`);
      do {
        meanwhile.push(await timed(() => server.ask(`{ games ${GAMES} }`)));
        await sleep(50);
      } while (
        (await server.ask('{ admin { projections { rebuilding } } }')).admin.projections.some((p) => p.rebuilding)
      );
      figures[`rebuild of ${name}, s`] = (performance.now() - began) / 1000;
      figures[`games, first page, during the rebuild of ${name}, ms`] = median(meanwhile);
    }
    figures['peak memory, MB'] = server.megabytes('VmHWM');
    return figures;
  } finally {
    await server.stop();
  }
}

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error('Usage: node bench/lists.mjs FOLDER...');
const table = {};
for (const folder of folders) {
  for (const [name, value] of Object.entries(await measure(folder)))
    (table[name] ??= {})[folder] = Number(value.toPrecision(3));
}
console.table(table);
