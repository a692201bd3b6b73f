import { connect, inTurns } from '../kit/client.mjs';
import { startLichina, using } from '../kit/processes.mjs';
import { printTable } from '../kit/report.mjs';
import { follow, lichinaGames, signUp } from '../kit/tables.mjs';
import { SEATS, seatTable, warmAndMeasure } from '../kit/workload.mjs';

export const title = 'A vote in one game with many spectators';

export async function run({ seconds }) {
  const rows = {};
  for (const count of [200, 2000]) {
    await using(startLichina(), async (server) => {
      const { url } = server;
      const table = await seatTable(lichinaGames([url]));
      const door = await connect(url);
      const spectators = await inTurns(count, 50, async (i) =>
        follow(url, await signUp(door, `Spectator ${i}`), table.game.gameId, table.listener()),
      );
      const figures = await warmAndMeasure([server], [table.step], seconds);
      rows[`${count} spectators`] = { ...figures, 'CPU µs a delivery': figures.cpuUs / (count + SEATS) };
      for (const socket of [door, ...spectators.map(({ socket }) => socket)]) socket.close();
      await table.leave();
    });
  }
  printTable(rows);
}
