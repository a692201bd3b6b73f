import { rulesetOf } from '#domain';
import { randomGame } from '../kit/random-games.js';
import { type Options, Table } from '../kit/table.js';
import {
  DIED,
  HEALED,
  noir,
  NOIR_CAST,
  possible,
  refusalOf,
  tracesOn,
  TWO_GUISES,
  whereabouts,
  WOUNDED,
} from './kit.js';

const PLAIN = 'boss killer agent officer criminalist detective policeman vigilante';
const creation = (options: Options) => refusalOf(() => new Table('noir', 'Ann', options));
const dealt = (seed: number, options: Options & { seats?: number }) =>
  randomGame('noir', seed, { ...options, until: ({ game }) => game.phase.index > 0 });

describe('the deal', () => {
  test('N1: eleven roles in three factions', () => {
    const of = (wanted: string) =>
      rulesetOf('noir')
        .roles.flatMap(({ code, faction }) => (faction === wanted ? [code] : []))
        .join(' ');
    expect(['MAFIA', 'LAW', 'NEUTRAL'].map(of)).toEqual([
      'boss killer agent',
      'officer criminalist detective policeman vigilante',
      'maniac genius joker',
    ]);
  });

  test('N2: personas are unique, and do not follow the roles', () => {
    const personas = (names: string) =>
      noir(names)
        .table.snapshot('spectator')
        .view.seats.map(({ persona }) => persona);
    const officers = Array.from({ length: 13 }, (_, i) => `officer${i}`).join(' ');
    const first = personas(`${NOIR_CAST} ${officers}`);
    expect(new Set(first).size).toBe(24);
    expect(personas(`${officers} ${NOIR_CAST}`)).toEqual(first);
  });

  test.each([
    ['boss officer officer officer', 'A list holds 5 to 24 roles, not 4.'],
    ['joker officer officer officer officer', 'A list needs at least one of these roles: Boss, Killer and Agent.'],
    [
      'boss killer maniac genius joker',
      'A list needs at least one of these roles: Officer, Criminalist, Detective, Policeman and Vigilante.',
    ],
    ['boss killer agent officer officer joker', 'The Mafia must be fewer than half of the seats.'],
    ['killer killer officer officer officer officer', 'A list can hold only one Killer.'],
    ['agent maniac officer officer officer officer', 'Without a moderator, the Maniac needs at least 7 seats.'],
  ])('N3: the list "%s" is refused', (roles, why) => {
    expect(creation({ roles: roles.split(' ') })).toBe(`BAD_USER_INPUT N3: ${why}`);
  });

  test('N4: at each default size the factions have fixed numbers, in a list that a host could have chosen', () => {
    const factions = new Map(rulesetOf('noir').roles.map(({ code, faction }) => [code, faction]));
    for (let seats = 7; seats <= 20; seats++) {
      const lists = [1, 2, 3].map((seed) => dealt(seed, { roles: null, seats }).game.rolesInPlay);
      expect(lists.map((roles) => creation({ roles }))).toEqual(['accepted', 'accepted', 'accepted']);
      expect(
        new Set(
          lists.map((roles) =>
            roles
              .map((role) => factions.get(role))
              .sort()
              .join(),
          ),
        ).size,
      ).toBe(1);
    }
  });

  test('N5 N8 N55: the Mafia learn each other, and the Joker the list', () => {
    expect(noir('agent officer joker boss officer2', { health: 3 }).deal()).toEqual({
      all: ['SeatsChanged PERSONAS'],
      moderator: ['RolesAnnounced agent,boss,joker,officer,officer', 'RolesShown agent,officer,joker,boss,officer'],
      agent: ['SelfChanged role=agent health=3', 'RoleLearned briefing @boss boss'],
      officer: ['SelfChanged role=officer health=3'],
      joker: ['SelfChanged role=joker health=3 cards=1', 'RolesAnnounced agent,boss,joker,officer,officer'],
      boss: ['SelfChanged role=boss health=3', 'RoleLearned briefing @agent agent'],
      officer2: ['SelfChanged role=officer health=3'],
    });
  });

  test("N5: a seated host's list is public, and a default list is not", () => {
    const known = (options: Options) =>
      dealt(1, { moderated: false, seats: 7, ...options }).snapshot('spectator').view.rolesInPlay;
    const roles = ['boss', 'detective', 'joker', 'officer', 'officer'];
    expect([known({ roles }), known({ roles: null })]).toEqual([roles, null]);
  });

  test('N6: the guises are the ring, but for the roles that the setting lists', () => {
    const ring = 'boss criminalist agent policeman genius detective joker maniac vigilante killer officer'.split(' ');
    const table = Object.fromEntries(ring.map((role, i) => [role, [ring.at(i - 1), role, ring[(i + 1) % 11]].sort()]));
    const { guises } = noir(PLAIN, { guises: [{ role: 'agent', guises: ['maniac', 'boss'] }] }).table.game.header
      .settings;
    expect(Object.fromEntries(guises!.map((entry) => [entry.role, entry.guises]))).toEqual({
      ...table,
      agent: ['boss', 'maniac'],
    });
    expect(creation({ settings: { guises: [{ role: 'boss', guises: ['boss', 'boss'] }] } })).toBe(
      'BAD_USER_INPUT N6: The Boss needs at least two different guises.',
    );
  });
});

