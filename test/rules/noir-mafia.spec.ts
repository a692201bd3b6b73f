import { besides, DIED, noir, tracesOn, TWO_GUISES, whereabouts, WOUNDED } from './kit.js';

const PLAIN = 'boss killer agent officer criminalist detective policeman vigilante';

/** In Night 2, with a card in the hand of each of `holders`. */
function withCards(holders: string) {
  const game = noir(`${PLAIN} joker`, TWO_GUISES);
  game.round(`joker deal ${holders}`);
  return game;
}

describe('the Boss', () => {
  test('N20: a blocked guard guards nobody and is not spent, while the same seat plays its card', () => {
    const game = withCards('policeman');
    const news = game.round(
      'boss interrogate policeman as=policeman',
      'policeman guard officer',
      'policeman bank:arrest agent',
      'killer pistol officer',
    );
    expect(besides('joker', news)).toEqual({
      all: ['Moved @agent PRISON', 'Moved @officer HOSPITAL'],
      officer: WOUNDED,
      policeman: ['SelfChanged cards=0', 'Blocked'],
    });
    expect(['guard officer', 'arrest agent'].map((order) => game.refusal(`policeman ${order}`))).toEqual([
      'accepted',
      'N39: Arrest cannot name seat 3.',
    ]);
  });

  test('N20 N7: a frame does not save its target, and a second role does not expose the Maniac', () => {
    const game = noir(`${PLAIN} maniac`);
    game.play('maniac double-life as=criminalist');
    const compare = 'maniac double-life:compare boss officer';
    expect(game.round('boss interrogate maniac as=criminalist', compare)).toEqual({
      maniac: ['Compared @boss @officer false'],
    });
    expect(game.round('boss interrogate officer as=officer', 'agent frame officer')).toEqual({ officer: ['Blocked'] });
    expect(game.refusal('boss interrogate maniac as=maniac')).toBe('N20: Interrogation cannot name the role “Maniac”.');
  });

  test('N21: a call reaches its target alone, once in each phase, from Prison too', () => {
    const game = noir(PLAIN);
    expect(game.refusal('boss call officer')).toBe('N21: Phone Call needs a text.');
    expect(game.play('boss call officer note=one')).toEqual({ officer: ['Message BOSS one'] });
    expect(game.refusal('boss call agent note=again')).toBe('N21: Phone Call can be used once a phase.');
    expect(game.refusal('boss retracts call')).toBe('T7: This seat has no Phone Call order to retract.');
    game.end('policeman arrest boss');
    expect(game.play('boss call agent note=two')).toEqual({ agent: ['Message BOSS two'] });
  });

  test('N22: the brain trust lends five abilities, in one slot with the sawn-off', () => {
    const game = noir(PLAIN);
    game.round('moderator REMOVE officer');
    const second = game.table
      .snapshot('boss')
      .moves()
      .filter(({ slot }) => slot === '2');
    expect(second.map(({ ability }) => ability)).toEqual([
      'investigate',
      'compare',
      'autopsy',
      'patrol',
      'clues',
      'sawn-off',
    ]);
    expect(game.end('boss sawn-off', 'boss brain-trust:autopsy officer', 'policeman guard boss')).toEqual({
      boss: ['RoleLearned autopsy @officer officer'],
    });
  });

  test('N23: the sawn-off hits a Law seat once for all its orders, a card alone too, but not the blocked or guarded', () => {
    const game = withCards('vigilante detective');
    const news = game.end(
      ...['boss sawn-off', 'vigilante investigate boss boss', 'vigilante bank:guard boss', 'detective pass boss'],
      ...['boss interrogate officer as=officer', 'officer revolver boss', 'agent frame boss'],
      ...['criminalist compare boss officer', 'policeman guard criminalist'],
    );
    expect(besides('joker', news)).toEqual({
      all: ['Moved @detective HOSPITAL', 'Moved @vigilante HOSPITAL'],
      boss: ['SelfChanged cards=1'],
      officer: ['Blocked'],
      criminalist: ['Compared @boss @officer false'],
      detective: ['SelfChanged health=1 cards=0'],
      vigilante: ['SelfChanged health=1 cards=0', 'GuisesLearned investigate @boss agent,joker'],
    });
    expect(tracesOn(game, 'criminalist')).toBe('boss policeman');
  });

  test('N23: it fires though the Boss dies, and spares a Maniac with a badge', () => {
    const game = noir(`${PLAIN} maniac`);
    game.play('maniac double-life as=officer');
    expect(game.end('boss sawn-off', 'officer revolver boss', 'maniac double-life:revolver boss')).toEqual({
      all: ['Died @boss', 'Moved @officer HOSPITAL'],
      boss: DIED,
      officer: WOUNDED,
    });
  });
});

