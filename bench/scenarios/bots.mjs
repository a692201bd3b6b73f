import { setTimeout } from 'node:timers/promises';
import { rulesetOf } from '#domain';
import { batchesOf, rateOf, SHREWD, Simulator } from '#simulation';
import { inTurns, post } from '../kit/client.mjs';
import { startLichina, using } from '../kit/processes.mjs';
import { printBar, printTable } from '../kit/report.mjs';

export const title = "The Mafia's share in games of bots, on the server and in the simulator";

const SIZES = [8, 11, 13];
const GAMES_A_SECOND = 60;

const CREATE = 'mutation ($ruleset: ID!) { createGame(input: { ruleset: $ruleset, moderated: true }) { gameId } }';
const START = `mutation ($gameId: ID!, $seats: Int!) {
  addBots(input: { gameId: $gameId, count: $seats }) { id }
  startGame(input: { gameId: $gameId }) { id } }`;
const ENDING = 'query ($gameId: ID!) { game(id: $gameId) { outcome winners seats { role } } }';

/** The factions of the winners. */
async function playOnServer(url, ruleset, seats) {
  const { token } = (await post(url, null, 'mutation { signUp(name: "Host") { token } }')).signUp;
  const { gameId } = (await post(url, token, CREATE, { ruleset: ruleset.id })).createGame;
  await post(url, token, START, { gameId, seats });
  for (;;) {
    await setTimeout(200);
    const { outcome, winners, seats: table } = (await post(url, token, ENDING, { gameId })).game;
    if (outcome) return winners.map((seat) => ruleset.roles.find(({ code }) => code === table[seat - 1].role).faction);
  }
}

async function simulate({ id }, seats, games) {
  const series = { seats, roles: null, moderated: true, settings: {}, bots: SHREWD, seed: 'bench' };
  const simulator = new Simulator(1);
  const winners = [];
  await simulator.play(rulesetOf(id), batchesOf(series, games), (_, results) =>
    winners.push(...results.map(({ faction }) => [faction])),
  );
  await simulator.close();
  return winners;
}

function mafiaShare(games) {
  const won = (faction) => games.filter((factions) => factions.includes(faction)).length;
  return rateOf(won('MAFIA'), won('MAFIA') + won('LAW') + won('TOWN'));
}

/** How many standard errors apart two shares are. */
function distance(a, b) {
  const both = (a.count + b.count) / (a.of + b.of);
  return Math.abs(a.rate - b.rate) / Math.sqrt(both * (1 - both) * (1 / a.of + 1 / b.of));
}

export async function run({ seconds }) {
  const games = Math.ceil(GAMES_A_SECOND * seconds);
  const rows = {};
  await using(startLichina(), async ({ url }) => {
    for (const ruleset of (await post(url, null, '{ rulesets { id roles { code faction } } }')).rulesets) {
      for (const seats of SIZES) {
        const server = mafiaShare(await inTurns(games, 20, () => playOnServer(url, ruleset, seats)));
        const simulator = mafiaShare(await simulate(ruleset, seats, 2 * games));
        rows[`${ruleset.id}, ${seats} seats`] = {
          'server, %': 100 * server.rate,
          'simulator, %': 100 * simulator.rate,
          'standard errors': distance(server, simulator),
        };
      }
    }
  });
  console.log(`${games} games a row on the server, and ${2 * games} in the simulator.\n`);
  printTable(rows);
  // Chance alone puts one of nine rows this far out in one run of forty.
  printBar(
    'The widest gap, in standard errors',
    Math.max(...Object.values(rows).map((row) => row['standard errors'])),
    { most: 3 },
  );
}
