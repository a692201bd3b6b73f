import { type Intent, isShutOut } from '#domain';
import { audienceOf } from '#projections';
import { Table } from '../kit/table.js';
import { allReady, classic, lobby, refusalOf, type Scenario, started } from './kit.js';

const MINUTE = 60_000;
const SIX = 'boss mafioso doctor priest civilian civilian2';
const SEVEN = 'ann ben cy di ed flo gus';
const ROLES = ['boss', 'mafioso', 'doctor', 'priest', 'civilian', 'civilian', 'civilian'];
const HOST_IS_HERE = 'H4: You can ask to be the host once the host has been silent for ten minutes.';

const seen = ({ table }: Scenario) => table.snapshot('spectator').view;
const send = ({ table }: Scenario, by: string, intent: Intent) => refusalOf(() => table.send(by, intent));

function silentHost(game: Scenario): Scenario {
  game.table.now += 10 * MINUTE;
  return game;
}

/** Day 1 of a game without a moderator, which no one death ends. */
function firstDay(options = {}): Scenario {
  const game = started(SEVEN, { roles: ROLES, ...options });
  allReady(game);
  return game;
}

/** Night 2, with the host dead. */
function deadHost(options = {}): Scenario {
  const game = firstDay(options);
  allReady(game, 'ben votes ann');
  return game;
}

describe("H4: a silent host's office", () => {
  test('passes to the first who asked, once more than half of the other humans have', () => {
    const game = silentHost(firstDay());
    game.play('cy takeHost', 'ben takeHost', 'ben takeHost', 'di takeHost');
    expect(seen(game)).toMatchObject({ hostName: 'ann', hostRequests: [2, 3, 4] });
    game.play('ed takeHost');
    expect(seen(game)).toMatchObject({ hostName: 'cy', hostRequests: [] });
    expect(game.refusal('ann takeHost')).toBe(HOST_IS_HERE);
  });

  test('needs two requests, and counts again when somebody leaves', () => {
    const pair = silentHost(lobby('ann ben'));
    pair.play('ben takeHost');
    const game = silentHost(lobby('ann ben cy di ed flo'));
    game.play('ben takeHost', 'cy takeHost', 'ben leaves', 'di takeHost');
    expect([seen(pair).hostName, seen(game).hostName, seen(game).hostRequests]).toEqual(['ann', 'ann', [2, 3]]);
    game.play('flo leaves');
    expect(seen(game).hostName).toBe('cy');
  });

  test.each(['ann says PUBLIC', 'ann votes ben', 'ann ready'])(
    'stays when "%s", and the ten minutes begin again',
    (line) => {
      const game = silentHost(firstDay());
      game.play('ben takeHost', 'cy takeHost', line);
      game.table.now += 10 * MINUTE - 1;
      expect([seen(game).hostRequests, game.refusal('di takeHost')]).toEqual([[], HOST_IS_HERE]);
    },
  );

  test('takes two minutes to pass by night, when nothing secret keeps it, and takeHost does', () => {
    const ask = ['ben', 'cy', 'di', 'ed'].map((name) => `${name} takeHost`);
    const game = silentHost(started(SEVEN, { roles: ROLES }));
    game.play(...ask);
    expect(seen(game).hostPassesAt).toBe(game.table.now + 2 * MINUTE);
    game.play('ann takeHost');
    expect(seen(game)).toMatchObject({ hostName: 'ann', hostRequests: [], hostPassesAt: null });

    silentHost(game).play(...ask, 'ann ready');
    expect(game.expire()).toEqual({ all: ['SeatsChanged NEW_HOST ben'] });
    expect(seen(game).phase.index).toBe(1);
  });
});

test('H4: a dead host has no powers, and any living player who is present takes its office at once', () => {
  const game = deadHost();
  game.play('gus leaves');
  expect([
    game.refusal('ann pause'),
    send(game, 'ann', { type: 'handSeat', seat: 7, account: null, name: 'bot' }),
    game.refusal('ann takeHost'),
    game.refusal('gus takeHost'),
  ]).toEqual([
    ...Array(2).fill('FORBIDDEN H4: A dead host has no powers. Any living player can take over.'),
    'H4: The dead cannot do that.',
    'FORBIDDEN T14: You have left this game: join it again first.',
  ]);
  expect(game.play('di takeHost')).toEqual({ all: ['SeatsChanged NEW_HOST di'] });
  expect(game.play('di leaves').all).toEqual(['SeatsChanged AWAY di', 'SeatsChanged NEW_HOST ben']);
});

test('H4: a moderator hands the office on, to nobody who has held a seat, and can then take no seat', () => {
  const game = classic(SIX);
  const hand = (by: string, account: string) => send(game, by, { type: 'handOffice', account, name: account });
  game.table.send('moderator', { type: 'handSeat', seat: 3, account: null, name: 'bot' });
  expect([hand('moderator', 'doctor'), hand('moderator', 'boss'), hand('moderator', 'heir')]).toEqual([
    ...Array(2).fill('H4: That account has held a seat in this game, so it cannot moderate it.'),
    'accepted',
  ]);
  expect(['moderator', 'heir'].map((account) => audienceOf(game.table.game, account))).toEqual([
    'spectator',
    'moderator',
  ]);
  expect(send(game, 'heir', { type: 'handSeat', seat: 3, account: 'moderator', name: 'moderator' })).toBe(
    'T14: That account has had a part in this game.',
  );
  expect(hand('heir', 'moderator')).toBe('accepted');
  expect(game.newsOf(() => send(game, 'moderator', { type: 'endGame' }))).toEqual({ all: ['GameEnded ABANDONED'] });
});

