import { dueAt, type Intent } from '#domain';
import { audienceOf } from '#projections';
import { classic, DIED, refusalOf, type Scenario } from './kit.js';

const SIX = 'boss mafioso doctor priest civilian civilian2';
const FOUR = 'boss doctor priest civilian';
const ADMIN = { kind: 'admin' } as const;

const claim = (game: Scenario, name: string, rest: Partial<Intent<'claim'>>) =>
  game.table.send(name, { type: 'claim', about: 1, role: null, faction: null, ...rest });

test('T13: each channel reaches its own readers, from when they belong and while they do', () => {
  const game = classic(`${SIX} civilian3`);
  expect(game.play('boss says MAFIA hush')).toEqual({
    boss: ['Message MAFIA @boss boss hush'],
    mafioso: ['Message MAFIA @boss boss hush'],
  });
  game.end('moderator REMOVE mafioso');
  expect(game.play('boss says MAFIA alone', 'mafioso says DEAD first', 'moderator says PUBLIC order')).toEqual({
    all: ['Message PUBLIC moderator order'],
    boss: ['Message MAFIA @boss boss alone'],
    mafioso: ['Message DEAD @mafioso mafioso first'],
  });
  game.end('boss votes priest');
  expect(game.play('priest says DEAD second')).toEqual({
    mafioso: ['Message DEAD @priest priest second'],
    priest: ['Message DEAD @priest priest second'],
  });
});

test('T13: nobody writes in a channel that is not theirs', () => {
  const game = classic(SIX);
  const refused = (chat: string) => `T13: You cannot write in ${chat} now.`;
  expect(
    ['doctor says PUBLIC', 'doctor says MAFIA', 'doctor says DEAD', 'boss says BOSS'].map((line) => game.refusal(line)),
  ).toEqual(['the public chat', "the Mafia's chat", 'the chat of the dead', 'that chat'].map(refused));
  game.end('moderator REMOVE mafioso');
  expect(['mafioso says PUBLIC', 'mafioso says MAFIA'].map((line) => game.refusal(line))).toEqual(
    ['the public chat', "the Mafia's chat"].map(refused),
  );
  expect(game.refusal('moderator says MAFIA')).toBe("T13: You cannot write in the Mafia's chat now.");
});

test('T14: a player who has left keeps its order and its news, cannot act, and may return', () => {
  const game = classic(FOUR);
  game.play('priest confess boss');
  expect(game.play('priest leaves')).toEqual({ all: ['SeatsChanged AWAY priest'] });
  expect(game.moves('priest')).toEqual([]);
  expect(game.refusal('priest retracts confess')).toBe('FORBIDDEN T14: You have left this game: join it again first.');
  expect(game.end()).toEqual({ priest: ['Answered confess @boss true'] });
  expect(game.play('priest returns')).toEqual({ all: ['SeatsChanged RETURNED priest'] });
  expect(game.moves('priest')).toEqual(['denounce']);
  expect(game.refusal('moderator leaves')).toBe('T14: A moderator cannot leave a game that has begun.');
});

test('T14: when the last player leaves, the phase is played out, and a victory comes before abandonment', () => {
  const exodus = (ballot: string) => {
    const game = classic(FOUR).skip(1);
    game.play(ballot, 'boss leaves', 'doctor leaves', 'priest leaves');
    return game.play('civilian leaves').all!.slice(1);
  };
  expect(exodus('doctor votes boss')).toEqual([
    'Verdict @boss',
    'Died @boss',
    'GameEnded WON @doctor @priest @civilian',
  ]);
  expect(exodus('doctor votes priest')).toEqual(['Verdict @priest', 'Died @priest', 'GameEnded ABANDONED']);
});

test('T14: a game is abandoned when only the dead are present, but a bot keeps it going', () => {
  const night = (withBot: boolean) => {
    const game = classic(FOUR);
    game.play('boss kill priest', 'boss leaves', 'doctor leaves', 'civilian leaves');
    if (withBot) game.table.send('moderator', { type: 'handSeat', seat: 2, account: null, name: 'Bot' });
    return game.end().all;
  };
  expect([night(false), night(true)]).toEqual([['Died @priest', 'GameEnded ABANDONED'], ['Died @priest']]);
});

