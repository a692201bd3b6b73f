import { type Intent } from '#domain';
import { classic, DIED, possible, refusalOf } from './kit.js';

const SIX = 'boss doctor commissioner priest civilian civilian2';
const TIMED = { nightSeconds: 30, daySeconds: 100 };
const phaseOf = (game: ReturnType<typeof classic>) => game.table.snapshot('spectator').view.phase;

test('T5: nights have odd indexes, days even ones, and the end comes after the last', () => {
  const game = classic(SIX, { maxNights: 2 });
  const phases = [0, 1, 1, 1, 1].map((step) => phaseOf(game.skip(step)));
  expect(phases.map(({ index, kind, number }) => `${index} ${kind} ${number}`)).toEqual([
    '1 NIGHT 1',
    '2 DAY 1',
    '3 NIGHT 2',
    '4 DAY 2',
    '5 OVER 0',
  ]);
  const told = game.table.snapshot('spectator').notices(-4);
  expect(told.map(({ type, phase }) => `${type} ${phase}`)).toEqual([
    'PhaseBegan 3',
    'PhaseBegan 4',
    'Verdict 4',
    'GameEnded 4',
  ]);
});

test('T6: a command is in time until the deadline, and too late from that instant', () => {
  const game = classic(SIX, TIMED);
  game.table.now += 29_999;
  expect(game.refusal('boss kill priest')).toBe('accepted');
  game.table.now++;
  expect(game.refusal('doctor heal priest')).toBe('STALE_PHASE T6: The deadline has passed.');
  expect(game.expire()).toEqual({ all: ['Died @priest'], priest: DIED });
});

test('T6: after an outage of days one phase ends, and the next has all of its time', () => {
  const { table } = classic(SIX, TIMED);
  table.now += 3 * 86_400_000;
  table.send({ kind: 'clock' }, { type: 'expire' });
  table.send({ kind: 'clock' }, { type: 'expire' });
  expect(table.snapshot('spectator').view.phase).toEqual({
    index: 2,
    kind: 'DAY',
    number: 1,
    endsAt: table.now + 100_000,
  });
});

test('T6: a command meant for another phase is stale, before anything else is asked of it', () => {
  const { table } = classic(SIX).skip(1);
  const attempt = () => table.send('stranger', { type: 'ready', ready: true, phase: 1 });
  expect(refusalOf(attempt)).toBe('STALE_PHASE T6: That was meant for Night 1, but it is now Day 1.');
});

test('T6: readiness is secret by night and open by day, can be withdrawn, and starts afresh', () => {
  const game = classic('boss doctor priest civilian');
  expect(game.play('boss ready', 'doctor ready', 'priest ready', 'boss unready', 'civilian ready')).toEqual({
    boss: ['ReadinessChanged @boss true', 'ReadinessChanged @boss false'],
    doctor: ['ReadinessChanged @doctor true'],
    priest: ['ReadinessChanged @priest true'],
    civilian: ['ReadinessChanged @civilian true'],
  });
  expect(phaseOf(game).index).toBe(1);
  game.play('boss ready');
  expect(game.play('priest ready')).toEqual({ all: ['ReadinessChanged @priest true'] });
  expect(phaseOf(game).index).toBe(2);
});

test('T7: an order replaces the one in its slot, leaves the other slot alone, and can be retracted once', () => {
  const game = classic(SIX);
  const { boss } = game.play('boss appoint boss', 'boss kill doctor', 'boss kill priest', 'boss retracts appoint');
  expect(boss!.filter((line) => line.startsWith('Orders'))).toEqual([
    'OrdersChanged appoint @boss',
    'OrdersChanged appoint @boss kill @doctor',
    'OrdersChanged appoint @boss kill @priest',
    'OrdersChanged kill @priest',
  ]);
  expect(game.refusal('boss retracts appoint')).toBe('T7: This seat has no Appoint order to retract.');
  expect(game.end()).toEqual({ all: ['Died @priest'], priest: DIED });
});