test('H5: whoever is removed is barred, and shut out of an unlisted game, until readmitted', () => {
  const game = lobby('ann ben cy', { joinCode: { salt: 'salt', hash: 'hash' } });
  game.table.send('ann', { type: 'removeSeat', seat: 2 });
  expect([game.refusal('ben returns'), isShutOut(game.table.game, 'ben')]).toEqual([
    'T2: The host has removed you from this lobby.',
    true,
  ]);
  expect(['cy', 'ben', 'ben'].map((account) => send(game, 'ann', { type: 'readmit', account }))).toEqual([
    'H5: Nobody of that name has been removed from this table.',
    'accepted',
    'H5: Nobody of that name has been removed from this table.',
  ]);
  expect(game.refusal('ben returns')).toBe('accepted');
});

test('H6: a muted seat writes to the moderator alone, and cannot claim or write a will', () => {
  const game = classic(SIX, { wills: true, whispers: true }).skip(1);
  expect(game.play('boss wills old', 'moderator mutes boss', 'moderator mutes boss').all).toEqual([
    'SeatsChanged MUTED boss',
  ]);
  const lines = ['boss says PUBLIC', 'boss says MAFIA', 'boss says WHISPER psst doctor', 'boss wills new'];
  expect([
    ...lines.map((line) => game.refusal(line)),
    send(game, 'boss', { type: 'claim', about: 1, role: 'doctor', faction: null }),
  ]).toEqual(Array(5).fill('H6: The moderator has muted you. You can write only to the moderator.'));
  game.play('boss says MODERATOR', 'boss votes doctor', 'boss wills', 'moderator unmutes boss', ...lines);
});

test('H6: a player who leaves the lobby and joins again is as muted as before', () => {
  const table = new Table('classic', 'moderator', { moderated: true });
  const join = (name: string) => table.send(name, { type: 'joinGame', name, entropy: null });
  const mutedAfterReturn = (muted: boolean) => {
    table.send('moderator', { type: 'mute', seat: table.seat('ann'), muted });
    table.send('ann', { type: 'leaveGame' });
    join(`after ${muted}`);
    join('ann');
    return table.snapshot('spectator').view.seats.flatMap((seat) => (seat.muted ? seat.name : []));
  };
  join('ann');
  expect(mutedAfterReturn(true)).toEqual(['ann']);
  expect(() => table.send('ann', { type: 'say', channel: 'PUBLIC', text: 'back' })).toThrow('has muted you');
  expect(mutedAfterReturn(false)).toEqual([]);
});

describe('H7: the dead', () => {
  function withDead(): Scenario {
    const game = classic(SIX + ' civilian3');
    game.end('moderator REMOVE civilian');
    return game;
  }
  const isPresent = (game: Scenario, viewer: string) => game.table.snapshot(viewer).view.seats[4]!.present;

  test('alone are told that they leave or return, even after a public list of the seats', () => {
    const game = withDead();
    expect(game.play('civilian leaves')).toEqual({ civilian: ['SeatsChanged AWAY civilian'] });
    game.play('doctor leaves');
    expect([isPresent(game, 'boss'), isPresent(game, 'civilian')]).toEqual([true, false]);
    expect(game.play('civilian returns')).toEqual({ civilian: ['SeatsChanged RETURNED civilian'] });
  });

  test('are seen to have left once they are revived, or the game ends', () => {
    const [revived, ended] = [withDead(), withDead()];
    expect(revived.end('civilian leaves', 'moderator REVIVE civilian').all).toEqual([
      ...['Verdict', 'Revived @civilian', 'SeatsChanged AWAY civilian'],
    ]);
    ended.play('civilian leaves');
    expect(ended.newsOf(() => send(ended, 'moderator', { type: 'endGame' })).all).toEqual([
      ...['SeatsChanged AWAY civilian', 'GameEnded ABANDONED'],
    ]);
  });

  test("do not show in a seated host's refusal", () => {
    const game = firstDay();
    allReady(game, 'ann votes gus');
    game.play('gus leaves');
    expect(send(game, 'ann', { type: 'handSeat', seat: 7, account: null, name: 'bot' })).toBe(
      'T14: Nobody has left seat 7.',
    );
  });
});

test('H4 H7: in a game of 1.0.0, a dead host keeps its powers, leaves in public, and alone calls the rematch', () => {
  const game = deadHost({ table: undefined });
  game.play('gus leaves');
  expect([
    game.refusal('ben takeHost'),
    send(game, 'ann', { type: 'handSeat', seat: 7, account: null, name: 'bot' }),
  ]).toEqual(['H4: This game was created under older rules, which do not allow that.', 'accepted']);
  expect(game.play('ann leaves').all).toEqual(['SeatsChanged AWAY ann', 'SeatsChanged NEW_HOST ben']);
  game.expire();
  expect(send(game, 'cy', { type: 'offerRematch', gameId: 'next' })).toBe('FORBIDDEN T1: Only the host can do that.');
});
