// How true the odds are, and how long they take: node bench/odds.mjs [--games 600] [--seed odds] [--bots shrewd]
import { parseArgs } from 'node:util';
import { SimulatedGame } from '#simulation';
import { newShrewdBot } from '#bots';
import { living, builtInRulesets } from '#domain';
import { dossiersOf, oddsOf } from '#projections';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '600' },
    seed: { type: 'string', default: 'odds' },
    bots: { type: 'string', default: 'shrewd' },
  },
});
const BARS = { samples: 500, points: 5, ms: 20 };
/** The counts would lose without limit at the first disguise, so they get this share spread over every role. */
const MERCY = 0.01;

const bots = { mafia: options.bots, law: options.bots, neutrals: options.bots };
const seriesOf = (seats, rest) => ({
  seats,
  roles: null,
  moderated: false,
  settings: {},
  bots,
  seed: options.seed,
  ...rest,
});
const sum = (values) => values.reduce((a, b) => a + b, 0);
const copies = (roles, role) => roles.filter((code) => code === role).length;

/** How many seats hold a role; where the list is a secret, how many do on average. */
function countOf({ ruleset, view: { rolesInPlay, seats } }, role) {
  if (rolesInPlay) return copies(rolesInPlay, role);
  return sum(
    ruleset.defaultLists
      .get(seats.length)
      .map(({ seats, deck }) => seats && (seats * copies(deck, role)) / deck.length),
  );
}

function chanceByCounts(snapshot, candidates, role) {
  const total = sum(candidates.map((code) => countOf(snapshot, code)));
  const plain = countOf(snapshot, role) / snapshot.view.seats.length;
  const restricted = total === 0 ? plain : candidates.includes(role) ? countOf(snapshot, role) / total : 0;
  return (1 - MERCY) * restricted + MERCY / snapshot.ruleset.roles.length;
}

/** As each phase begins, one living seat in turn is asked about every seat whose role it has not been told. */
function calibrate(ruleset) {
  const { id, defaultSizes } = ruleset;
  const tenths = Array.from({ length: 10 }, () => ({ samples: 0, given: 0, right: 0 }));
  const loss = { seats: 0, odds: 0, counts: 0 };
  let turn = 0;
  const ask = (chronicle) => {
    const { seats } = chronicle.game;
    const viewers = living(chronicle.game);
    const snapshot = chronicle.snapshotOf(viewers[turn++ % viewers.length].number);
    const odds = oddsOf(snapshot);
    for (const { seat, role: told, candidates } of dossiersOf(snapshot)) {
      const truth = seats[seat - 1].role;
      if (told !== null && odds[seat - 1].some(({ chance }) => chance === 1)) continue;
      for (const { role, chance } of odds[seat - 1]) {
        const tenth = tenths[Math.min(9, Math.floor(10 * chance))];
        tenth.samples += 1;
        tenth.given += chance;
        tenth.right += Number(role === truth);
        if (role === truth) loss.odds -= Math.log(chance);
      }
      loss.seats += 1;
      loss.counts -= Math.log(chanceByCounts(snapshot, candidates, truth));
    }
  };
  for (let seats = defaultSizes.min; seats <= defaultSizes.max; seats++) {
    for (let game = 0; game < Number(options.games); game++)
      new SimulatedGame(ruleset, seriesOf(seats), game).play(ask);
  }

  const rows = tenths.map(({ samples, given, right }, i) => [
    `${10 * i}-${10 * i + 10}%`,
    { samples, odds: round((100 * given) / samples), true: round((100 * right) / samples) },
  ]);
  console.log(
    `\n${id}: log loss ${round(loss.odds / loss.seats, 3)}, by role counts ${round(loss.counts / loss.seats, 3)}`,
  );
  console.table(Object.fromEntries(rows));
  const calibrated = rows.every(
    ([, row]) => row.samples < BARS.samples || Math.abs(row.odds - row.true) <= BARS.points,
  );
  return calibrated && loss.odds < loss.counts;
}

/** Each living seat's odds, and its bot's turn, as each phase of a game of 24 seats begins. */
function time(ruleset) {
  const { id, defaultLists, defaultSizes } = ruleset;
  const largest = defaultLists.get(defaultSizes.max).flatMap(({ seats, deck }) => deck.slice(0, seats));
  const plain = ruleset.roles.find(({ repeats, team }) => repeats && !team.hostile).code;
  const roles = Array.from({ length: 24 }, (_, i) => largest[i] ?? plain);
  const jobs = [
    { name: 'odds', run: oddsOf, times: [] },
    {
      name: "a bot's turn",
      run: (snapshot) => newShrewdBot()(snapshot, snapshot.view.phase.kind === 'DAY' ? 'vote' : 'order', Math.random),
      times: [],
    },
  ];
  const ask = (chronicle) => {
    for (const { number } of living(chronicle.game)) {
      for (const { run, times } of jobs) {
        const start = performance.now();
        run(chronicle.snapshotOf(number));
        times.push(performance.now() - start);
      }
    }
  };
  for (let game = 0; game < 20; game++) {
    new SimulatedGame(ruleset, seriesOf(24, { roles, moderated: game % 2 === 0 }), game).play(ask);
  }
  const slowest = jobs.map(({ name, times }) => {
    times.sort((a, b) => a - b);
    const [median, p99] = [0.5, 0.99].map((share) => round(times[Math.floor(share * times.length)], 2));
    console.log(`${id} at 24 seats, ${name}: median ${median} ms, p99 ${p99} ms, over ${times.length} views`);
    return p99;
  });
  return Math.max(...slowest) < BARS.ms;
}

const round = (value, digits = 1) => Number(value.toFixed(digits));

const held = [...builtInRulesets().map(calibrate), ...builtInRulesets().map(time)].every(Boolean);
console.log(held ? 'Every bar holds.' : 'A bar is missed.');
process.exitCode = held ? 0 : 1;
