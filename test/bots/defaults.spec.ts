import { rulesetOf } from '#domain';
import { profileOf } from '#projections';
import { SHREWD, SimulatedGame } from '#simulation';
import { rulesFrom } from '../definitions/kit.js';
import { REPORTER } from '../dossiers/kit.js';
import { randomRuleset } from '../kit/random-definitions.js';
import { randomGame } from '../kit/random-games.js';
import { adopt, Table } from '../kit/table.js';
import { ballot, claim, claims, orders, play } from './kit.js';

const VILLAGERS = ['villager', 'villager2', 'villager3', 'villager4', 'villager5'];

/** Day 1, on which the Cop has come out and named the Goon. */
function exposed(names: string[], settings = {}) {
  const table = Table.dealt('gallery', ['cop', 'goon', ...names, ...VILLAGERS], settings);
  table.act('cop', 'check', ['goon']);
  table.next();
  play(table, 'cop');
  return table;
}

test("a host's Reporter interviews a stranger", () => {
  const table = Table.dealt(REPORTER, ['reporter', 'killer', 'officer', 'detective', 'policeman']);
  expect(orders(table, 'reporter')).toEqual([expect.stringMatching(/^interview (?!reporter)/)]);
});

test("a host's Pirate, who wins by its plunders, does not wait for a suspect", () => {
  const rules = rulesFrom(`
    extends: gallery
    roles:
      pirate: { team: loners, abilities: plunder, wins: { how: with-winners, if: { counter: { name: loot, atLeast: 2 } } } }
    abilities:
      plunder: { targets: 1, do: { chance: 33, then: [{ attack: target }, { count: self, counter: loot }] } }`);
  const table = Table.dealt(rules, ['pirate', 'goon', ...VILLAGERS]);
  expect(orders(table, 'pirate')).toEqual([expect.stringMatching(/^plunder (?!pirate)/)]);
});

test('every ability of the Gallery that can be ordered is good for something known', () => {
  const gallery = rulesetOf('gallery');
  const ordered = gallery.roles.flatMap(({ grants }) => grants.map(({ ability }) => ability.code));
  const aimless = ordered.filter(
    (code) => (profileOf(gallery).abilities.get(code)!.purposes[0] ?? 'other') === 'other',
  );
  expect(aimless).toEqual([]);
});

test.each([
  ['medic', 'heal cop'],
  ['bodyguard', 'guard cop'],
  ['watcher', 'watch cop'],
  ['driver', 'swap cop goon'],
  ['gunslinger', 'shoot goon'],
  ['escort', 'distract goon'],
  ['jailer', 'jail goon'],
  ['hunter', 'aim goon'],
  ['blocker', 'block cop'],
  ['silencer', 'silence cop'],
  ['janitor', 'clean cop'],
])('once the Cop has named the Goon, the %s orders "%s"', (role, order) => {
  const table = exposed([role]);
  table.next();
  expect(orders(table, role)).toEqual([order]);
});

test('the Gunslinger holds its fire until it has a suspect', () => {
  const table = Table.dealt('gallery', ['gunslinger', 'goon', ...VILLAGERS]);
  table.next(2);
  expect(orders(table, 'gunslinger')).toEqual([]);
});

test('the Arsonist douses a new seat each night, and ignites once enough are doused', () => {
  const table = Table.dealt('gallery', ['arsonist', ...VILLAGERS]);
  const given = [1, 2, 3].flatMap(() => {
    const order = orders(table, 'arsonist');
    play(table, 'arsonist', 'order');
    table.next(2);
    return order;
  });
  expect([new Set(given).size, given.map((order) => order.split(' ')[0])]).toEqual([3, ['douse', 'douse', 'ignite']]);
});

test('the Governor pardons a leader that it trusts, and no other', () => {
  const table = Table.dealt('gallery', ['governor', 'innocent', 'goon', ...VILLAGERS]);
  table.next();
  for (const name of VILLAGERS) table.vote(name, 'villager');
  expect(orders(table, 'governor', 'settle')).toEqual([]);
  for (const name of VILLAGERS) table.vote(name, 'innocent');
  expect(orders(table, 'governor', 'settle')).toEqual(['pardon innocent']);
});

