import { post, times } from '../kit/client.mjs';
import { startLichina, using } from '../kit/processes.mjs';
import { printTable } from '../kit/report.mjs';
import { dayOfClassic, lichinaGames, VIEW } from '../kit/tables.mjs';
import { measureVotes, timed, warmAndMeasure } from '../kit/workload.mjs';

export const title = 'Commands and queries over HTTP';

export async function run({ seconds }) {
  const rows = {};
  for (const games of [5, 50]) {
    await using(startLichina(), async (server) => {
      const { url } = server;
      rows[`a vote, heard by 12; ${games} games`] = await measureVotes(
        [server],
        lichinaGames([url], { http: true }),
        games,
        seconds,
      );
      rows[`the same over its socket; ${games} games`] = await measureVotes(
        [server],
        lichinaGames([url]),
        games,
        seconds,
      );
      const query = `query ($gameId: ID!) { game(id: $gameId) { ${VIEW} } }`;
      const tables = await times(games, () => dayOfClassic(url));
      const reads = tables.map(
        ({ gameId, tokens }) =>
          () =>
            timed(() => post(url, tokens[0], query, { gameId })),
      );
      rows[`a whole view; ${games} games`] = await warmAndMeasure([server], reads, seconds);
    });
  }
  printTable(rows);
}
