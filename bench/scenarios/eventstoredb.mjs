import { times } from '../kit/client.mjs';
import { fromRoot, startLichina, startProcess, using } from '../kit/processes.mjs';
import { printTable } from '../kit/report.mjs';
import { lichinaGames } from '../kit/tables.mjs';
import { measureVotes } from '../kit/workload.mjs';

const { EVENTSTORE_URL } = process.env;
const startStore = async () =>
  EVENTSTORE_URL
    ? { url: EVENTSTORE_URL, stop() {} }
    : startProcess([fromRoot('test/store/stand-in/main.mjs')], { core: 1 });

export const title = `A vote on EventStoreDB (${EVENTSTORE_URL ? 'a real server' : 'the stand-in'}): the nodes' CPU alone`;

export async function run({ seconds }) {
  const rows = {};
  for (const count of [1, 2]) {
    for (const games of [5, 50]) {
      await using(startStore(), async (store) => {
        const nodes = await times(count, () => startLichina({ EVENTSTORE_URL: store.url }));
        const openGame = lichinaGames(nodes.map(({ url }) => url));
        rows[`${count === 1 ? 'one node' : 'two nodes'}, ${games} games`] = await measureVotes(
          nodes,
          openGame,
          games,
          seconds,
        );
        await Promise.all(nodes.map((node) => node.stop()));
      });
    }
  }
  printTable(rows);
}
