import { randomOrder } from '#bots';
import { connect, times } from '../kit/client.mjs';
import { startLichina, using } from '../kit/processes.mjs';
import { interleave, printBar, printTable } from '../kit/report.mjs';
import { deal, MOVES, mutation, noirRoles } from '../kit/tables.mjs';
import { measure, repeat, timed } from '../kit/workload.mjs';

const GAMES = 12;
const FATAL = ['all-in', 'bust', 'hit'];
const NOTICES = 'subscription ($gameId: ID!) { notices(gameId: $gameId) { cursor text } }';
const READS = {
  moves: `me { ${MOVES} }`,
  dossiers: 'dossiers { seat role faction guises cards suspectedOf candidates }',
  'dossiers with odds already worked out': 'dossiers { seat odds { role chance } }',
};

const read = (fields) => `query ($gameId: ID!) { game(id: $gameId) { ${fields} } }`;

async function seat(url, seats, nights) {
  const { gameId, tokens, advance } = await deal(url, 'noir', noirRoles(seats), {
    health: 100,
    maxNights: nights,
  });
  const sockets = await Promise.all(tokens.map((token) => connect(url, token)));
  await Promise.all(sockets.map((socket) => socket.run(NOTICES, { gameId })));
  return { gameId, sockets, advance };
}

/** Each seat gives one order and gets ready, and the last of them ends the night. Reading the moves is not measured. */
async function playNight(server, tables) {
  const seats = tables.flatMap(({ gameId, sockets }) => sockets.map((socket) => ({ gameId, socket })));
  const views = await Promise.all(seats.map(({ gameId, socket }) => socket.run(read(READS.moves), { gameId })));
  return measure([server], async () => {
    const latencies = await times(seats.length, async (i) => {
      const { gameId, socket } = seats[i];
      const moves = views[i].game.me.moves.filter(({ slot, ability }) => slot && !FATAL.includes(ability));
      const move = moves[Math.floor(Math.random() * moves.length)];
      const send = (name, input) => timed(() => socket.run(mutation(name), { input: { gameId, ...input } }));
      const ordered = move ? [await send('act', { ...randomOrder(move, Math.random), type: undefined })] : [];
      return [...ordered, await send('ready')];
    });
    return latencies.flat();
  });
}

async function playGames(server, seats, nights, beforeLastDayEnds) {
  const tables = await times(GAMES, () => seat(server.url, seats, nights));
  const figures = [];
  for (let night = 1; night <= nights; night++) {
    figures.push(await playNight(server, tables));
    if (night === nights) await beforeLastDayEnds?.(tables);
    await Promise.all(tables.map(({ advance }) => advance()));
  }
  for (const { sockets } of tables) for (const socket of sockets) socket.close();
  return figures;
}

async function timeReads(server, tables, seconds) {
  const rows = {};
  for (const [name, fields] of Object.entries(READS)) {
    const ask = ({ gameId, sockets }, i) => timed(() => sockets[i % sockets.length].run(read(fields), { gameId }));
    const steps = tables.map((table, i) => () => ask(table, i));
    await repeat(steps, 1000);
    rows[name] = await measure([server], () => repeat(steps, seconds * 250));
  }
  return rows;
}

export const title = 'Whole games of Noir over sockets, every notice sent with its text';

export async function run({ seconds, runs }) {
  const rows = {};
  await using(startLichina(), async (server) => {
    await playGames(server, 24, 10);
    for (const [seats, nights] of [
      [12, 4],
      [24, 20],
    ]) {
      await playGames(server, seats, nights, async (tables) => {
        for (const [name, row] of Object.entries(await timeReads(server, tables, seconds))) {
          rows[`${seats} seats: ${name} after Night ${nights}`] = row;
        }
      });
      // One night is over in a fraction of a second, so it takes more runs than a timed measurement.
      let figures;
      const first = async () => (figures = await playGames(server, seats, nights))[0];
      const commands = {
        [`${seats} seats: a command in Night 1`]: first,
        [`${seats} seats: a command in Night ${nights}`]: () => figures.at(-1),
      };
      Object.assign(rows, await interleave(commands, 3 * runs));
    }
  });
  printTable(rows);
  const cost = (night) => rows[`24 seats: a command in Night ${night}`].cpuUs;
  printBar("A command's CPU in Night 20 over Night 1", cost(20) / cost(1), { most: 1.5 });
}
