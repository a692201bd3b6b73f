import { dossiersOf } from '#projections';
import { Table } from '../kit/table.js';

const dossier = (table: Table, viewer: string, about: string) =>
  dossiersOf(table.snapshot(viewer))[table.seat(about) - 1]!;

function summary(table: Table, viewer: string, about: string) {
  const { role, faction, candidates } = dossier(table, viewer, about);
  return [role, faction, candidates.join(' ')];
}

describe('T18 in Classic', () => {
  const FAMILY = ['boss', 'mafioso', 'lawyer', 'son', 'commissioner', 'priest', 'paranoid', 'civilian', 'civilian2'];

  test('a briefing names the whole gang, and leaves the Lawyer unknown', () => {
    const table = Table.dealt('classic', FAMILY);
    expect(summary(table, 'lawyer', 'mafioso')).toEqual(['mafioso', 'MAFIA', 'mafioso']);
    expect(summary(table, 'boss', 'lawyer')).toEqual([null, null, 'civilian commissioner lawyer paranoid priest']);
  });

  test('a seat told that it is a civilian may be the Son, until the Son is shown', () => {
    const table = Table.dealt('classic', FAMILY);
    expect(summary(table, 'civilian', 'civilian')).toEqual(['civilian', 'TOWN', 'civilian son']);
    table.send('moderator', { type: 'moderate', seat: table.seat('son'), ruling: 'REMOVE' });
    table.next();
    expect(summary(table, 'civilian', 'civilian')).toEqual(['civilian', 'TOWN', 'civilian']);
    expect(summary(table, 'son', 'son')).toEqual(['son', 'TOWN', 'son']);
  });

  test('a check, a confession and the Paranoid each narrow one seat, for one viewer', () => {
    const table = Table.dealt('classic', FAMILY);
    table.act('commissioner', 'check', ['lawyer']);
    table.act('priest', 'confess', ['commissioner']);
    table.act('mafioso', 'kill', ['paranoid']);
    table.next();
    expect(summary(table, 'commissioner', 'lawyer')).toEqual([null, 'MAFIA', 'boss lawyer mafioso']);
    expect(summary(table, 'priest', 'commissioner')).toEqual([null, null, 'boss commissioner lawyer mafioso']);
    expect(summary(table, 'paranoid', 'mafioso')).toEqual([null, 'MAFIA', 'boss mafioso']);
    expect(dossier(table, 'commissioner', 'lawyer').evidence.map(({ type }) => type)).toEqual(['Answered']);
    expect(dossier(table, 'priest', 'lawyer').evidence).toEqual([]);
  });

  test('a succession starts the seat afresh, for each viewer as it learns of it', () => {
    const table = Table.dealt('classic', FAMILY);
    table.act('commissioner', 'check', ['son']);
    table.next();
    table.vote('civilian', 'boss');
    table.next();
    table.act('son', 'succeed');
    table.next();
    for (const viewer of ['son', 'mafioso', 'lawyer']) {
      for (const seat of ['son', 'boss']) expect(summary(table, viewer, seat)).toEqual(['boss', 'MAFIA', 'boss']);
    }
    expect(summary(table, 'commissioner', 'son')).toEqual([null, 'TOWN', 'civilian paranoid priest son']);
    table.vote('civilian', 'son');
    table.next();
    expect(summary(table, 'commissioner', 'son')).toEqual(['boss', 'MAFIA', 'boss']);
  });

  test('claims are listed under the seat that they are about, and prove nothing', () => {
    const table = Table.dealt('classic', FAMILY);
    table.next();
    const before = dossier(table, 'civilian', 'priest');
    table.send('boss', { type: 'claim', about: table.seat('priest'), role: null, faction: 'MAFIA' });
    const { claims, ...rest } = dossier(table, 'civilian', 'priest');
    expect(claims.map(({ seat, claimedFaction }) => [seat, claimedFaction])).toEqual([[1, 'MAFIA']]);
    expect({ ...rest, claims: [] }).toEqual(before);
    expect(dossier(table, 'civilian', 'boss').claims).toEqual([]);
  });
});

describe('T18 in Noir', () => {
  const CITY = ['boss', 'killer', 'agent', 'officer', 'criminalist', 'vigilante', 'policeman', 'detective', 'joker'];

  test('a known side runs down a chain of unequal comparisons', () => {
    const table = Table.dealt('noir', CITY);
    table.act('criminalist', 'compare', ['boss', 'officer']);
    table.next(2);
    table.act('criminalist', 'compare', ['officer', 'killer']);
    table.next(2);
    expect(dossier(table, 'criminalist', 'boss').faction).toBeNull();
    table.act('killer', 'tommy-gun', ['policeman']);
    table.next();
    expect(summary(table, 'criminalist', 'officer')).toEqual([
      null,
      'LAW',
      'criminalist detective officer policeman vigilante',
    ]);
    expect(summary(table, 'criminalist', 'boss')).toEqual([null, 'MAFIA', 'agent boss']);
  });

  test("guises are read by the game's own table", () => {
    const table = Table.dealt('noir', CITY, { guises: [{ role: 'boss', guises: ['agent', 'maniac'] }] });
    table.act('vigilante', 'investigate', ['boss', 'boss']);
    table.next();
    expect(dossier(table, 'vigilante', 'boss').guises).toEqual(['agent', 'maniac']);
    expect(summary(table, 'vigilante', 'boss')).toEqual([null, 'MAFIA', 'boss']);
  });

  test('evidence that a disguise makes contradictory leaves no candidate', () => {
    const table = Table.dealt('noir', CITY);
    table.act('vigilante', 'investigate', ['killer', 'killer']);
    table.next(2);
    table.act('agent', 'frame', ['killer']);
    table.act('vigilante', 'investigate', ['killer', 'killer']);
    table.next();
    expect(summary(table, 'vigilante', 'killer')).toEqual([null, null, '']);
  });

  test('the Mafia rule out their own roles for everybody else, dealt or not', () => {
    const table = Table.dealt('noir', ['boss', 'officer', 'officer2', 'detective', 'joker']);
    expect(dossier(table, 'boss', 'joker').candidates.join(' ')).toBe(
      'criminalist detective genius joker maniac officer policeman vigilante',
    );
    expect(summary(table, 'joker', 'boss')).toEqual([null, null, 'boss detective officer']);
  });
});
