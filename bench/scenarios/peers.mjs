import { execFileSync } from 'node:child_process';
import { fromRoot, startLichina, startProcess, using } from '../kit/processes.mjs';
import { interleave, printTable } from '../kit/report.mjs';
import { lichinaGames } from '../kit/tables.mjs';
import { measureVotes } from '../kit/workload.mjs';

// Colyseus declares Node 22, and runs on 20.
const INSTALL = ['install', '--ignore-scripts', '--no-engine-strict', '--no-package-lock', '--loglevel=error'];

const LOADS = {
  '50 tables, one vote at a time': { games: 50 },
  '50 tables, each voting at once': { games: 50, atOnce: true },
  '50 tables, about 1,000 votes a second': { games: 50, restMs: 45 },
  '5 tables, one vote at a time': { games: 5 },
};

export const title = 'A vote at tables of 12, beside the peers';

export async function run({ seconds, runs }) {
  execFileSync('npm', INSTALL, { cwd: fromRoot('bench/peers'), stdio: ['ignore', 'ignore', 'inherit'] });
  for (const [load, { games, ...pace }] of Object.entries(LOADS)) {
    const ours = () =>
      using(startLichina(), (server) => measureVotes([server], lichinaGames([server.url]), games, seconds, pace));
    const peer = (name) => () =>
      using(startProcess([fromRoot('bench/peers/serve.js'), name]), async (server) => {
        const { openGame } = await import(`../peers/${name}-client.js`);
        return measureVotes([server], ({ id }) => openGame({ url: server.url, id }), games, seconds, pace);
      });
    const variants = { Lichina: ours, Colyseus: peer('colyseus'), 'bare ws': peer('floor') };
    // boardgame.io drops moves that are made at the same moment.
    if (!pace.atOnce) variants['boardgame.io'] = peer('boardgame');
    const rows = await interleave(variants, runs);
    for (const row of Object.values(rows)) row['CPU over ours'] = row.cpuUs / rows.Lichina.cpuUs;
    console.log(`${load}:\n`);
    printTable(rows);
  }
}
