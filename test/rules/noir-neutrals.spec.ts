import { besides, DIED, HEALED, noir, possible, tracesOn, TWO_GUISES, whereabouts, WOUNDED } from './kit.js';

const CITY = 'boss killer agent officer criminalist detective policeman vigilante';

describe('the Maniac', () => {
  const withManiac = (settings = {}) => {
    const game = noir(`${CITY} maniac`, settings);
    game.play('maniac double-life as=officer');
    return game;
  };

  test('N43: the second role is picked once, from four, and lends its abilities at once', () => {
    const game = noir(`${CITY} maniac`);
    expect(game.moves('maniac')).toEqual(['double-life', 'masquerade', 'stalk', 'bloodbath']);
    expect(game.refusal('maniac double-life as=vigilante')).toBe('N43: Double Life cannot name the role “Vigilante”.');
    expect(game.play('maniac double-life as=policeman')).toEqual({ maniac: ['SelfChanged secondRole=policeman'] });
    expect(game.moves('maniac')).toEqual([
      'double-life:arrest',
      'double-life:guard',
      'masquerade',
      'stalk',
      'bloodbath',
    ]);
  });

  test('N43: unpicked, it is drawn when Night 1 ends, and cannot be picked afterwards', () => {
    expect(possible((seed) => noir(`${CITY} maniac`, {}, seed).end().maniac, 24)).toEqual(
      ['criminalist', 'detective', 'officer', 'policeman'].map((role) => `SelfChanged secondRole=${role}`),
    );
    expect(noir(`${CITY} maniac`).skip(2).refusal('maniac double-life as=officer')).toBe(
      'N43: Double Life can be used only until Night 1.',
    );
  });

  test('N43 T8: the revolver and the assault exclude each other either way, until one is replaced', () => {
    const game = withManiac().skip(2);
    game.play('maniac assault boss');
    expect(game.refusal('maniac double-life:revolver boss')).toBe(
      'N33: Revolver (through Double Life) would make the Assault order illegal.',
    );
    game.play('maniac bloodbath boss as=killer', 'maniac double-life:revolver boss');
    expect(game.refusal('maniac assault boss')).toBe('N46: Assault cannot be used now.');
    game.play('maniac double-life:threat boss');
    expect(game.refusal('maniac assault boss')).toBe('accepted');
  });

  test('N44 N45: a masquerade fools its own stalker, and hides no traces', () => {
    const game = withManiac(TWO_GUISES);
    expect(game.refusal('maniac masquerade as=boss untracked=stalk')).toBe(
      'N44: Masquerade cannot list "stalk" as untracked.',
    );
    expect(game.round('maniac masquerade as=boss', 'maniac stalk maniac')).toEqual({
      maniac: ['GuisesLearned stalk @maniac boss,joker'],
    });
    expect(game.round('maniac stalk killer')).toEqual({ maniac: ['GuisesLearned stalk @killer joker,killer'] });
    expect(tracesOn(game, 'killer')).toBe('maniac');
  });

  test.each([
    ['in Night 2', [''], 1],
    ['after two nights with only a wound', ['', 'moderator POISON detective'], 2],
    ['two nights after a removal', ['moderator REMOVE detective', ''], 1],
    ['one night after a removal', ['', 'moderator REMOVE detective'], 1],
    ['three nights after a removal', ['moderator REMOVE detective', '', ''], 2],
  ])('N46: the assault %s, with another death tonight', (_, nights, damage) => {
    const game = withManiac({ health: 3 });
    for (const line of nights) game.round(...(line ? [line] : []));
    expect(game.end('maniac assault boss', 'moderator REMOVE vigilante').boss).toEqual([
      `SelfChanged health=${3 - damage}`,
    ]);
  });

  test('N47: a bloodbath is for Night 1 too, and gets into the Lair', () => {
    const game = noir(`${CITY} maniac genius`);
    expect(
      game.end('maniac double-life as=officer', 'maniac bloodbath genius as=genius', 'policeman guard genius'),
    ).toEqual({
      all: ['Died @genius'],
      genius: DIED,
    });
  });
});