test('the Mayor reveals itself when it leads the vote', () => {
  const table = Table.dealt('gallery', ['mayor', 'goon', ...VILLAGERS]);
  table.next();
  expect(orders(table, 'mayor', 'defend')).toEqual([]);
  for (const name of VILLAGERS) table.vote(name, 'mayor');
  expect(orders(table, 'mayor', 'defend')).toEqual(['reveal']);
});

test('the Executioner goes after its mark, and the Jester votes for itself', () => {
  const table = Table.dealt('gallery', ['executioner', 'jester', 'goon', 'cop', ...VILLAGERS]);
  const { seat } = table
    .snapshot('executioner')
    .notices()
    .find((notice) => notice.type === 'FactionLearned')!;
  const mark = table.names[seat - 1];
  table.next();
  table.vote('goon', 'jester');
  expect(claims(table, 'executioner')).toEqual(['executioner is cop', `${mark} is MAFIA`]);
  expect([ballot(table, 'executioner'), ballot(table, 'jester')]).toEqual([mark, 'jester']);
});

describe("the table's rules", () => {
  const voteForNobody = (table: Table) => {
    for (const name of VILLAGERS.slice(1, 4)) table.send(name, { type: 'vote', target: null, nobody: true });
  };

  test('it joins a vote for nobody, unless it has a suspect', () => {
    const quiet = Table.dealt('gallery', ['cop', 'goon', ...VILLAGERS]);
    quiet.next();
    voteForNobody(quiet);
    const loud = exposed([]);
    voteForNobody(loud);
    expect([quiet, loud].map((table) => ballot(table, 'villager'))).toEqual(['nobody', 'goon']);
  });

  test('where a leader needs a majority, it backs even a front-runner that somebody has vouched for', () => {
    const backed = (majority: boolean) => {
      const table = Table.dealt('gallery', ['cop', 'goon', ...VILLAGERS], { majority });
      table.next();
      claim(table, 'villager2', 'villager5', 'TOWN');
      for (const name of ['villager3', 'villager4']) table.vote(name, 'villager5');
      return ballot(table, 'villager') === 'villager5';
    };
    expect([backed(false), backed(true)]).toEqual([false, true]);
  });

  test('its first ballot is its own, whatever the others have cast', () => {
    const table = Table.dealt('gallery', ['cop', 'goon', ...VILLAGERS]);
    table.next();
    const alone = ballot(table, 'villager', 'vote');
    for (const name of ['cop', 'goon']) table.vote(name, 'villager5');
    expect([ballot(table, 'villager', 'vote'), ballot(table, 'villager')]).toEqual([alone, 'villager5']);
    expect(alone).not.toBe('villager5');
  });

  test('a silenced Cop neither speaks nor votes', () => {
    const table = Table.dealt('gallery', ['cop', 'silencer', ...VILLAGERS]);
    table.act('cop', 'check', ['silencer']);
    table.act('silencer', 'silence', ['cop']);
    table.next();
    expect([claims(table, 'cop'), ballot(table, 'cop')]).toEqual([[], undefined]);
  });
});

test('bots play random definitions to an end, and most games to a win', () => {
  const outcomes = [1, 2, 3, 4, 5, 6].map((seed) => {
    const ruleset = randomRuleset(seed);
    const dealt = randomGame(adopt(ruleset), seed, { moderated: true, until: ({ game }) => game.phase.index > 0 });
    const roles = dealt.game.rolesInPlay;
    const series = { seats: roles.length, roles, moderated: true, settings: {}, bots: SHREWD, seed: 'test' };
    return new SimulatedGame(ruleset, series, 0).play().outcome;
  });
  expect(outcomes).not.toContain('ABANDONED');
  expect(outcomes.filter((outcome) => outcome === 'WON').length).toBeGreaterThan(3);
});
