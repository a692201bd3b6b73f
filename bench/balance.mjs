// How fair the built-in default lists and setups are: node bench/balance.mjs [--games 2000] [--seed final] [--only REGEX]
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { builtInRulesets } from '#domain';
import { batchesOf, Scoreboard, SHREWD, Simulator } from '#simulation';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '2000' },
    seed: { type: 'string', default: 'final' },
    only: { type: 'string', default: '' },
    threads: { type: 'string', default: String(availableParallelism()) },
  },
});
const MARGINS = { list: 0.05, setup: 0.1 };
const MOST = { neutral: 0.25, timeouts: 0.02 };

const simulator = new Simulator(Number(options.threads));
const percent = (rate) => (100 * rate).toFixed(1);

async function play(ruleset, table, bots = SHREWD) {
  const series = { roles: null, settings: {}, moderated: false, bots, seed: options.seed, ...table };
  const scoreboard = new Scoreboard(ruleset, table.seats);
  await simulator.play(ruleset, batchesOf(series, Number(options.games)), (_, results) => scoreboard.add(...results));
  return scoreboard.report();
}

async function checkFairness(ruleset, table, margin) {
  const { mafiaShare, roles, timeouts } = await play(ruleset, table);
  const neutral = Math.max(...roles.map(({ endsGame }) => endsGame.rate));
  return {
    holds: Math.abs(mafiaShare.rate - 0.5) <= margin && neutral <= MOST.neutral && timeouts.rate < MOST.timeouts,
    figures: `Mafia ${percent(mafiaShare.rate)}%, top Neutral ${percent(neutral)}%, timeouts ${percent(timeouts.rate)}%`,
  };
}

/** Against simple bots, a shrewd side should lose at most half as often as a simple one. */
async function checkStrength(ruleset, seats) {
  const losses = async (mafia, law) => {
    const { mafiaShare, games } = await play(ruleset, { seats }, { mafia, law, neutrals: 'simple' });
    return { mafia: 1 - mafiaShare.count / games, law: 1 - (mafiaShare.of - mafiaShare.count) / games };
  };
  const simple = await losses('simple', 'simple');
  const shrewd = { mafia: (await losses('shrewd', 'simple')).mafia, law: (await losses('simple', 'shrewd')).law };
  const change = (side) => `${percent(simple[side])}% to ${percent(shrewd[side])}%`;
  return {
    holds: 2 * shrewd.mafia <= simple.mafia && 2 * shrewd.law <= simple.law,
    figures: `the Mafia's losses fall from ${change('mafia')}, and the town's from ${change('law')}`,
  };
}

for (const ruleset of builtInRulesets()) {
  const checks = [
    ...[...ruleset.defaultLists.keys()]
      .filter((seats) => seats >= 7)
      .map((seats) => [`default-${seats}`, () => checkFairness(ruleset, { seats }, MARGINS.list)]),
    ...ruleset.setups.map(({ code, roles, settings }) => [
      code,
      () => checkFairness(ruleset, { seats: roles.length, roles, settings }, MARGINS.setup),
    ]),
    ...[8, 11].map((seats) => [`simple-${seats}`, () => checkStrength(ruleset, seats)]),
  ];
  for (const [name, check] of checks.filter(([name]) => new RegExp(options.only).test(`${ruleset.id}/${name}`))) {
    const { holds, figures } = await check();
    console.log(`${ruleset.id}/${name}: ${figures}${holds ? '' : ' SHORT'}`);
    if (!holds) process.exitCode = 1;
  }
}
await simulator.close();
