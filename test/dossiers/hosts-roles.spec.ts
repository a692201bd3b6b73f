import { Deduction, dossiersOf, Files, oddsOf } from '#projections';
import { rulesFrom } from '../definitions/kit.js';
import { Table } from '../kit/table.js';
import { BURGLAR, REPORTER } from './kit.js';

const candidates = (table: Table, viewer: string, about: string) =>
  dossiersOf(table.snapshot(viewer))[table.seat(about) - 1]!.candidates;

const chance = (table: Table, viewer: string, about: string, role: string) =>
  oddsOf(table.snapshot(viewer))[table.seat(about) - 1]!.find((odds) => odds.role === role)!.chance;

test("a host's Reporter has its guise counted, and its odds add up", () => {
  const table = Table.dealt(REPORTER, ['reporter', 'killer', 'officer', 'detective', 'policeman', 'vigilante']);
  const before = chance(table, 'reporter', 'killer', 'killer');
  table.act('reporter', 'interview', ['killer']);
  table.next();
  expect(candidates(table, 'reporter', 'killer')).toContain('killer');
  expect(candidates(table, 'reporter', 'killer')).toHaveLength(3);
  expect(chance(table, 'reporter', 'killer', 'killer')).toBeGreaterThan(2 * before);
  for (const row of oddsOf(table.snapshot('reporter'))) {
    expect(row.reduce((sum, odds) => sum + odds.chance, 0)).toBeCloseTo(1);
  }
});

test('a second role that leaves home is not proved Mafia by the Witness', () => {
  const table = Table.dealt(BURGLAR, ['witness', 'burglar', 'boss', 'civilian', 'civilian2', 'civilian3']);
  table.act('burglar', 'burgle', ['civilian']);
  table.act('witness', 'watch', ['burglar']);
  table.next();
  expect(candidates(table, 'witness', 'burglar')).toEqual(['boss', 'burglar']);
  expect(chance(table, 'witness', 'burglar', 'burglar')).toBeGreaterThan(0.5);
});

test('an answer that no role settles is no evidence', () => {
  const ruleset = rulesFrom(`
    extends: classic
    roles: { nurse: { team: town, abilities: examine } }
    abilities: { examine: { targets: 1, do: { answer: target, yes: { underAttack: true } } } }`);
  const table = Table.dealt(ruleset, ['nurse', 'boss', 'doctor', 'civilian', 'civilian2']);
  table.act('nurse', 'examine', ['boss']);
  table.next();
  expect(candidates(table, 'nurse', 'boss')).toEqual(['boss', 'civilian', 'doctor']);
  expect(chance(table, 'nurse', 'boss', 'boss')).toBeCloseTo(chance(table, 'nurse', 'doctor', 'boss'));
});

test('two rival Mafias are two teams to the odds', () => {
  const ruleset = rulesFrom(`
    extends: gallery
    teams: { triad: { faction: MAFIA, wins: at-half } }
    circles: { tong: { chat: TEAM, abilities: stab } }
    roles: { enforcer: { team: triad, circle: tong, repeats: true } }`);
  const table = Table.dealt(ruleset, [
    'goon',
    'goon2',
    'enforcer',
    'enforcer2',
    'cop',
    'villager',
    'villager2',
    'villager3',
  ]);
  expect(candidates(table, 'goon', 'enforcer')).toEqual(['cop', 'enforcer', 'villager']);
  expect(chance(table, 'goon', 'cop', 'enforcer')).toBeCloseTo(2 / 6);
  table.act('cop', 'check', ['enforcer']);
  table.next();
  expect(candidates(table, 'cop', 'enforcer')).toEqual(['enforcer', 'goon']);
  expect(chance(table, 'cop', 'enforcer', 'enforcer')).toBeCloseTo(0.5);
});

test.each([
  ['changes to list', 60],
  ['states at the table', 20],
])('with too many %s, the odds follow the latest role that a seat is known to hold', (_, count) => {
  const folk = Array.from({ length: count }, (_, i) => `folk-${String.fromCharCode(97 + (i % 26), 97 + i / 26)}`);
  const ruleset = rulesFrom(`
    name: Mirrors
    teams: { town: { faction: TOWN, wins: at-peace }, mafia: { faction: MAFIA, wins: at-half } }
    roles: { mirror: { team: mafia, abilities: copy }, ${folk.map((code) => `${code}: { team: town }`)} }
    abilities: { copy: { targets: 1, do: { convert: target, roleOf: self, if: { team: town } } } }`);
  const table = Table.dealt(ruleset, ['mirror', ...folk.slice(0, 20)]);
  const { states, profile } = new Deduction(new Files(table.snapshot('mirror'))).cast;
  expect([states.length, profile.isFluid]).toEqual([count + 1, count > 20]);
  expect(chance(table, 'folk-aa', 'folk-aa', 'folk-aa')).toBe(1);
  table.act('mirror', 'copy', ['folk-aa']);
  table.next();
  expect(chance(table, 'folk-aa', 'folk-aa', 'mirror')).toBe(1);
});
