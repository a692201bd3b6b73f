import { rulesetOf } from '#domain';
import { Table } from '../kit/table.js';
import { classic, DIED, possible, refusalOf } from './kit.js';

const GANG = 'boss mafioso mafioso2 paranoid witness doctor civilian civilian2';
const FAMILY = 'boss mafioso lawyer son commissioner priest thief civilian civilian2';

describe('the base game', () => {
  test('C1: fifteen roles in three factions', () => {
    const of = (wanted: string) =>
      rulesetOf('classic')
        .roles.flatMap(({ code, faction }) => (faction === wanted ? [code] : []))
        .sort()
        .join(' ');
    expect(['MAFIA', 'NEUTRAL', 'TOWN'].map(of)).toEqual([
      'boss lawyer mafioso',
      'maniac',
      'civilian commissioner courtesan doctor mistress paranoid priest prosecutor son thief witness',
    ]);
  });

  test.each([
    ['boss doctor civilian', 'A list holds 4 to 24 roles, not 3.'],
    [`boss${' civilian'.repeat(24)}`, 'A list holds 4 to 24 roles, not 25.'],
    ['mafioso doctor priest civilian', 'A list needs the role Boss.'],
    ['boss boss doctor priest civilian civilian', 'A list can hold only one Boss.'],
    ['boss maniac maniac civilian', 'A list can hold only one Maniac.'],
    ['boss lawyer civilian civilian', 'The Mafia must be fewer than half of the seats.'],
    ['boss killer civilian civilian', 'These rules have no role "killer".'],
    ['boss son doctor priest', "Without a moderator, the Boss's Son needs the role Civilian to hide among."],
  ])('C2: the list "%s" is refused', (roles, why) => {
    expect(refusalOf(() => new Table('classic', 'Ann', { roles: roles.split(' ') }))).toBe(`BAD_USER_INPUT C2: ${why}`);
  });

  test('C3 C4: the deal tells the list to all, the gang and the Son to the Mafia, and nobody of the Lawyer', () => {
    const self = (role: string) => `SelfChanged role=${role} health=1`;
    const knows = (...roles: string[]) => roles.map((role) => `RoleLearned briefing @${role} ${role}`);
    expect(classic('son lawyer mafioso boss civilian maniac doctor').deal()).toEqual({
      all: ['RolesAnnounced boss,civilian,doctor,lawyer,mafioso,maniac,son'],
      moderator: ['RolesShown son,lawyer,mafioso,boss,civilian,maniac,doctor'],
      son: [self('civilian')],
      lawyer: [self('lawyer'), ...knows('son', 'mafioso', 'boss')],
      mafioso: [self('mafioso'), ...knows('son', 'boss')],
      boss: [self('boss'), ...knows('son', 'mafioso')],
      civilian: [self('civilian')],
      maniac: [self('maniac')],
      doctor: [self('doctor')],
    });
  });

  test('C3: the Son is refused in the words that a civilian is', () => {
    const game = classic(FAMILY);
    for (const line of ['succeed', 'kill priest', 'says MAFIA', 'retracts succeed']) {
      expect(game.refusal(`son ${line}`)).toBe(game.refusal(`civilian ${line}`));
    }
    expect(game.refusal('son succeed')).toBe('T8: This seat cannot use Succession now.');
  });
});

