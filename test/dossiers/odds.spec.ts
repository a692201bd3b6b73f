import { dossiersOf, oddsOf } from '#projections';
import { randomGame } from '../kit/random-games.js';
import { Table } from '../kit/table.js';

const MAFIA = ['boss', 'killer', 'agent'];

/** In percent, leaving out what rounds to nothing. */
function odds(table: Table, viewer: string, about: string) {
  const row = oddsOf(table.snapshot(viewer))[table.seat(about) - 1]!;
  return Object.fromEntries(
    row.map(({ role, chance }) => [role, Math.round(100 * chance)] as const).filter(([, percent]) => percent > 0),
  );
}

const mafia = (table: Table, viewer: string, seat: number) =>
  oddsOf(table.snapshot(viewer))[seat - 1]!.reduce(
    (sum, { role, chance }) => sum + (MAFIA.includes(role) ? chance : 0),
    0,
  );

describe('in Classic', () => {
  const TOWN = ['boss', 'mafioso', 'commissioner', 'civilian', 'civilian2', 'civilian3'];

  test('with no evidence, the odds are the counts of the roles that are left', () => {
    const table = Table.dealt('classic', TOWN);
    expect(odds(table, 'commissioner', 'boss')).toEqual({ boss: 20, civilian: 60, mafioso: 20 });
    expect(odds(table, 'boss', 'civilian')).toEqual({ civilian: 75, commissioner: 25 });
    expect(odds(table, 'boss', 'mafioso')).toEqual({ mafioso: 100 });
  });

  test('a check of one seat moves the odds of the others', () => {
    const table = Table.dealt('classic', TOWN);
    table.act('commissioner', 'check', ['civilian']);
    table.next();
    expect(odds(table, 'commissioner', 'civilian')).toEqual({ civilian: 100 });
    expect(odds(table, 'commissioner', 'civilian2')).toEqual({ boss: 25, civilian: 50, mafioso: 25 });
  });

  test('claims do not count', () => {
    const table = Table.dealt('classic', TOWN);
    table.next();
    const before = oddsOf(table.snapshot('civilian'));
    table.send('commissioner', { type: 'claim', about: 1, role: 'boss', faction: null });
    expect(oddsOf(table.snapshot('civilian'))).toEqual(before);
  });

  test("after the Boss's death a stranger may be its heir, and a civilian who was told nothing is not", () => {
    const table = Table.dealt('classic', ['boss', 'mafioso', 'son', 'civilian', 'civilian2', 'civilian3']);
    expect(Object.keys(odds(table, 'civilian', 'civilian'))).toEqual(['civilian', 'son']);
    table.send('moderator', { type: 'moderate', seat: 1, ruling: 'REMOVE' });
    table.next(2);
    expect(odds(table, 'civilian', 'civilian')).toEqual({ civilian: 100 });
    expect(Object.keys(odds(table, 'civilian', 'son'))).toEqual(['boss', 'civilian', 'mafioso', 'son']);
  });
});

describe('in Noir', () => {
  const CITY = ['boss', 'killer', 'agent', 'officer', 'criminalist', 'vigilante', 'policeman', 'detective', 'officer2'];

  test('a patrol raises the seats that it lists, and lowers the rest', () => {
    const table = Table.dealt('noir', CITY);
    const before = mafia(table, 'detective', 1);
    table.act('detective', 'patrol');
    table.next();
    const { suspects } = table
      .snapshot('detective')
      .notices()
      .find((notice) => notice.type === 'SuspectsLearned')!;
    expect([1, 2, 3, 4, 5, 6, 7, 9].filter((seat) => mafia(table, 'detective', seat) > before)).toEqual(suspects);
  });

  test('an equal comparison with a known Killer damns the other seat, which no candidate shows', () => {
    const table = Table.dealt('noir', CITY);
    table.act('criminalist', 'compare', ['boss', 'killer']);
    table.act('killer', 'tommy-gun', ['officer2']);
    table.next();
    expect(mafia(table, 'criminalist', 1)).toBeGreaterThan(2.5 * mafia(table, 'criminalist', 3));
  });

  test('a framed seat is no candidate for its true role, but keeps a chance of it', () => {
    const table = Table.dealt('noir', CITY);
    table.act('agent', 'frame', ['detective']);
    table.act('vigilante', 'investigate', ['detective', 'detective']);
    table.next();
    expect(dossiersOf(table.snapshot('vigilante'))[7]!.candidates).not.toContain('detective');
    expect(odds(table, 'vigilante', 'detective').detective).toBeGreaterThan(2);
  });

  test("a death under the viewer's rifle all but proves its guess, and a survival tells against it", () => {
    const table = Table.dealt('noir', CITY);
    table.act('killer', 'rifle', ['detective'], { roles: ['detective'] });
    table.next();
    table.next();
    table.act('killer', 'rifle', ['officer'], { roles: ['policeman'] });
    table.next();
    expect([odds(table, 'killer', 'detective').detective, odds(table, 'killer', 'officer').policeman]).toEqual([97, 3]);
  });

  test('N41: a death by punishment points to the role named, and to the Law among its guises', () => {
    const table = Table.dealt('noir', CITY);
    table.next();
    table.next();
    table.act('vigilante', 'punish', ['officer'], { roles: ['boss'] });
    table.next();
    const likeliest = Object.entries(odds(table, 'vigilante', 'officer')).filter(([, percent]) => percent >= 10);
    expect(likeliest.map(([role]) => role)).toEqual(['boss', 'criminalist', 'officer']);
  });

  test("a default list's quotas are public", () => {
    const { chronicle } = randomGame('noir', 1, { roles: null, seats: 9, until: ({ game }) => game.phase.index === 1 });
    const row = oddsOf(chronicle.snapshotOf('spectator'))[0]!;
    const chance = (...roles: string[]) => row.reduce((sum, o) => sum + (roles.includes(o.role) ? o.chance : 0), 0);
    expect(chance(...MAFIA)).toBeCloseTo(2 / 9);
    expect(chance('genius', 'joker', 'maniac')).toBeCloseTo(1 / 9);
  });
});
