import { times } from './client.mjs';
import { CLASSIC, deal, follow, mutation } from './tables.mjs';
import { timed } from './workload.mjs';

/** Two Civilians, and then the Mafia. */
const EXECUTED = [12, 11, 3, 2, 1];

/** Plays Classic from the sign-ups to the end: five days, with two messages and a ballot from each player. Times the days' commands. */
export async function playWholeGame(url) {
  const { gameId, tokens, advance } = await deal(url, 'classic', CLASSIC);
  const players = await times(tokens.length, (seat) => follow(url, tokens[seat], gameId, () => {}));
  const latencies = [];
  for (const [day, target] of EXECUTED.entries()) {
    latencies.push(await timed(advance));
    for (const [seat, { socket }] of players.entries()) {
      if (EXECUTED.slice(0, day).includes(seat + 1)) continue;
      const send = (name, input) => timed(() => socket.run(mutation(name), { input: { gameId, ...input } }));
      for (const text of [`I suspect ${target}.`, 'Who else?'])
        latencies.push(await send('say', { channel: 'PUBLIC', text }));
      latencies.push(await send('vote', { target }));
    }
    latencies.push(await timed(advance));
  }
  for (const { socket } of players) socket.close();
  return latencies;
}
