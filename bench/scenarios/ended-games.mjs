import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { post } from '../kit/client.mjs';
import { writeEndedGames } from '../kit/ended-games.mjs';
import { ADMIN_TOKEN, newFolder, startLichina, using } from '../kit/processes.mjs';
import { interleave, printBar, printTable } from '../kit/report.mjs';
import { median, timed } from '../kit/workload.mjs';

const COUNTS = [1000, 100_000];
const STARTS = 5;
const ROUNDS = 200;
const GAMES = '{ next games { id ruleset hostName phase { kind } seatsTaken maxSeats createdAt outcome } }';

const serve = (folder) => startLichina({ LICHINA_DATA_DIR: folder });
const ask = ({ url }, query) => post(url, ADMIN_TOKEN, query);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** Writing takes minutes, so the folder is kept for the next run. */
async function folderOfEndedGames(count) {
  const folder = join(tmpdir(), `lichina-ended-games-${count}`);
  if (!existsSync(folder)) {
    const unfinished = newFolder();
    await writeEndedGames(unfinished, count, (done) => process.stderr.write(`\rwriting ${folder}: ${done}`));
    process.stderr.write('\n');
    renameSync(unfinished, folder);
  }
  return folder;
}

async function isBusy(server) {
  const { admin } = await ask(server, '{ admin { projections { lag rebuilding } } }');
  return admin.projections.some(({ lag, rebuilding }) => lag > 0 || rebuilding);
}

async function settle(server) {
  while (await isBusy(server)) await sleep(200);
}

async function queriesFor(server) {
  const [newest] = (await ask(server, '{ games(first: 1) { games { id createdAt } } }')).games.games;
  const { log } = (await ask(server, `{ audit(gameId: "${newest.id}") { log } }`)).audit;
  const host = JSON.parse(log.split('\n')[0]).entry.host.account;
  const earlier = new Date(Date.parse(newest.createdAt) - 500 * 60_000).toISOString();
  const { next } = (await ask(server, `{ games(filter: { createdBefore: "${earlier}" }) { next } }`)).games;
  const period = `from: "${earlier}", before: "${newest.createdAt}"`;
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
    'win rates between two dates': stats(`roleStats(ruleset: "noir", ${period}) { role played won left }`),
    deaths: stats(`deathStats(ruleset: "noir", ${period}) { role phase causes deaths }`),
    'lengths of games': stats('durationStats(ruleset: "noir") { fromMinutes games }'),
    'activity between two dates': stats(`activity(${period}, timeZone: "Europe/Moscow") { day games players }`),
    'activity of all time': stats('activity(timeZone: "Europe/Moscow") { day games players }'),
    leavers: stats('leavers { name left }'),
    'accounts by name': stats('accounts(name: "st 1") { accounts { id createdAt suspended } }'),
    "a game's players": stats(`game(id: "${newest.id}") { players { name role won } }`),
    'stalled games': stats('stalledGames { reason }'),
    'projections with lag': stats('projections { name lag }'),
  };
}

async function timeIndexing(folder) {
  for (const file of ['index.db', 'index.db-wal']) rmSync(join(folder, file), { force: true });
  const ms = await using(serve(folder), (server) => timed(() => settle(server)));
  return { 'index from nothing, s': ms / 1000, 'index.db, MB': statSync(join(folder, 'index.db')).size / 2 ** 20 };
}

/** Until the first list is answered and nothing lags. */
function timeStart(folder) {
  const began = performance.now();
  return using(serve(folder), async (server) => {
    await ask(server, `{ games ${GAMES} }`);
    await settle(server);
    return { 'start-up, ms': performance.now() - began, 'resident MB': server.megabytes() };
  });
}

/** The servers take turns, so that the machine's drift weighs on each alike. */
async function timeQueries(servers) {
  const queries = new Map();
  for (const server of Object.values(servers)) queries.set(server, await queriesFor(server));
  const rows = {};
  for (const name of Object.keys([...queries.values()][0])) {
    const once = (server) => async () => ({ ms: await timed(() => ask(server, queries.get(server)[name])) });
    rows[`${name}, ms`] = mapValues(await interleave(mapValues(servers, once), ROUNDS), ({ ms }) => ms);
  }
  return rows;
}

async function timeRebuild(server, name) {
  const meanwhile = [];
  const ms = await timed(async () => {
    await ask(server, `mutation { rebuildProjection(name: "${name}") { name } }`);
    do {
      meanwhile.push(await timed(() => ask(server, `{ games ${GAMES} }`)));
      await sleep(100);
    } while (await isBusy(server));
  });
  return { [`rebuild of ${name}, s`]: ms / 1000, 'a list meanwhile, ms': median(meanwhile) };
}

export const title = 'Stores of ended games: start-up, lists, and rebuilding';

export async function run() {
  const folders = {};
  for (const count of COUNTS) folders[`${count} games`] = await folderOfEndedGames(count);
  const indexing = {};
  for (const [name, folder] of Object.entries(folders)) indexing[name] = await timeIndexing(folder);

  const starts = await interleave(
    mapValues({ 'no games': newFolder(), ...folders }, (folder) => () => timeStart(folder)),
    STARTS,
  );
  printTable(starts);
  const [empty, , full] = Object.values(starts);
  for (const key of Object.keys(empty))
    printBar(`${key}, over an empty store's`, full[key] / empty[key], { most: 1.5 });
  console.log();

  const servers = {};
  for (const [name, folder] of Object.entries(folders)) servers[name] = await serve(folder);
  printTable(await timeQueries(servers));
  for (const [name, server] of Object.entries(servers)) {
    Object.assign(indexing[name], await timeRebuild(server, 'games'), await timeRebuild(server, 'statistics'));
    await server.stop();
  }
  printTable(indexing);
}