test('N7: a frame covers a bluff, a bluff a masquerade, and a guess sees through them all', () => {
  const seen = (...orders: string[]) => {
    const game = noir(NOIR_CAST, TWO_GUISES);
    game.round('joker deal maniac');
    const { vigilante, maniac } = game.end(
      'vigilante investigate maniac maniac',
      'killer rifle maniac as=maniac',
      ...orders,
    );
    expect(maniac![0]).toMatch(/^SelfChanged health=0/);
    return vigilante;
  };
  const layers = ['maniac masquerade as=officer', 'maniac bluff as=killer', 'agent frame maniac'];
  expect([0, 1, 2, 3].flatMap((count) => seen(...layers.slice(0, count)))).toEqual(
    ['joker,maniac', 'joker,officer', 'joker,killer', 'agent,joker'].map(
      (guises) => `GuisesLearned investigate @maniac ${guises}`,
    ),
  );
});

describe('health and confinement', () => {
  test('N8: damage adds up, and its victim hears only the sum', () => {
    const game = noir(PLAIN, { health: 4 });
    expect(game.end('killer pistol detective', 'officer revolver detective', 'moderator POISON detective')).toEqual({
      all: ['Moved @detective HOSPITAL'],
      detective: WOUNDED,
    });
  });

  test('N9: overlapping sentences end with the latest, and no move is told of a seat that dies', () => {
    const game = noir(PLAIN);
    game.round('policeman arrest officer');
    expect(game.end('agent police-ties:arrest officer')).toEqual({});
    expect(whereabouts(game, 'officer', 3)).toBe('PRISON PRISON FREE');
    game.skip(1).round('policeman arrest detective');
    expect(game.end('killer rifle detective as=detective', 'agent police-ties:arrest detective')).toEqual({
      all: ['Died @detective'],
      detective: DIED,
    });
    expect(whereabouts(game, 'detective', 1)).toBe('FREE');
  });

  test('N10: a night in Prison neither counts towards healing nor starts it again', () => {
    const game = noir(PLAIN);
    game.round('killer pistol officer');
    expect(game.round('policeman arrest officer')).toEqual({ all: ['Moved @officer PRISON'] });
    expect(game.round()).toEqual({ all: ['Moved @officer HOSPITAL'] });
    expect(game.round()).toEqual({ all: ['Moved @officer FREE'], officer: HEALED });
  });

  test('N10 N13: poison by day starts the count again, and the next night counts', () => {
    const game = noir(PLAIN, { health: 3 });
    game.round('killer pistol officer');
    game.end();
    expect(game.end('moderator POISON officer')).toEqual({ all: ['Verdict'], officer: WOUNDED });
    expect(whereabouts(game, 'officer', 4)).toBe('HOSPITAL HOSPITAL HOSPITAL FREE');
  });

  test('N10: an attack that is stopped does not start the count again', () => {
    const game = noir(PLAIN, { hospitalNights: 1 });
    game.round('killer pistol officer');
    expect(game.end('killer pistol officer', 'policeman guard officer')).toEqual({
      all: ['Moved @officer FREE'],
      officer: HEALED,
    });
  });

  test('N11: in Hospital each role keeps just its H/P abilities', () => {
    const game = noir(`${NOIR_CAST} officer2`, { hospitalNights: 9 });
    game.round(
      'maniac double-life as=detective',
      'moderator REMOVE officer2',
      ...NOIR_CAST.split(' ').map((name) => `moderator POISON ${name}`),
    );
    expect(Object.fromEntries(NOIR_CAST.split(' ').map((name) => [name, game.moves(name).join(' ')]))).toEqual({
      boss: 'call brain-trust:investigate brain-trust:autopsy brain-trust:clues',
      killer: 'pistol',
      agent: 'disguise frame',
      officer: 'revolver',
      criminalist: 'autopsy',
      detective: 'clues',
      policeman: 'guard',
      vigilante: 'investigate',
      maniac: 'double-life:clues masquerade assault bloodbath',
      genius: 'bug propaganda',
      joker: 'deal all-in pass bluff whist misere widow fold bank:autopsy bank:clues bank:guard bank:investigate',
    });
  });

  test('N11: a prisoner can be executed and can chat, and votes only under prisonersVote', () => {
    const jailed = (prisonersVote: boolean) => {
      const game = noir(PLAIN, { prisonersVote });
      game.end('policeman arrest boss');
      return ['boss votes officer', 'boss votes nobody', 'boss says PUBLIC', 'officer votes boss'].map((line) =>
        game.refusal(line),
      );
    };
    expect(jailed(false)).toEqual([
      'N11: A prisoner cannot vote.',
      'N11: A prisoner cannot vote.',
      'accepted',
      'accepted',
    ]);
    expect(jailed(true)).toEqual(Array(4).fill('accepted'));
  });
});

