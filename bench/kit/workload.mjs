// The vote's workload: at each table the players take turns to change their ballot. A step ends when everybody who
// listens has the ballot and, if the protocol answers commands, the voter has its answer.
import { setTimeout as sleep } from 'node:timers/promises';
import { inTurns, times } from './client.mjs';
import { sum } from './processes.mjs';

export const SEATS = 12;
const WARM_UP_MS = 3000;

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
export const median = (values) => percentile(values, 0.5);

let opened = 0;

/** `openGame({ id })` gives `{ join(seat, onBallot) }`, and `join` a player: `{ vote(target), verify?(), close() }`. */
export async function seatTable(openGame) {
  const game = await openGame({ id: opened++ });
  const players = [];
  /** Each voter's latest. */
  const ballots = [];
  let [listeners, cast] = [0, 0];

  /** Makes one more listener that each step waits for. */
  function listener() {
    const heard = [];
    listeners += 1;
    return (voter, target) => {
      const ballot = ballots[voter];
      if (heard[voter] === ballot || target !== ballot.target) return;
      heard[voter] = ballot;
      if (--ballot.unheard === 0) ballot.delivered();
    };
  }
  for (let seat = 0; seat < SEATS; seat++) players.push(await game.join(seat, listener()));

  /** Resolves to the step's time in milliseconds. */
  async function step(send = (voter, target) => players[voter].vote(target)) {
    const voter = cast % SEATS;
    const target = (voter + 1 + (Math.floor(cast++ / SEATS) % (SEATS - 1))) % SEATS;
    const began = performance.now();
    const delivery = new Promise((delivered) => (ballots[voter] = { target, unheard: listeners, delivered }));
    await Promise.all([send(voter, target), delivery]);
    return performance.now() - began;
  }

  async function leave() {
    for (const player of players) player.verify?.();
    await Promise.all(players.map((player) => player.close()));
  }
  return { game, players, listener, step, leave };
}

export const seatTables = (count, openGame) => inTurns(count, 20, () => seatTable(openGame));

/** Runs `work`, which resolves to a latency for each operation that it made. */
export async function measure(servers, work) {
  const cpuUs = () => sum(servers.map((server) => server.cpuUs()));
  const [before, began] = [cpuUs(), performance.now()];
  const latencies = await work();
  return {
    cpuUs: (cpuUs() - before) / latencies.length,
    perSecond: (latencies.length / (performance.now() - began)) * 1000,
    p50Ms: median(latencies),
    p99Ms: percentile(latencies, 0.99),
  };
}

/** Has each of `steps` run again and again for `ms`, resting `restMs` on average before each time. */
export async function repeat(steps, ms, restMs = 0) {
  const latencies = [];
  const end = performance.now() + ms;
  await Promise.all(
    steps.map(async (step) => {
      for (;;) {
        if (restMs) await sleep(Math.min(restMs * 2 * Math.random(), Math.max(0, end - performance.now())));
        if (performance.now() >= end) return;
        latencies.push(...[await step()].flat());
      }
    }),
  );
  return latencies;
}

export async function warmAndMeasure(servers, steps, seconds, restMs) {
  await repeat(steps, WARM_UP_MS, restMs);
  return measure(servers, () => repeat(steps, seconds * 1000, restMs));
}

/** With `atOnce`, all 12 at a table vote in each step. With `restMs`, a table rests so long on average between steps. */
export async function measureVotes(servers, openGame, games, seconds, { atOnce = false, restMs = 0 } = {}) {
  const tables = await seatTables(games, openGame);
  const steps = tables.map(({ step }) => (atOnce ? () => times(SEATS, () => step()) : step));
  const figures = await warmAndMeasure(servers, steps, seconds, restMs);
  await Promise.all(tables.map((table) => table.leave()));
  return figures;
}

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