describe('the Evil Genius', () => {
  const withGenius = (settings = {}) => noir(`${CITY} genius`, settings);
  const INFORM = 'genius informant officer criminalist detective policeman vigilante';

  test('N48: a plan comes with each night survived, in Prison too, and with no day', () => {
    const game = withGenius();
    expect(game.end('policeman arrest genius').genius).toEqual(['SelfChanged plans=1']);
    expect(game.end().genius).toBeUndefined();
    expect(game.round().genius).toEqual(['SelfChanged plans=2']);
    expect(game.end('moderator REMOVE genius').genius).toEqual(DIED);
  });

  test('N49: the Lair is judged at nightfall: it holds through a wound taken tonight, and not in Prison', () => {
    expect(withGenius().end('killer pistol genius as=genius', 'officer revolver genius').genius).toEqual([
      'SelfChanged health=1 plans=1',
    ]);
    const game = withGenius();
    expect(game.round('policeman arrest genius', 'officer revolver genius').genius).toEqual(['SelfChanged plans=1']);
    expect(game.end('officer revolver genius').genius).toEqual(['SelfChanged health=1 plans=2']);
  });

  test('N50: a kidnapping covers its target though the Genius dies of it, and never a patient', () => {
    expect(withGenius().end('genius kidnap boss', 'officer revolver boss', 'killer rifle genius as=genius')).toEqual({
      all: ['Died @genius'],
      genius: DIED,
    });
    const game = withGenius();
    game.round('genius bribe-hospital boss');
    expect(game.end('genius kidnap boss', 'officer revolver boss').boss).toEqual(WOUNDED);
  });

  test('N51 N10: a bribed patient heals and stays; a second bribe on the same seat moves nobody', () => {
    const game = withGenius({ hospitalNights: 1 });
    game.round('genius bribe-hospital officer', 'killer pistol officer');
    expect(besides('genius', game.round('genius bribe-hospital officer'))).toEqual({ officer: HEALED });
    expect(besides('genius', game.round('genius bribe-hospital boss'))).toEqual({
      all: ['Moved @boss HOSPITAL', 'Moved @officer FREE'],
    });
  });

  test('N51 N9: a bribe waits out a sentence, and a bribe on a seat that dies still ends the last', () => {
    const game = withGenius();
    game.end('genius bribe-hospital officer', 'policeman arrest officer');
    expect(whereabouts(game, 'officer', 4)).toBe('PRISON PRISON HOSPITAL HOSPITAL');
    expect(game.end('genius bribe-prison detective', 'moderator REMOVE detective').all).toEqual([
      'Died @detective',
      'Moved @officer FREE',
    ]);
  });

  test('N52 N7: a bug is judged on the true role, and shows the guises of the apparent one', () => {
    const bugged = (guess: string) =>
      withGenius(TWO_GUISES).end(`genius bug officer as=${guess}`, 'agent frame officer').genius![1];
    expect(['officer', 'agent'].map(bugged)).toEqual([
      'RoleLearned bug @officer officer',
      'GuisesLearned bug @officer agent,joker',
    ]);
    const game = withGenius(TWO_GUISES);
    game.round('policeman arrest genius');
    expect(game.end('genius bug officer as=boss').genius![1]).toMatch(/^GuisesLearned bug @officer (officer|joker)$/);
  });

  test("N53: a dead Genius's propaganda still turns an execution into two nights and two days of Prison", () => {
    const game = withGenius();
    game.end('genius propaganda boss', 'moderator REMOVE genius');
    expect(game.end('officer votes boss')).toEqual({ all: ['Verdict @boss', 'Moved @boss PRISON'] });
    expect(whereabouts(game, 'boss', 5)).toBe('PRISON PRISON PRISON PRISON FREE');
  });

  test('N53 N72: the plan that it brings at the verdict can be the fifth, for a Genius who is itself the leader', () => {
    const game = withGenius().skip(6);
    game.end('genius propaganda genius');
    expect(game.end('officer votes genius')).toEqual({
      all: ['Verdict @genius', 'Moved @genius PRISON', 'GameEnded WON @genius'],
      genius: ['SelfChanged plans=5'],
    });
  });

  test('N54: each role is a guess at the target in its place, and four right bring one plan', () => {
    const plans = (roles: string) => withGenius().end(`${INFORM} as=${roles}`, 'agent frame officer').genius;
    expect([
      plans('officer,criminalist,detective,policeman,vigilante'),
      plans('officer,criminalist,detective,policeman,policeman'),
      plans('officer,criminalist,detective,vigilante,policeman'),
    ]).toEqual([2, 2, 1].map((count) => [`SelfChanged plans=${count}`]));
  });

  test('N54: a list shares at most two seats with each earlier one, and a replaced list is not an earlier one', () => {
    const game = noir(`${CITY} officer2 officer3 officer4 genius`);
    const list = (seats: string) => `genius informant ${seats} as=${Array(5).fill('officer')}`;
    game.round(list('6 7 8 9 10'), list('1 2 3 4 5'));
    game.round(list('4 5 6 7 8'));
    const tooAlike = 'N54: Informant may share at most 2 seats with an earlier list.';
    expect(['1 2 3 9 10', '6 7 8 9 10', '1 2 6 7 9'].map((seats) => game.refusal(list(seats)))).toEqual([
      tooAlike,
      tooAlike,
      'accepted',
    ]);
  });
});
