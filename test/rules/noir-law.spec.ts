import { DIED, noir, NOIR_CAST, possible, type Scenario, TWO_GUISES, whereabouts, WOUNDED } from './kit.js';

const PLAIN = 'boss killer agent officer criminalist detective policeman vigilante';

describe('the Officer', () => {
  test('N32: a threat is felt by the evil alone, whatever they appear to be', () => {
    const masks = ['agent frame detective', 'maniac masquerade as=officer'];
    const feels = (name: string) => {
      const news = noir(NOIR_CAST).end(`officer threat ${name}`, ...masks);
      return news[name]?.includes('Threatened');
    };
    expect(NOIR_CAST.split(' ').filter(feels)).toEqual(['boss', 'killer', 'agent', 'maniac', 'genius', 'joker']);
  });

  test('N32: two threats and two orders cost one health, though those who threatened are dead', () => {
    const game = noir(`${PLAIN} officer2`, { health: 3 });
    expect(
      game.round('officer threat boss', 'officer2 threat boss', 'moderator REMOVE officer', 'moderator REMOVE officer2')
        .boss,
    ).toEqual(['Threatened']);
    expect(game.end('boss sawn-off', 'boss interrogate detective as=detective')).toEqual({
      all: ['Moved @boss HOSPITAL'],
      boss: ['SelfChanged health=2'],
      detective: ['Blocked'],
    });
  });

  test.each([
    ['boss', 'brain-trust:clues officer', false],
    ['boss', 'brain-trust:patrol', true],
    ['agent', 'police-ties:guard agent', true],
    ['agent', 'bank:patrol', false],
    ['maniac', 'double-life:guard officer', false],
    ['maniac', 'double-life:arrest officer', true],
    ['genius', 'kidnap genius', true],
    ['joker', 'hit', true],
  ])('N32 N12: a threatened %s who orders %s is hurt: %s', (name, order, hurt) => {
    const game = noir(NOIR_CAST);
    game.round(`officer threat ${name}`, 'joker deal agent', 'maniac double-life as=policeman');
    game.end(`${name} ${order}`);
    expect(game.table.snapshot(name).view.self?.health).toBe(hurt ? 1 : 2);
  });

  test('N32: a threat does not bite on the night that it is made, and a fresh one holds for a further night', () => {
    const game = noir(`${PLAIN} officer2`);
    expect(game.round('officer threat boss', 'boss brain-trust:compare agent killer')).toEqual({
      boss: ['Compared @killer @agent true', 'Threatened'],
    });
    expect(game.round('officer2 threat boss')).toEqual({ boss: ['Threatened'] });
    expect(game.round('boss sawn-off')).toEqual({ all: ['Moved @boss HOSPITAL'], boss: WOUNDED });
  });

  test('N33: from Hospital the revolver reaches Prison, and the Officer itself, and nobody free', () => {
    const game = noir(PLAIN);
    game.round('killer pistol officer', 'policeman arrest boss');
    expect(game.options('officer', 'revolver')).toBe('boss officer');
    expect(game.end('officer revolver boss')).toEqual({ all: ['Moved @boss HOSPITAL'], boss: WOUNDED });
  });
});

describe('the Criminalist', () => {
  test.each([
    ['officer boss', '@boss @officer false'],
    ['boss killer', '@boss @killer true'],
    ['officer policeman', '@officer @policeman true'],
    ['joker boss', '@boss @joker true'],
    ['officer genius', '@officer @genius true'],
    ['officer detective', '@officer @detective false'],
    ['maniac boss', '@boss @maniac false'],
  ])('N34: with the Detective framed and the Maniac masked as Law, %s gives %s', (pair, answer) => {
    const news = noir(NOIR_CAST).end(
      `criminalist compare ${pair}`,
      'agent frame detective',
      'maniac masquerade as=officer',
    );
    expect(news.criminalist).toEqual([`Compared ${answer}`]);
  });

  test('N35: an autopsy is weakened by confinement at nightfall, and not by a wound taken tonight', () => {
    const game = noir(PLAIN);
    game.round('moderator REMOVE agent');
    expect(game.options('criminalist', 'autopsy')).toBe('agent');
    expect(game.round('criminalist autopsy agent', 'killer pistol criminalist').criminalist).toEqual([
      ...WOUNDED,
      'RoleLearned autopsy @agent agent',
    ]);
    expect(game.round('criminalist autopsy agent')).toEqual({ criminalist: ['FactionLearned autopsy @agent MAFIA'] });
  });
});

