import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { post } from '../kit/client.mjs';
import { ADMIN_TOKEN, CLI, newFolder, startLichina, using } from '../kit/processes.mjs';
import { interleave, printBar, printTable } from '../kit/report.mjs';
import { lichinaGames, mutation, VIEW } from '../kit/tables.mjs';
import { measure, median, seatTables, timed } from '../kit/workload.mjs';

const GAMES = 20;
const VOTES = 400;
const LENGTHS = [400, 4000];

async function vote(tables, count) {
  const latencies = [];
  await Promise.all(
    tables.map(async ({ step }) => {
      for (let i = 0; i < count; i++) latencies.push(await step());
    }),
  );
  return latencies;
}

async function medianTime(tables, work) {
  const all = [];
  for (const { game } of tables) all.push(await timed(() => work(game)));
  return median(all);
}

function verify(file) {
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'verify', file]);
  if (status !== 0) throw new Error(`verify failed: ${stderr}`);
}

export const title = 'Long games: a command, a cold load, a replay, and verify';

export async function run({ runs }) {
  const env = { LICHINA_DATA_DIR: newFolder() };
  const stored = {};
  await using(startLichina(env), async (server) => {
    const seat = () => seatTables(GAMES, lichinaGames([server.url]));
    const leave = (tables) => Promise.all(tables.map((table) => table.leave()));
    const votesAt = (tables) => measure([server], () => vote(tables, VOTES));
    for (const length of LENGTHS) await vote((stored[length] = await seat()), length);
    const long = await seat();
    await vote(long, 4000);
    const fresh = async () => {
      const tables = await seat();
      return votesAt(tables).finally(() => leave(tables));
    };
    const rows = await interleave(
      { 'a vote in a fresh game': fresh, 'a vote after 4,000 events': () => votesAt(long) },
      runs,
    );
    printTable(rows);
    const [early, late] = Object.values(rows);
    printBar("A vote's CPU after 4,000 events over a fresh game's", late.cpuUs / early.cpuUs, { most: 1.2 });

    const tables = Object.values(stored).flat();
    await leave([...tables, ...long]);
    for (const { game } of tables)
      await post(server.url, ADMIN_TOKEN, mutation('endGame'), { input: { gameId: game.gameId } });
  });

  const rows = {};
  await using(startLichina(env), async ({ url }) => {
    const ask =
      (root) =>
      ({ gameId, tokens }) =>
        post(url, tokens[0], `query ($gameId: ID!) { ${root} }`, { gameId });
    const log = ask('audit(gameId: $gameId) { log }');
    for (const [length, tables] of Object.entries(stored)) {
      const row = (rows[`${length} events`] = {});
      row['cold load, ms'] = await medianTime(tables, ask(`game(id: $gameId) { ${VIEW} }`));
      row['replay, ms'] = await medianTime(tables, ask(`replay(gameId: $gameId, phase: 2, seat: 2) { ${VIEW} }`));
      row['log, ms'] = await medianTime(tables, log);
      const file = join(env.LICHINA_DATA_DIR, 'game.jsonl');
      writeFileSync(file, (await log(tables[0].game)).audit.log);
      row['lichina verify, ms'] = await medianTime(tables.slice(0, 5), () => verify(file));
    }
  });
  console.log();
  printTable(rows);
}