test('N12: once per target holds however the ability is borrowed, for each actor and ability apart', () => {
  const game = noir(NOIR_CAST);
  game.round('joker deal agent', 'agent police-ties:guard boss');
  game.play('agent bank:arrest officer');
  const lines = [
    'agent bank:guard boss',
    'agent police-ties:arrest officer',
    'agent police-ties:arrest boss',
    'policeman guard boss',
    'agent guard killer',
  ];
  expect(lines.map((line) => game.refusal(line))).toEqual([
    'N40: Guard (through Bank) cannot name seat 1.',
    'N39: Arrest (through Police Ties) cannot name seat 4.',
    'accepted',
    'accepted',
    'T8: This seat cannot use Guard now.',
  ]);
});

test('N12 T9: one ability borrowed twice brings two notices, under its own name, in seat order', () => {
  const game = noir(NOIR_CAST, TWO_GUISES);
  game.round('joker deal boss');
  expect(game.end('boss brain-trust:investigate officer officer', 'boss bank:investigate killer killer').boss).toEqual([
    'SelfChanged cards=0',
    'GuisesLearned investigate @killer joker,killer',
    'GuisesLearned investigate @officer joker,officer',
  ]);
});

test('N13: poison gets past a guard and the Lair, and can kill by day', () => {
  const game = noir('boss genius officer policeman detective');
  expect(game.end('policeman guard genius', 'moderator POISON genius')).toEqual({
    all: ['Moved @genius HOSPITAL'],
    genius: ['SelfChanged health=1 plans=1'],
  });
  expect(game.end('moderator POISON genius')).toEqual({ all: ['Verdict', 'Died @genius'], genius: DIED });
});

test('N14: idle and card orders leave traces; blocked, retracted, instant and traceless ones do not', () => {
  const game = noir(NOIR_CAST, { health: 9 });
  game.end(
    ...['boss interrogate vigilante as=vigilante', 'vigilante investigate officer', 'boss call officer note=hi'],
    ...['killer rifle officer as=boss', 'agent frame officer', 'maniac bloodbath officer as=boss'],
    ...[
      'policeman guard officer',
      'policeman retracts guard',
      'joker pass officer',
      'criminalist compare boss officer',
    ],
  );
  expect([tracesOn(game, 'officer'), tracesOn(game, 'boss')]).toEqual(['killer criminalist joker', 'criminalist']);
});

test('N15: an ability of once in three nights is next on offer three nights later', () => {
  const game = noir(NOIR_CAST).skip(2);
  game.round('agent disguise as=officer', 'maniac masquerade as=officer');
  const offered = [0, 2, 2].map(
    (phases) => [game.skip(phases).move('agent', 'disguise'), game.move('maniac', 'masquerade')].filter(Boolean).length,
  );
  expect(offered).toEqual([0, 0, 2]);
});

test('N6 N42: one guise is any of the three, and two are any pair', () => {
  const learned = (targets: string) =>
    possible((seed) => noir(PLAIN, {}, seed).end(`vigilante investigate ${targets}`).vigilante, 16);
  const of = (guises: string) => `GuisesLearned investigate @boss ${guises}`;
  expect(learned('boss')).toEqual(['boss', 'criminalist', 'officer'].map(of));
  expect(learned('boss boss')).toEqual(['boss,criminalist', 'boss,officer', 'criminalist,officer'].map(of));
});