describe('the Detective', () => {
  const TEN = 'agent boss detective officer officer2 officer3 officer4 policeman policeman2 vigilante';
  /** The suspects that the Detective is given, for each of many seeds. */
  const suspectLists = (names: string, play: (game: Scenario) => string[] | undefined) =>
    possible((seed) => play(noir(names, {}, seed))?.at(-1), 30).map((line) => line.match(/(?<=@)\w+/g)!);
  const inEvery = (lists: string[][]) => lists[0]!.filter((name) => lists.every((list) => list.includes(name)));
  const inSome = (lists: string[][]) => [...new Set(lists.flat())].sort().join(' ');

  test('N36: a patrol always holds one who appears Mafia, and draws the rest from all others alive at nightfall', () => {
    const lists = suspectLists(TEN, (game) => {
      game.round('moderator REMOVE boss');
      return game.end('detective patrol', 'moderator REMOVE officer').detective;
    });
    expect([inEvery(lists), new Set(lists.map(({ length }) => length))]).toEqual([['agent'], new Set([4])]);
    expect(inSome(lists)).toBe('agent officer officer2 officer3 officer4 policeman policeman2 vigilante');
  });

  test('N36 N7: a patrol takes a framed seat for the Mafia, and passes over a disguised Agent', () => {
    const names = TEN.replace('boss ', '');
    const lists = suspectLists(
      names,
      (game) => game.end('detective patrol', 'agent disguise as=officer', 'agent frame vigilante').detective,
    );
    expect(inEvery(lists)).toEqual(['vigilante']);
  });

  test('N37: clues on the living yield nothing, unless the target dies tonight, by a ruling even', () => {
    const game = noir('boss detective officer policeman vigilante');
    expect(game.round('detective clues officer', 'boss pistol officer').detective).toBeUndefined();
    expect(game.end('detective clues officer', 'moderator REMOVE officer').detective).toEqual([
      'SuspectsLearned clues @officer @boss @policeman @vigilante',
    ]);
  });

  test('N37: with fewer than three seats left on the list, all of them are named', () => {
    const game = noir('boss detective officer policeman vigilante');
    game.round('moderator REMOVE vigilante');
    expect(game.end('detective clues officer', 'moderator REMOVE officer').detective).toEqual([
      'SuspectsLearned clues @officer @boss @policeman',
    ]);
  });

  test("N38: a fresh death's list holds tonight's traces, and not last night's", () => {
    const lists = suspectLists(TEN, (game) => {
      game.round('policeman guard vigilante');
      return game.end('detective clues vigilante', 'officer revolver vigilante', 'officer2 revolver vigilante')
        .detective;
    });
    // With the Detective struck from a list of four, the other three are all named.
    expect(inEvery(lists)).toEqual(['vigilante', 'officer', 'officer2']);
  });

  test("N38: an old death's list holds the traces of every night, its two decoys for good, and fresh padding", () => {
    const game = noir(TEN);
    game.round('policeman guard vigilante', 'moderator REMOVE officer4');
    game.round('boss pistol vigilante', 'officer revolver vigilante', 'moderator REMOVE officer3');
    game.round('moderator REMOVE officer2');
    for (let night = 0; night < 12; night++) game.round('detective clues officer2');
    game.round('detective clues vigilante');
    const lists = game.table.decisions.flatMap(({ events }) =>
      events.filter((event) => event.type === 'SuspectsListed'),
    );
    const named = (seats: readonly number[]) => seats.map((seat) => game.table.names[seat - 1]!);

    expect(named(lists.pop()!.traces)).toEqual(['boss', 'detective', 'officer', 'policeman']);
    const whole = lists.map(({ traces, decoys, padding }) => named([...new Set([...traces, ...decoys]), ...padding]));
    expect(new Set(lists.map(({ decoys }) => new Set(decoys).size + decoys.join())).size).toBe(1);
    expect(new Set(whole.map((list) => new Set(list).size))).toEqual(new Set([5]));
    expect(inSome(whole)).toBe('agent boss detective officer policeman policeman2');
  });
});

describe('the Policeman', () => {
  test('N39: an arrest holds for a day and a night, though the Policeman dies making it', () => {
    const game = noir(PLAIN);
    game.end('policeman arrest killer', 'killer rifle policeman as=policeman');
    expect(whereabouts(game, 'killer', 3)).toBe('PRISON PRISON FREE');
  });

  test('N39 N40: a guard does not stop an arrest, and each is once per target apart', () => {
    const game = noir(`${PLAIN} policeman2`);
    expect(game.round('policeman guard boss', 'policeman2 arrest boss', 'officer revolver boss')).toEqual({
      all: ['Moved @boss PRISON'],
    });
    const offered = (name: string) => ['arrest', 'guard'].filter((move) => game.options(name, move).startsWith('boss'));
    expect([offered('policeman'), offered('policeman2')]).toEqual([['arrest'], ['guard']]);
  });

  test('N40: a confined Policeman guards others only', () => {
    const game = noir(PLAIN);
    game.round('policeman arrest policeman');
    expect(game.refusal('policeman guard policeman')).toBe('N40: Guard cannot name seat 7.');
    expect(game.end('policeman guard officer', 'killer pistol officer')).toEqual({ all: ['Moved @policeman FREE'] });
  });
});

describe('the Vigilante', () => {
  const punished = (target: string, guess: string, settings = {}) =>
    noir(PLAIN, settings).skip(2).end(`vigilante punish ${target} as=${guess}`, `agent frame ${target}`)[target];

  test('N41: punishment falls on a right guess, and on a Law seat among the guises of the role named', () => {
    expect(noir(PLAIN).refusal('vigilante punish boss as=boss')).toBe('N41: Punishment can be used from Night 2.');
    const guesses = (target: string) => NOIR_CAST.split(' ').filter((guess) => punished(target, guess));
    expect([guesses('officer'), guesses('boss')]).toEqual([['boss', 'killer', 'officer'], ['boss']]);
  });

  test("N41 N6: it is the named role's guises that count, as this game has them", () => {
    const settings = {
      guises: [
        { role: 'joker', guises: ['officer', 'agent'] },
        { role: 'officer', guises: ['genius', 'maniac'] },
      ],
    };
    expect(['joker', 'genius', 'officer'].map((guess) => punished('officer', guess, settings))).toEqual([
      DIED,
      undefined,
      DIED,
    ]);
  });

  test('N42: two seats bring a notice each, in seat order, and a confined Vigilante names one entry', () => {
    const game = noir(PLAIN, TWO_GUISES);
    expect(game.round('vigilante investigate officer boss', 'killer pistol vigilante').vigilante).toEqual([
      ...WOUNDED,
      expect.stringMatching(/^GuisesLearned investigate @boss (boss|joker)$/),
      expect.stringMatching(/^GuisesLearned investigate @officer (officer|joker)$/),
    ]);
    expect(game.refusal('vigilante investigate boss boss')).toBe('N42: Legwork names 1 seat, not 2.');
  });
});
