import { dossiersOf, oddsOf } from '#projections';
import { Table } from '../kit/table.js';

const deal = (...names: string[]) => Table.dealt('gallery', [...names, 'villager', 'villager2', 'villager3']);

const dossier = (table: Table, viewer: string, about: string) =>
  dossiersOf(table.snapshot(viewer))[table.seat(about) - 1]!;

function summary(table: Table, viewer: string, about: string) {
  const { role, faction, candidates } = dossier(table, viewer, about);
  return [role, faction, candidates.join(' ')];
}

/** The roles with at least 1%, the likeliest first. */
function likely(table: Table, viewer: string, about: string) {
  const row = oddsOf(table.snapshot(viewer))[table.seat(about) - 1]!;
  return row
    .filter(({ chance }) => chance >= 0.01)
    .sort((a, b) => b.chance - a.chance)
    .map(({ role }) => role);
}

test('a check is taken at face value by the candidates, and the odds allow for the Miller and the Godfather', () => {
  const table = deal('cop', 'cop2', 'miller', 'godfather', 'goon');
  table.act('cop', 'check', ['miller']);
  table.act('cop2', 'check', ['godfather']);
  table.next();
  expect(summary(table, 'cop', 'miller')).toEqual([null, 'MAFIA', 'godfather goon']);
  expect(likely(table, 'cop', 'miller').sort()).toEqual(['goon', 'miller']);
  expect(summary(table, 'cop2', 'godfather')).toEqual([null, 'TOWN', 'cop miller villager']);
  expect(likely(table, 'cop2', 'godfather').sort()).toEqual(['cop', 'godfather', 'villager']);
});

test('a seat told that it is a villager may be the Miller', () => {
  expect(summary(deal('miller', 'goon'), 'villager', 'villager')).toEqual(['villager', 'TOWN', 'miller villager']);
});

test('a visit to a victim points to a killer, and does not feed suspectedOf', () => {
  const table = deal('tracker', 'watcher', 'goon', 'medic');
  table.act('goon', 'kill', ['villager']);
  table.act('tracker', 'track', ['goon']);
  table.act('watcher', 'watch', ['villager']);
  table.next();
  for (const viewer of ['tracker', 'watcher']) {
    expect(dossiersOf(table.snapshot(viewer)).flatMap(({ suspectedOf }) => suspectedOf)).toEqual([]);
    expect(dossier(table, viewer, 'goon').candidates).not.toContain('villager');
    expect(likely(table, viewer, 'goon')[0]).toBe('goon');
  }
});

test('a recruit starts afresh for those who are told, and is a possibility to the rest', () => {
  const table = deal('cult-leader', 'cop', 'mason', 'mason2');
  table.act('cult-leader', 'recruit', ['cop']);
  table.next();
  for (const viewer of ['cop', 'cult-leader'])
    expect(summary(table, viewer, 'cop')).toEqual(['cultist', 'NEUTRAL', 'cultist']);
  expect(likely(table, 'cult-leader', 'villager')).not.toContain('cultist');
  expect(likely(table, 'mason', 'cop')).toContain('cultist');
  expect(likely(table, 'mason', 'mason2')).toEqual(['mason']);
});

test('within a phase, a briefing is the latest news', () => {
  const table = deal('consigliere', 'goon', 'amnesiac', 'cop');
  table.send('moderator', { type: 'moderate', seat: table.seat('goon'), ruling: 'REMOVE' });
  table.next(2);
  table.act('amnesiac', 'remember', ['goon']);
  table.act('consigliere', 'research', ['amnesiac']);
  table.next();
  expect(summary(table, 'consigliere', 'amnesiac')).toEqual(['goon', 'MAFIA', 'goon']);
  expect(likely(table, 'consigliere', 'amnesiac')).toEqual(['goon']);
});

test("after a Cop's death the Deputy is taken to have succeeded it", () => {
  const table = deal('seer', 'cop', 'deputy', 'goon');
  table.act('seer', 'divine', ['deputy']);
  table.act('goon', 'kill', ['cop']);
  table.next();
  expect(summary(table, 'seer', 'deputy')).toEqual(['deputy', 'TOWN', 'deputy']);
  expect(likely(table, 'seer', 'deputy')[0]).toBe('cop');
});

test('the Innocent is public from the deal, and the Mayor once it reveals itself', () => {
  const table = deal('innocent', 'mayor', 'goon');
  table.next();
  table.act('mayor', 'reveal');
  expect(['innocent', 'mayor', 'goon'].map((seat) => summary(table, 'spectator', seat))).toEqual([
    ['innocent', 'TOWN', 'innocent'],
    ['mayor', 'TOWN', 'mayor'],
    [null, null, 'goon villager'],
  ]);
});
