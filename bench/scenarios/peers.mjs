import { execFileSync } from 'node:child_process';
import { fromRoot, startLichina, startProcess, using } from '../kit/processes.mjs';
import { interleave, printBar, printTable } from '../kit/report.mjs';
import { lichinaGames } from '../kit/tables.mjs';
import { measureVotes } from '../kit/workload.mjs';

// Colyseus declares Node 22, and runs on 20.
const INSTALL = ['install', '--ignore-scripts', '--no-engine-strict', '--no-package-lock', '--loglevel=error'];

export const title = 'A vote at tables of 12, beside the peers';

export async function run({ seconds, runs }) {
  execFileSync('npm', INSTALL, { cwd: fromRoot('bench/peers'), stdio: ['ignore', 'ignore', 'inherit'] });
  for (const games of [5, 50]) {
    const ours = (options) => () =>
      using(startLichina(), (server) => measureVotes([server], lichinaGames([server.url], options), games, seconds));
    const peer = (name) => () =>
      using(startProcess([fromRoot('bench/peers/serve.js'), name]), async (server) => {
        const { openGame } = await import(`../peers/${name}-client.js`);
        return measureVotes([server], ({ id }) => openGame({ url: server.url, id }), games, seconds);
      });
    const rows = await interleave(
      {
        Lichina: ours(),
        'Lichina, whole views': ours({ views: true }),
        'boardgame.io': peer('boardgame'),
        Colyseus: peer('colyseus'),
        'bare ws': peer('floor'),
      },
      runs,
    );
    const ratio = (peer, ours = 'Lichina') => rows[peer].cpuUs / rows[ours].cpuUs;
    console.log(`${games} games at once:\n`);
    printTable(rows);
    if (games < 50) continue;
    printBar("boardgame.io's CPU over ours", ratio('boardgame.io'), { least: 6 });
    printBar("Colyseus's CPU over ours", ratio('Colyseus'), { least: 1 });
    printBar("boardgame.io's CPU over ours with whole views", ratio('boardgame.io', 'Lichina, whole views'), {
      least: 1,
    });
  }
}