test("T14: a seat handed to an account comes with all of its notices, and is no longer the old player's", () => {
  const game = classic(SIX);
  const { table } = game;
  const hand = (seat: number, account: string) =>
    refusalOf(() => table.send('moderator', { type: 'handSeat', seat, account, name: account }));
  game.play('boss kill priest', 'boss leaves', 'doctor leaves');
  expect(hand(1, 'heir')).toBe('accepted');
  expect(['heir', 'boss'].map((account) => audienceOf(table.game, account))).toEqual([1, 'spectator']);
  expect(table.snapshot('heir').view).toMatchObject({ briefing: { 2: 'mafioso' }, orders: [{ ability: 'kill' }] });
  expect(game.refusal('boss returns')).toBe('T4: The game has begun.');
  expect(['boss', 'heir', 'priest', 'moderator'].map((account) => hand(3, account))).toEqual(
    Array(4).fill('T14: That account has had a part in this game.'),
  );
});

describe('idle players', () => {
  const timed = () => classic(`${SIX} thief`, { nightSeconds: 30, daySeconds: 60 });

  test('T14: two silent days count as leaving, whatever was done in secret; any one public act does not', () => {
    const game = timed();
    game.expire();
    game.play('doctor votes boss', 'doctor votes nobody', 'priest ready', 'boss says MAFIA');
    game.expire();
    game.play('thief steal boss', 'thief ready', 'boss kill doctor');
    game.expire();
    game.play('civilian says PUBLIC', 'mafioso says MAFIA');
    claim(game, 'civilian2', { role: 'boss' });
    expect(game.expire()).toEqual({
      all: ['Verdict', 'SeatsChanged IDLE boss', 'SeatsChanged IDLE mafioso', 'SeatsChanged IDLE thief'],
    });
  });

  test('T14: a day that ends before its deadline breaks the run, and so does coming back', () => {
    const game = timed().skip(1);
    game.expire();
    game.skip(3);
    expect(game.expire()).toEqual({ all: ['Verdict'] });
    game.skip(1).play('doctor leaves', 'doctor returns', 'moderator REMOVE thief');
    expect(game.expire()).toEqual({
      all: [
        'Verdict',
        'Died @thief',
        ...['boss', 'mafioso', 'priest', 'civilian', 'civilian2'].map((name) => `SeatsChanged IDLE ${name}`),
      ],
      thief: DIED,
    });
  });
});

test('T19: a look is recorded once per seat and phase, tells nobody, and does not keep a game alive', () => {
  const game = classic(FOUR);
  const { table } = game;
  const due = dueAt(table.game);
  const look = (seat: number | null) => table.send(ADMIN, { type: 'look', seat }).events.length;
  table.now += 1000;
  expect(
    game.newsOf(() => expect([look(1), look(1), look(2), look(null), look(null)]).toEqual([1, 0, 1, 1, 0])),
  ).toEqual({});
  expect(dueAt(table.game)).toBe(due);
  table.next();
  expect(look(1)).toBe(1);
  expect(game.expire()).toEqual({ all: ['GameEnded ABANDONED'] });
  expect(look(2)).toBe(0);
});

test('T19: the admin ends a game, once, and the orders given come to nothing', () => {
  const game = classic(FOUR);
  const end = (by: string | typeof ADMIN) => game.table.send(by, { type: 'endGame' });
  game.play('boss kill priest');
  expect(refusalOf(() => end('boss'))).toBe('FORBIDDEN H4: Only the moderator or the admin can end a game.');
  expect(game.newsOf(() => end(ADMIN))).toEqual({ all: ['GameEnded ABANDONED'] });
  expect(refusalOf(() => end(ADMIN))).toBe('T12: The game is over.');
});

test('T20: by day the living claim a role or a faction for any seat, true or not, in public', () => {
  const game = classic(SIX);
  const refused = (name: string, rest: Partial<Intent<'claim'>>) => refusalOf(() => claim(game, name, rest));
  expect(refused('boss', { role: 'doctor' })).toBe('T20: Claims are made by day.');
  game.end('boss kill priest');
  expect(
    game.newsOf(() => [
      claim(game, 'boss', { role: 'witness' }),
      claim(game, 'doctor', { about: 4, faction: 'MAFIA' }),
    ]),
  ).toEqual({ all: ['Claimed @boss @boss witness', 'Claimed @doctor @priest MAFIA'] });
  expect([
    refused('priest', { role: 'boss' }),
    refused('boss', {}),
    refused('boss', { role: 'boss', faction: 'MAFIA' }),
    refused('boss', { role: 'joker' }),
    refused('boss', { faction: 'LAW' }),
    refused('boss', { about: 7, role: 'boss' }),
  ]).toEqual([
    'T8: The dead cannot do that.',
    'BAD_USER_INPUT T20: A claim names either a role or a faction.',
    'BAD_USER_INPUT T20: A claim names either a role or a faction.',
    'T20: These rules have no role "joker".',
    'T20: These rules have no side called Law.',
    'T2: There is no seat 7.',
  ]);
});