test('T7: a use is spent when the phase ends, and the seat alone hears of it', () => {
  const game = classic('boss thief doctor priest');
  game.play('thief steal boss', 'thief steal doctor');
  expect(game.move('thief', 'steal')?.usesLeft).toBe(1);
  game.skip(2);
  const spent = (name: string) => game.table.snapshot(name).view.spent;
  expect([spent('thief'), spent('doctor')]).toEqual([[{ ability: 'steal', targets: [3], phase: 1 }], []]);
  expect(game.refusal('thief steal boss')).toBe('C19: Steal has no uses left.');
});

test('T8: each way of misnaming an order is refused for its own reason, and changes nothing', () => {
  const game = classic(SIX);
  game.round('boss kill civilian');
  const before = game.table.game;
  const refusals = {
    'doctor heal': 'C9: Heal names 1 seat, not 0.',
    'doctor heal boss priest': 'C9: Heal names 1 seat, not 2.',
    'doctor heal boss boss': 'C9: Heal cannot name a seat twice.',
    'doctor heal civilian': 'C9: Heal cannot name seat 5.',
    'doctor heal 7': 'C9: Heal cannot name seat 7.',
    'doctor heal boss as=boss': 'C9: Heal names 0 roles, not 1.',
    'doctor heal boss note=hi': 'C9: Heal takes no text.',
    'doctor heal boss untracked=heal': 'C9: Heal cannot list "heal" as untracked.',
    'doctor heal:heal boss': 'T8: This seat cannot use Heal (through Heal) now.',
    'doctor check boss': 'T8: This seat cannot use Check now.',
    'priest denounce boss': 'C13: Denunciation is for the day.',
    'civilian ready': 'T8: The dead cannot do that.',
    'stranger heal boss': 'FORBIDDEN T2: You have no seat in this game.',
  };
  expect(Object.fromEntries(Object.keys(refusals).map((line) => [line, game.refusal(line)]))).toEqual(refusals);
  expect(game.table.game).toBe(before);
});

test('T9: seats that kill each other both strike, and a victim still gets its answer', () => {
  const game = classic('boss mafioso maniac commissioner civilian civilian2 civilian3');
  expect(
    game.end('boss kill maniac', 'maniac murder boss', 'commissioner check boss', 'moderator REMOVE commissioner'),
  ).toEqual({
    all: ['Died @boss', 'Died @maniac', 'Died @commissioner'],
    boss: DIED,
    maniac: DIED,
    commissioner: [...DIED, 'Answered check @boss true'],
  });
});

test('T10: one ballot is enough, even against oneself, and a withdrawn one is gone', () => {
  const game = classic(SIX).skip(1);
  expect(game.play('boss votes priest', 'boss votes nobody', 'doctor votes doctor')).toEqual({
    all: ['BallotCast @boss @priest', 'BallotCast @boss', 'BallotCast @doctor @doctor'],
  });
  expect(game.end()).toEqual({ all: ['Verdict @doctor', 'Died @doctor'], doctor: DIED });
  expect(game.refusal('boss votes nobody')).toBe('T10: The vote is by day.');
  expect(game.skip(1).refusal('boss votes doctor')).toBe('T10: There is no living seat 2.');
});

test('T10: a tie names nobody, or under RANDOM any of the tied and no other', () => {
  const ballots = [
    'boss votes priest',
    'doctor votes priest',
    'priest votes doctor',
    'civilian votes doctor',
    'civilian2 votes boss',
  ];
  expect(
    classic(SIX)
      .skip(1)
      .end(...ballots),
  ).toEqual({ all: ['Verdict'] });
  const verdict = (seed: string) =>
    classic(SIX, { tie: 'RANDOM' }, seed)
      .skip(1)
      .end(...ballots).all![0];
  expect(possible(verdict, 12)).toEqual(['Verdict @doctor', 'Verdict @priest']);
});

