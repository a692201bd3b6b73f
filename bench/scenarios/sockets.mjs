import { inTurns, post } from '../kit/client.mjs';
import { startLichina, using } from '../kit/processes.mjs';
import { printBar, printTable } from '../kit/report.mjs';
import { lichinaGames, VOTE } from '../kit/tables.mjs';
import { measureVotes, SEATS, seatTables, timed, warmAndMeasure } from '../kit/workload.mjs';

const COMMANDS_PER_SECOND = 1000;

/** Every socket drops, each table gets a ballot that its players miss, and all of them come back at once. */
async function reconnect(url, tables) {
  const players = tables.flatMap((table) => table.players);
  for (const player of players) player.close();
  const steps = [];
  await inTurns(tables.length, 20, (i) => {
    const { game, step } = tables[i];
    return new Promise((sent) => {
      steps.push(
        step((voter, target) => sent(post(url, game.tokens[voter], VOTE, { gameId: game.gameId, target: target + 1 }))),
      );
    });
  });
  return timed(() => Promise.all([...players.map((player) => player.resume()), ...steps]));
}

export const title = 'Many open sockets at 1,000 commands a second';

export async function run({ seconds }) {
  const rows = {};
  for (const sockets of [600, 10_000]) {
    await using(startLichina(), async (server) => {
      const games = Math.ceil(sockets / SEATS);
      const openGame = lichinaGames([server.url]);
      await measureVotes([server], openGame, 5, 1);
      const before = server.megabytes();
      const tables = await seatTables(games, openGame);
      const restMs = (games / COMMANDS_PER_SECOND) * 1000 - 1.5;
      const figures = await warmAndMeasure(
        [server],
        tables.map(({ step }) => step),
        seconds,
        restMs,
      );
      rows[`${sockets} sockets`] = {
        ...figures,
        'KB a socket': ((server.megabytes() - before) * 1024) / (games * SEATS),
        'all reconnect, ms': await reconnect(server.url, tables),
      };
      await Promise.all(tables.map((table) => table.leave()));
    });
  }
  printTable(rows);
  const [few, many] = Object.values(rows);
  printBar('KB of resident memory a socket at 10,000, its game and account included', many['KB a socket'], {
    most: 50,
  });
  printBar('p99 with 10,000 sockets over p99 with 600', many.p99Ms / few.p99Ms, { most: 3 });
}