describe('the Killer', () => {
  test('N24: only a right guess gets the pistol past a guard, and hides its trace', () => {
    const shot = (guess: string) => {
      const game = noir(PLAIN);
      return [game.end(`killer pistol officer${guess}`, 'policeman guard officer').officer, tracesOn(game, 'officer')];
    };
    expect(['', ' as=detective', ' as=officer'].map(shot)).toEqual([
      [undefined, 'killer policeman'],
      [undefined, 'killer policeman'],
      [WOUNDED, 'policeman'],
    ]);
  });

  test('N24: the pistol passes only from the dead, to the first heir alive, beside its own orders', () => {
    const game = noir(PLAIN);
    const armed = () => ['boss', 'killer', 'agent'].filter((name) => game.moves(name).includes('pistol'));
    game.round('policeman arrest killer', 'moderator REMOVE boss');
    expect(armed()).toEqual(['killer']);
    game.round('moderator REMOVE killer');
    expect(armed()).toEqual(['agent']);
    expect(game.end('agent pistol officer', 'agent police-ties:arrest detective', 'agent disguise as=boss')).toEqual({
      all: ['Moved @officer HOSPITAL', 'Moved @detective PRISON'],
      officer: WOUNDED,
    });
    expect(noir('agent officer officer2 officer3 officer4').moves('agent')).toContain('pistol');
  });

  test('N25: the rifle needs a right guess, and is an attack even then', () => {
    expect(noir(PLAIN, { health: 3 }).end('killer rifle officer as=officer')).toEqual({
      all: ['Moved @officer HOSPITAL'],
      officer: WOUNDED,
    });
    expect(noir(PLAIN).end('killer rifle officer as=agent', 'agent frame officer')).toEqual({});
    expect(noir(PLAIN).end('killer rifle officer as=officer', 'policeman guard officer')).toEqual({});
  });

  test('N26: the tommy gun exposes a shooter who is framed, and one who dies', () => {
    expect(noir(PLAIN).end('killer tommy-gun killer', 'agent frame killer')).toEqual({
      all: ['Died @killer', 'Exposed @killer tommy-gun'],
      killer: DIED,
    });
  });

  test('N27: finishing off takes a prisoner too, goes with a weapon, and a guard stops it', () => {
    const game = noir(PLAIN);
    expect(game.refusal('killer finish-off officer')).toBe('N27: Finishing Off has too few seats to choose from.');
    game.round('policeman arrest officer');
    expect(game.end('killer finish-off officer', 'killer pistol officer')).toEqual({
      all: ['Died @officer'],
      officer: DIED,
    });

    const guarded = noir(PLAIN);
    guarded.round('killer pistol officer');
    expect(guarded.end('killer finish-off officer', 'policeman guard officer')).toEqual({});
  });

  test('N27 N7: a Neutral in a mask takes no damage from it, and the use is spent', () => {
    const game = noir(`${PLAIN} maniac`, { hospitalNights: 5 });
    game.round('killer pistol maniac');
    expect(game.round('killer finish-off maniac', 'maniac masquerade as=officer')).toEqual({});
    expect(game.refusal('killer finish-off maniac')).toBe('N27: Finishing Off can be used once in 3 nights.');
  });
});

describe('the Agent', () => {
  test("N28: untracked hides the orders that it lists by ability or by lender, and only the Agent's", () => {
    const traces = (untracked: string) => {
      const game = withCards('agent');
      game.end(
        `agent disguise as=officer untracked=${untracked}`,
        'agent police-ties:guard officer',
        'agent bank:guard detective',
        'policeman guard officer',
      );
      return [tracesOn(game, 'officer'), tracesOn(game, 'detective')];
    };
    expect(['guard', 'bank', 'police-ties', 'rifle,hit'].map(traces)).toEqual([
      ['policeman', ''],
      ['agent policeman', ''],
      ['policeman', 'agent'],
      ['agent policeman', 'agent'],
    ]);
  });

  test('N28 N35: a disguise lasts one night, and does not outlive its wearer', () => {
    const game = noir(PLAIN);
    expect(
      game.round('agent disguise as=officer', 'criminalist compare agent boss', 'moderator REMOVE agent').criminalist,
    ).toEqual(['Compared @boss @agent false']);
    expect(game.end('criminalist autopsy agent')).toEqual({ criminalist: ['RoleLearned autopsy @agent agent'] });
  });

  test('N29: sabotage comes in Night 4, needs a right guess, and is an attack', () => {
    const game = noir(PLAIN).skip(4);
    const order = 'agent sabotage officer as=officer';
    expect(game.refusal(order)).toBe('N29: Sabotage can be used from Night 4.');
    expect(game.skip(2).round(order, 'policeman guard officer')).toEqual({});
    expect(game.round('agent sabotage officer as=boss')).toEqual({});
    expect(game.round(order)).toEqual({ all: ['Moved @officer HOSPITAL'], officer: WOUNDED });
  });

  test('N30: police ties lend three abilities, and none from confinement, not even the guard', () => {
    const game = noir(PLAIN);
    expect(game.moves('agent')).toEqual([
      'disguise',
      'police-ties:threat',
      'police-ties:arrest',
      'police-ties:guard',
      'frame',
    ]);
    expect(game.round('agent police-ties:threat boss', 'officer revolver agent').boss).toEqual(['Threatened']);
    expect(game.refusal('agent police-ties:guard boss')).toBe(
      'N40: Guard (through Police Ties) cannot be used from Hospital or Prison.',
    );
  });

  test('N31: a frame averts a new sentence, but not one being served, and is once per target', () => {
    const game = noir(`${PLAIN} genius`);
    game.end('genius propaganda boss');
    game.end('officer votes boss');
    game.skip(2).end('agent frame boss', 'policeman arrest boss', 'genius bribe-prison boss');
    expect(whereabouts(game, 'boss', 2)).toBe('PRISON FREE');
    expect(game.options('agent', 'frame')).toBe('killer officer criminalist detective policeman vigilante genius');
  });

  test('N31 N51: a frame does not keep its target from Hospital, and an averted bribe still ends the last', () => {
    const game = noir(`${PLAIN} genius`);
    expect(game.round('genius bribe-hospital officer', 'agent frame officer').all).toEqual(['Moved @officer HOSPITAL']);
    expect(game.round('genius bribe-prison boss', 'agent frame boss').all).toEqual(['Moved @officer FREE']);
  });
});