describe('the gang', () => {
  test('C5: a ballot is seen by the living gang and the moderator, and not by the Lawyer', () => {
    const game = classic(FAMILY);
    expect(game.options('mafioso', 'kill')).toBe('lawyer commissioner priest thief civilian civilian2');
    expect(game.play('mafioso kill lawyer', 'mafioso retracts kill')).toEqual({
      moderator: ['BallotCast @mafioso @lawyer', 'BallotCast @mafioso'],
      boss: ['BallotCast @mafioso @lawyer', 'BallotCast @mafioso'],
      mafioso: ['OrdersChanged kill @lawyer', 'BallotCast @mafioso @lawyer', 'OrdersChanged', 'BallotCast @mafioso'],
    });
  });

  test.each([
    ['the Boss wins a tie', ['boss kill doctor', 'mafioso kill witness', 'mafioso2 kill witness'], ['Died @doctor']],
    ['one Mafioso is enough', ['mafioso2 kill witness'], ['Died @witness']],
    ['a tie without the Boss kills nobody', ['mafioso kill doctor', 'mafioso2 kill witness'], undefined],
  ])('C5: %s', (_, ballots, deaths) => {
    expect(classic(GANG).end(...ballots).all).toEqual(deaths);
  });

  test("C5: a tie above the Boss's choice kills nobody", () => {
    const mafiosi = [1, 2, 3, 4, 5, 6].map((n) => `mafioso${n}`);
    const game = classic(['boss', ...mafiosi, ...[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `civilian${n}`)].join(' '));
    const ballots = mafiosi.map((name, i) => `${name} kill civilian${1 + (i % 2)}`);
    expect(game.end('boss kill civilian3', ...ballots)).toEqual({});
  });

  test('C6: unappointed, the executor is any of those who voted for the victim, the Boss included', () => {
    const seen = (seed: string) =>
      classic(GANG, {}, seed).end('boss kill paranoid', 'mafioso kill doctor', 'mafioso2 kill paranoid').paranoid;
    expect(possible(seen, 12)).toEqual(['SuspectsLearned paranoia @boss', 'SuspectsLearned paranoia @mafioso2']);
  });

  test('C6 C15: the executor goes out even if the victim is not at home, but not if there is no victim', () => {
    const game = classic('boss mafioso courtesan witness civilian civilian2');
    const orders = ['boss appoint mafioso', 'witness watch mafioso', 'courtesan lure civilian'];
    expect(game.round(...orders, 'boss kill civilian')).toEqual({ witness: ['Answered watch @mafioso true'] });
    expect(game.round(...orders)).toEqual({ witness: ['Answered watch @mafioso false'] });
  });

  test('C6: the Boss appoints among the living gang, and not at all with the setting off', () => {
    const game = classic(GANG);
    game.round('moderator REMOVE mafioso');
    expect(game.options('boss', 'appoint')).toBe('boss mafioso2');
    const plain = classic(GANG, { executor: false });
    expect(plain.moves('boss')).toEqual(['kill']);
    expect(plain.end('boss kill paranoid', 'witness watch boss')).toEqual({ witness: ['Answered watch @boss false'] });
  });
});

describe('the Lawyer', () => {
  test('C7: blackmail voids the ballot of its target, the Son as well, in silence and for one day', () => {
    const game = classic(FAMILY);
    expect(game.options('lawyer', 'blackmail')).toBe('son commissioner priest thief civilian civilian2');
    expect(game.end('lawyer blackmail son')).toEqual({});
    expect(game.end('son votes priest')).toEqual({ all: ['Verdict'] });
    expect(game.skip(1).end('son votes priest')).toEqual({ all: ['Verdict @priest', 'Died @priest'], priest: DIED });
  });

  test('C7: its uses are the gang as dealt, however many of them live', () => {
    const game = classic(FAMILY);
    game.round('moderator REMOVE mafioso');
    expect(game.move('lawyer', 'blackmail')?.usesLeft).toBe(2);
  });
});

