import { classic, DIED } from './kit.js';

const ALL =
  'boss mafioso lawyer commissioner doctor courtesan prosecutor priest paranoid witness mistress son thief maniac civilian';

/** The seats of whom a question gets the answer yes, in a night with these other orders. */
const yesFor = (asker: string, ability: string, ...orders: string[]) =>
  ALL.split(' ')
    .filter((name) => name !== asker)
    .filter((name) => {
      const news = classic(ALL).end(`${asker} ${ability} ${name}`, ...orders);
      return news[asker]!.includes(`Answered ${ability} @${name} true`);
    })
    .join(' ');

test('C8: a check finds the three of the Mafia and nobody else', () => {
  expect(yesFor('commissioner', 'check')).toBe('boss mafioso lawyer');
});

test('C12: the sinful are the Mafia, the Commissioner and the Courtesan', () => {
  expect(yesFor('priest', 'confess')).toBe('boss mafioso lawyer commissioner courtesan');
});

test('C15: with everybody at work, the Witness sees the executor, the Commissioner, the Doctor and the Courtesan', () => {
  const onCivilian = [
    'boss kill',
    'mafioso kill',
    'lawyer blackmail',
    'commissioner check',
    'doctor heal',
    'courtesan lure',
    'prosecutor prosecute',
    'priest confess',
    'mistress seduce',
    'thief steal',
    'maniac murder',
  ];
  const orders = ['boss appoint mafioso', ...onCivilian.map((order) => `${order} civilian`)];
  expect(yesFor('witness', 'watch', ...orders)).toBe('mafioso commissioner doctor courtesan');
});

test('C8 C10 C12 C15 C17: only the Doctor may name itself', () => {
  const game = classic(ALL);
  const selfish = ALL.split(' ').filter((name) =>
    game.moves(name).some((move) => move !== 'appoint' && game.options(name, move).split(' ').includes(name)),
  );
  expect(selfish).toEqual(['doctor']);
});

test('C9: a heal stops the gang and the Maniac together, though the Doctor is removed, and for one night', () => {
  const game = classic(ALL);
  const attacks = ['boss kill priest', 'maniac murder priest'];
  expect(game.round(...attacks, 'doctor heal priest', 'moderator REMOVE doctor')).toEqual({
    all: ['Died @doctor'],
    doctor: DIED,
  });
  expect(game.round(...attacks)).toEqual({ all: ['Died @priest'], priest: DIED });
});

describe('the Courtesan', () => {
  test('C10: a Courtesan who is only removed takes nobody with her, and her client is still away', () => {
    expect(classic(ALL).end('courtesan lure priest', 'boss kill priest', 'moderator REMOVE courtesan')).toEqual({
      all: ['Died @courtesan'],
      courtesan: DIED,
    });
  });

  test('C10 C17: a Maniac who murders its own Courtesan dies with her', () => {
    expect(classic(ALL).end('courtesan lure maniac', 'maniac murder courtesan')).toEqual({
      all: ['Died @courtesan', 'Died @maniac'],
      courtesan: DIED,
      maniac: DIED,
    });
  });

  test('C10 C19: a robbed Courtesan has no client to lose', () => {
    expect(classic(ALL).end('courtesan lure priest', 'thief steal courtesan', 'boss kill courtesan')).toEqual({
      all: ['Died @courtesan'],
      courtesan: DIED,
    });
  });

  test('C10 C15: a client still checks, is checked, and is not seen to go out', () => {
    expect(
      classic(ALL).end(
        'courtesan lure priest',
        'priest confess boss',
        'commissioner check priest',
        'witness watch priest',
      ),
    ).toEqual({
      commissioner: ['Answered check @priest false'],
      priest: ['Answered confess @boss true'],
      witness: ['Answered watch @priest false'],
    });
  });
});

describe('the Prosecutor', () => {
  test('C11: its vote is not cast against a seat whose accuser has withdrawn', () => {
    const game = classic(ALL);
    expect(game.end('prosecutor prosecute boss')).toEqual({});
    expect(game.end('doctor votes boss', 'doctor votes nobody')).toEqual({ all: ['Verdict'] });
  });

  test('C11 C7 C21: its vote alone can execute, on a blackmailed accusation', () => {
    const game = classic(ALL);
    game.end('prosecutor prosecute maniac', 'lawyer blackmail doctor');
    expect(game.end('doctor votes maniac')).toEqual({ all: ['Verdict @maniac', 'Died @maniac'], maniac: DIED });
  });

  test('C11 C19: it and the Thief have a use for each of the Mafia, and a stopped use is spent', () => {
    const game = classic(ALL);
    game.round('prosecutor prosecute boss', 'mistress seduce prosecutor');
    expect([game.move('prosecutor', 'prosecute')?.usesLeft, game.move('thief', 'steal')?.usesLeft]).toEqual([2, 3]);
  });
});

