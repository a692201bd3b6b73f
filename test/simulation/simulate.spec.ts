import { builtInRulesets, checkRoles, rulesetOf } from '#domain';
import { rateOf, Scoreboard, SimulatedGame } from '#simulation';
import { planOf, type Request } from '../../apps/cli/src/simulation/plan.js';
import { cliIn } from '../kit/cli.js';

const simulate = async (...args: string[]) => (await cliIn('.')('simulate', ...args)).out;

const plan = (ruleset: string, request: Partial<Request> = {}) =>
  planOf(rulesetOf(ruleset), { mafia: 'shrewd', law: 'shrewd', neutrals: 'shrewd', seed: 'test', ...request });

describe('the command', () => {
  test('gives the same report on any number of threads', async () => {
    const run = (threads: string) =>
      simulate('Classic', '--seats', '7-8', '--games', '15', '--format', 'JSON', '--threads', threads);
    const [one, two] = await Promise.all([run('1'), run('2')]);
    expect(two).toBe(one);
    expect(JSON.parse(one).series.map(({ seats, games }: never) => [seats, games])).toEqual([
      [7, 15],
      [8, 15],
    ]);
  });

  test('keeps a seed as text, in a page and in a terminal', async () => {
    const run = (format: string) =>
      simulate('--seats', '7', '--games', '2', '--format', format, '--seed', '<img>\u009b');
    const [page, table] = await Promise.all([run('html'), run('table')]);
    expect([page.includes('&lt;img&gt;'), page.includes('<img')]).toEqual([true, false]);
    expect(table).toContain('Seed: "<img> ".');
  });
});

describe('a request', () => {
  test('may be typed with any case, spacing and order', () => {
    const typed = { roles: ' Civilian * 2, DOCTOR boss,', set: [' MaxNights = 3', 'tie=random', 'executor=No'] };
    expect(plan('classic', typed).series).toEqual(
      plan('classic', { roles: 'boss,civilian,civilian,doctor', set: ['maxNights=3', 'tie=RANDOM', 'executor=false'] })
        .series,
    );
    expect(plan('classic', typed).settings).toEqual({ maxNights: 3, tie: 'RANDOM', executor: false });
    expect(plan('noir', { seats: '20, 7 - 9,8' }).series.map(({ seats }) => seats)).toEqual([7, 8, 9, 20]);
    expect(plan('noir', { seats: '7', set: ['guises.boss=Agent, joker'] }).settings).toEqual({
      guises: [{ role: 'boss', guises: ['agent', 'joker'] }],
    });
  });

  test.each<[Partial<Request>, string]>([
    [{ seats: '5-9' }, 'default lists for 7 to 20 seats, not "5-9"'],
    [{ seats: ' ' }, 'names no size'],
    [{ roles: 'boss,doctor,officer*3' }, 'have no role "doctor"'],
    [{ roles: 'boss,killer,officer*3' }, 'needs at least 6 seats'],
    [{ roles: 'boss,4*officer' }, 'ROLE*COPIES, with fewer than 100 copies, not "4*officer"'],
    [{ roles: 'boss,officer*100' }, 'not "officer*100"'],
    [{ set: ['health='] }, '--set health=: It is a whole number.'],
    [{ set: ['maxNights=ten'] }, '--set maxNights=ten: It is a whole number.'],
    [{ set: ['colour=red'] }, 'not "colour=red"'],
    [{ set: ['executor=true'] }, 'have no setting “The gang sends an executor”'],
    [{ set: ['health=0'] }, 'from 1 to 100'],
    [{ set: ['tie=maybe'] }, '--set tie=maybe'],
  ])('%j is refused with its cause', (request, message) => {
    expect(() => plan('noir', request)).toThrow(message);
  });
});

test('a game depends on its seed and its number alone', () => {
  const deal = (seed: string, number: number) =>
    new SimulatedGame(rulesetOf('noir'), plan('noir', { seats: '12', seed }).series[0]!, number).play().roles.join();
  expect(deal('one', 0)).toBe(deal('one', 0));
  expect(new Set([deal('one', 0), deal('one', 1), deal('other', 0)]).size).toBe(3);
});

test("an interval is Wilson's", () => {
  const percent = (count: number, of: number) =>
    [rateOf(count, of).low, rateOf(count, of).high].map((end) => (100 * end).toFixed(1));
  expect([percent(50, 100), percent(0, 10)]).toEqual([
    ['40.4', '59.6'],
    ['0.0', '27.8'],
  ]);
});

test("the Mafia's share leaves out the games of Neutrals, and a repeated role counts once a game", () => {
  const scoreboard = new Scoreboard(rulesetOf('classic'), 4);
  const roles = ['boss', 'maniac', 'civilian', 'civilian'];
  scoreboard.add({ roles, outcome: 'WON', winners: [1], faction: 'MAFIA', nights: 1 });
  scoreboard.add({ roles, outcome: 'WON', winners: [3, 4], faction: 'TOWN', nights: 3 });
  scoreboard.add({ roles, outcome: 'WON', winners: [2], faction: 'NEUTRAL', nights: 3 });
  scoreboard.add({ roles, outcome: 'TIMEOUT', winners: [], faction: null, nights: 3 });
  const report = scoreboard.report();
  expect([report.mafiaShare, report.timeouts]).toEqual([rateOf(1, 2), rateOf(1, 4)]);
  expect(report.roles.find(({ role }) => role === 'civilian')?.wins).toEqual(rateOf(1, 4));
  expect(report.nights).toEqual({ mean: 2.5, games: [1, 0, 3] });
});

test.each(builtInRulesets())('every default list of $id is dealt, and is lawful', (ruleset) => {
  for (const series of plan(ruleset.id).series) {
    for (let number = 0; number < 3; number++) {
      const { rolesInPlay } = new SimulatedGame(ruleset, series, number).chronicle.game;
      checkRoles(ruleset, rolesInPlay, false);
      expect(rolesInPlay).toHaveLength(series.seats);
    }
  }
});

test.each([
  ['noir', []],
  ['classic', ['mistress']],
])('C2, N4: the default lists of %s leave out only %j', (id, expected) => {
  const { roles, defaultLists } = rulesetOf(id);
  const dealt = [...defaultLists.values()].flat().flatMap(({ deck }) => deck);
  expect(roles.map(({ code }) => code).filter((code) => !dealt.includes(code))).toEqual(expected);
});