describe('the Son', () => {
  const orphaned = (names = FAMILY) => {
    const game = classic(names).skip(1);
    game.end('priest votes boss');
    return game;
  };

  test('C18: the offer comes when the Boss dies, to the Son alone, and not if both die together', () => {
    expect(classic(FAMILY).end('moderator REMOVE boss')).toEqual({
      all: ['Died @boss'],
      boss: DIED,
      son: ['SelfChanged role=son'],
    });
    expect(classic(FAMILY).end('moderator REMOVE boss', 'moderator REMOVE son')).toEqual({
      all: ['Died @boss', 'Died @son'],
      boss: DIED,
      son: DIED,
    });
  });

  test('C18 C19 C20: it succeeds though robbed, is Town to the checks of that night, and is briefed on the dead too', () => {
    const game = orphaned();
    expect(game.options('mafioso', 'kill')).toBe('lawyer commissioner priest thief civilian civilian2');
    expect(
      game.end(
        'son succeed',
        'thief steal son',
        'commissioner check son',
        'priest confess son',
        'moderator REMOVE mafioso',
      ),
    ).toEqual({
      all: ['Died @mafioso'],
      moderator: ['RolesShown boss,mafioso,lawyer,boss,commissioner,priest,thief,civilian,civilian'],
      mafioso: DIED,
      lawyer: ['RoleLearned briefing @son boss'],
      son: ['SelfChanged role=boss', 'RoleLearned briefing @boss boss', 'RoleLearned briefing @mafioso mafioso'],
      commissioner: ['Answered check @son false'],
      priest: ['Answered confess @son false'],
    });
  });

  test('C18 C8 C12: the new Boss has the chat, two votes and the guilt, and is beyond the gang and the Lawyer', () => {
    const game = orphaned();
    game.round('son succeed');
    expect([
      game.options('mafioso', 'kill'),
      game.options('lawyer', 'blackmail'),
      game.options('son', 'appoint'),
    ]).toEqual([
      'lawyer commissioner priest thief civilian civilian2',
      'commissioner priest thief civilian civilian2',
      'mafioso son',
    ]);
    expect(Object.keys(game.play('son says MAFIA'))).toEqual(['mafioso', 'son']);
    expect(game.end('son kill civilian', 'mafioso kill thief', 'commissioner check son', 'priest confess son')).toEqual(
      {
        all: ['Died @civilian'],
        civilian: DIED,
        commissioner: ['Answered check @son true'],
        priest: ['Answered confess @son true'],
      },
    );
  });

  test('C18 C21: a Son executed on the day that it accepts dies as the Son, and nobody is told that it accepted', () => {
    const game = classic(FAMILY, { revealRolesOnDeath: true });
    game.end('moderator REMOVE boss');
    expect(game.end('son succeed', 'priest votes son')).toEqual({ all: ['Verdict @son', 'Died @son son'], son: DIED });
  });

  test('C18: retracting is declining; the offer does not return, and the gang may pick the Son', () => {
    const game = orphaned();
    expect(game.end('son succeed', 'son retracts succeed')).toEqual({});
    expect(game.moves('son')).toEqual([]);
    expect(game.skip(1).end('mafioso kill son')).toEqual({ all: ['Died @son'], son: DIED });
  });

  test('C22: while the offer is open the Mafia do not win either, and a Son who joins wins with them', () => {
    const accepts = (order: string[]) => {
      const game = classic('boss mafioso mafioso2 son doctor priest civilian');
      const removals = ['boss', 'priest', 'civilian'].map((name) => `moderator REMOVE ${name}`);
      expect(game.end(...removals).all).toEqual(['Died @boss', 'Died @priest', 'Died @civilian']);
      return game.end(...order).all!.at(-1);
    };
    expect(accepts([])).toBe('GameEnded WON @boss @mafioso @mafioso2');
    expect(accepts(['son succeed'])).toBe('GameEnded WON @boss @mafioso @mafioso2 @son');
  });
});

test.each([
  ['nobody is alive', 'boss lawyer maniac doctor priest', 'GameEnded DRAW'],
  ['the Maniac is alone', 'boss lawyer doctor priest', 'GameEnded WON @maniac'],
  ['the Maniac has one of the Town left', 'boss lawyer doctor', 'GameEnded WON @maniac'],
  ['the Maniac has two of the Town left', 'boss lawyer', undefined],
  ['the Maniac faces the Lawyer', 'boss doctor priest', undefined],
  ['the Lawyer is a third of the living', 'boss maniac', undefined],
  ['the Lawyer is half of the living', 'boss maniac doctor', 'GameEnded WON @boss @lawyer'],
  ['only the Town is left', 'boss lawyer maniac doctor', 'GameEnded WON @doctor @priest'],
])('C22: when %s', (_, dead, ending) => {
  const { all } = classic('boss lawyer maniac doctor priest').end(
    ...dead.split(' ').map((name) => `moderator REMOVE ${name}`),
  );
  expect(all!.find((line) => line.startsWith('GameEnded'))).toBe(ending);
});