test('C13: the Priest comes out at once and for good, and its accusation is no ballot', () => {
  const game = classic(ALL).skip(1);
  expect(game.play('priest denounce doctor')).toEqual({ all: ['Denounced @priest @doctor'] });
  expect(game.refusal('priest denounce boss')).toBe('C13: Denunciation has no uses left.');
  expect(game.end()).toEqual({ all: ['Verdict'] });
  expect(game.refusal('priest confess boss')).toBe('C12: Confession cannot be used now.');
});

describe('the Paranoid', () => {
  const SEES_BOSS = 'SuspectsLearned paranoia @boss';

  test('C14 C10: an attack that finds it away neither uses up its night nor shows the executor', () => {
    const game = classic(ALL);
    expect(game.round('boss kill paranoid', 'courtesan lure paranoid')).toEqual({});
    expect(game.round('boss kill paranoid')).toEqual({ paranoid: [SEES_BOSS] });
    expect(game.round('boss kill paranoid')).toEqual({ all: ['Died @paranoid'], paranoid: [...DIED, SEES_BOSS] });
  });

  test("C14 C10: the attack through its Courtesan uses up its night unseen, though the gang's missed", () => {
    const game = classic(ALL);
    expect(game.round('boss kill paranoid', 'courtesan lure paranoid', 'maniac murder courtesan')).toEqual({
      all: ['Died @courtesan'],
      courtesan: DIED,
    });
    expect(game.round('maniac murder paranoid')).toEqual({ all: ['Died @paranoid'], paranoid: DIED });
  });

  test('C14 C9 C16: seduced, it survives and sees nobody; healed afterwards, it survives and sees', () => {
    const game = classic(ALL);
    expect(game.round('boss kill paranoid', 'mistress seduce paranoid')).toEqual({});
    expect(game.round('boss kill paranoid', 'doctor heal paranoid')).toEqual({ paranoid: [SEES_BOSS] });
  });

  test('C14: its caution is no help against the vote', () => {
    expect(classic(ALL).skip(1).end('boss votes paranoid')).toEqual({
      all: ['Verdict @paranoid', 'Died @paranoid'],
      paranoid: DIED,
    });
  });
});

describe('the Mistress and the Thief', () => {
  test('C16: a seduced Boss stops the gang, and has an alibi', () => {
    const game = classic(ALL);
    expect(game.end('mistress seduce boss', 'mafioso kill priest', 'witness watch mafioso')).toEqual({
      witness: ['Answered watch @mafioso false'],
    });
    expect(game.end('priest votes boss')).toEqual({ all: ['Verdict @boss'] });
  });

  test('C16 C20: a seduced Thief still steals, and has the alibi', () => {
    const game = classic(ALL);
    expect(game.end('mistress seduce thief', 'thief steal priest', 'priest confess boss')).toEqual({
      priest: ['Blocked'],
    });
    expect(game.end('priest votes thief')).toEqual({ all: ['Verdict @thief'] });
  });

  test('C16 C19: a stolen seduction gives no alibi, and bars its target for one night all the same', () => {
    const game = classic(ALL);
    game.round('mistress seduce doctor', 'thief steal mistress');
    expect(game.refusal('mistress seduce doctor')).toBe('C16: Seduce cannot name seat 5.');
    game.round();
    game.end('mistress seduce doctor', 'thief steal mistress');
    expect(game.end('boss votes doctor')).toEqual({ all: ['Verdict @doctor', 'Died @doctor'], doctor: DIED });
  });

  test('C16 C19: a seat that is both robbed and seduced hears of it once', () => {
    const stopped = (name: string, order: string) =>
      classic(ALL).end(`${name} ${order}`, `thief steal ${name}`, `mistress seduce ${name}`);
    expect(stopped('commissioner', 'check boss')).toEqual({ commissioner: ['Blocked'] });
    expect(stopped('witness', 'watch doctor')).toEqual({ witness: ['Answered watch @doctor false'] });
  });

  test('C19 C6: a robbed Mafioso still votes, does the deed, and is seen', () => {
    expect(classic(ALL).end('thief steal mafioso', 'mafioso kill paranoid', 'witness watch mafioso')).toEqual({
      paranoid: ['SuspectsLearned paranoia @mafioso'],
      witness: ['Answered watch @mafioso true'],
    });
  });

  test('C19: a Thief who is killed tonight has still stolen, and its victim is not told', () => {
    expect(classic(ALL).end('thief steal doctor', 'doctor heal thief', 'boss kill thief')).toEqual({
      all: ['Died @thief'],
      thief: DIED,
    });
  });
});