test('T10: seats tied on no votes, once the secret changes are made, are not drawn from', () => {
  const game = classic('boss lawyer doctor priest civilian', { tie: 'RANDOM' });
  game.end('lawyer blackmail doctor');
  expect(game.end('doctor votes boss')).toEqual({ all: ['Verdict'] });
});

test('T11: a death shows the true role only under revealRolesOnDeath, and never its cause', () => {
  const death = (revealRolesOnDeath: boolean, line: string) =>
    classic('boss son maniac civilian civilian2', { revealRolesOnDeath }).end(line);
  expect(death(true, 'maniac murder son')).toEqual({ all: ['Died @son son'], son: DIED });
  expect(death(true, 'moderator REMOVE son')).toEqual({ all: ['Died @son son'], son: DIED });
  expect(death(false, 'maniac murder son')).toEqual({ all: ['Died @son'], son: DIED });
});

test('T12: the last day ends in a draw, even with an offer open to the Son, and every role becomes public', () => {
  const game = classic('boss mafioso son doctor priest civilian', { maxNights: 1 }).skip(1);
  expect(game.end('doctor votes boss')).toEqual({
    all: ['Verdict @boss', 'Died @boss', 'GameEnded TIMEOUT'],
    boss: DIED,
    son: ['SelfChanged role=son'],
  });
  expect(game.table.snapshot('spectator').view.seats.map(({ role }) => role)).toEqual(game.table.names);
  expect([game.moves('son'), game.refusal('son succeed')]).toEqual([[], 'T12: The game is over.']);
});

test('T12: chat stays open for fifteen minutes after the end, for the dead too', () => {
  const game = classic(SIX);
  expect(game.end('moderator REMOVE boss').all).toEqual([
    'Died @boss',
    'GameEnded WON @doctor @commissioner @priest @civilian @civilian2',
  ]);
  game.table.now += 15 * 60_000 - 1;
  expect(game.play('boss says PUBLIC bye')).toEqual({ all: ['Message PUBLIC @boss boss bye'] });
  game.table.now++;
  expect(game.refusal('moderator says PUBLIC')).toBe('T12: The game is closed.');
});

test('T15: a ruling is silent until the phase ends, and then no alibi or verdict changes it', () => {
  const game = classic('boss mistress doctor priest civilian civilian2');
  game.end('mistress seduce doctor');
  expect(game.play('moderator REMOVE doctor', 'moderator REMOVE doctor')).toEqual({});
  expect(game.end('doctor votes doctor')).toEqual({ all: ['Verdict @doctor', 'Died @doctor'], doctor: DIED });
  expect(
    ['moderator REMOVE doctor', 'moderator POISON boss', 'boss REMOVE priest'].map((line) => game.refusal(line)),
  ).toEqual([
    'T15: Seat 3 is dead.',
    'T15: These rules do not let a moderator poison a player.',
    'FORBIDDEN T1: Only a moderator can do that.',
  ]);
});

test('T16: an order, ballot or readiness that changes nothing is accepted and tells nobody', () => {
  const game = classic(SIX);
  game.play('boss kill priest', 'doctor ready');
  expect(game.play('boss kill priest', 'doctor ready', 'boss unready')).toEqual({});
  game.skip(1).play('boss votes doctor');
  expect(game.play('boss votes doctor', 'doctor votes nobody')).toEqual({});
  const withId: Intent & { id: string } = { type: 'vote', target: null, id: 'once' };
  expect(game.newsOf(() => game.table.send('doctor', withId))).toEqual({});
});

test('T16: a public notice has one cursor for all, however much each has heard in private', () => {
  const game = classic(SIX);
  game.end('boss kill priest', 'boss says MAFIA', 'doctor heal boss');
  const cursors = ['boss', 'doctor', 'civilian', 'moderator', 'spectator'].map(
    (name) => game.table.snapshot(name).view.cursor,
  );
  expect(cursors).toEqual(Array(5).fill('00000011'));
});
