import { dueAt, type Schedule, type Settings } from '#domain';
import { Table } from '../kit/table.js';
import { allReady, classic, lobby, refusalOf, type Scenario, started } from './kit.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const FOUR = 'boss doctor priest civilian';
const FIVE = 'ann ben cy di ed';
const HOURLY = { nightSeconds: 3600, daySeconds: 3600 };
const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

const endsAt = ({ table }: Scenario) => table.snapshot('spectator').view.phase.endsAt;
const timeLeft = (game: Scenario) => endsAt(game)! - game.table.now;
const index = ({ table }: Scenario) => table.game.phase.index;
const setDeadline = ({ table }: Scenario, by: string, ms: number | null) =>
  refusalOf(() => table.send(by, { type: 'setDeadline', endsAt: ms === null ? null : table.now + ms }));

function scheduled(from: string, schedule: Partial<Schedule>, settings: Partial<Settings> = {}): Scenario {
  const whole = { timeZone: 'UTC', dawn: '09:00', dusk: '21:00', weekdays: EVERY_DAY, ...schedule };
  const options = { moderated: true, now: Date.parse(from), settings: { schedule: whole, ...settings } };
  return started(`moderator ${FIVE}`, options);
}

/** The deadlines of the first phases, each of which runs out with everybody heard from. */
function deadlines(game: Scenario, phases: number): string[] {
  return Array.from({ length: phases }, () => {
    const deadline = new Date(endsAt(game)!).toISOString().slice(0, 16);
    allReady(game);
    game.expire();
    return deadline;
  });
}

describe('H1: a schedule', () => {
  test('takes a time that the clock skips as much later, and keeps to the clock afterwards', () => {
    const game = scheduled('2024-03-30T12:00Z', { timeZone: 'Europe/Berlin', dawn: '02:30' });
    expect(deadlines(game, 3)).toEqual(['2024-03-31T01:30', '2024-03-31T19:00', '2024-04-01T00:30']);
  });

  test('takes a time that the clock repeats the first time, even once that has passed', () => {
    const berlin = { timeZone: 'Europe/Berlin', dawn: '02:30' };
    expect(deadlines(scheduled('2024-10-26T12:00Z', berlin), 2)).toEqual(['2024-10-27T00:30', '2024-10-27T20:00']);
    expect(deadlines(scheduled('2024-10-27T00:45Z', berlin), 1)).toEqual(['2024-10-28T01:30']);
  });

  test('counts weekdays in its zone, and gives a phase at least its seconds', () => {
    const tokyo = { timeZone: 'Asia/Tokyo', dawn: '00:30', weekdays: [1, 2] };
    const game = scheduled('2024-06-01T00:00Z', tokyo, { daySeconds: 86_400 });
    expect(deadlines(game, 3)).toEqual(['2024-06-02T15:30', '2024-06-04T12:00', '2024-06-09T15:30']);
  });

  test('gives a whole day to a phase that begins at the very time at which it ends', () => {
    const game = scheduled('2024-06-01T09:00Z', { dusk: '09:00' });
    expect(deadlines(game, 2)).toEqual(['2024-06-02T09:00', '2024-06-03T09:00']);
  });

  test('has its deadline recorded with the command, and the rules take it as given if it is late enough', () => {
    const { table } = scheduled('2024-06-01T12:00Z', {}, { daySeconds: 60 });
    expect(table.decisions.at(-1)!.command.deadlines).toEqual({
      dawn: Date.parse('2024-06-02T09:00Z'),
      dusk: Date.parse('2024-06-01T21:00Z'),
    });
    const next = (dusk: number) => table.decide('moderator', { type: 'advancePhase', deadlines: { dawn: 0, dusk } });
    expect(next(table.now + MINUTE).at(-1)).toMatchObject({ type: 'PhaseBegan', endsAt: table.now + MINUTE });
    expect(refusalOf(() => next(table.now + 1))).toBe(
      "H1: The command lacks a deadline that fits the game's schedule.",
    );
  });
});

test('H1 H2: with endEarly off, readiness ends a phase only once its deadline is taken away', () => {
  const game = classic(FOUR, { ...HOURLY, endEarly: false });
  allReady(game);
  expect(index(game)).toBe(1);
  setDeadline(game, 'moderator', null);
  expect(index(game)).toBe(2);
});

describe('H2: the moderator', () => {
  test('sets any deadline in the next 14 days, and the same one again changes nothing', () => {
    const game = classic(FOUR, HOURLY);
    const outOfRange = 'H2: A deadline must fall within the next 14 days.';
    expect([0, 14 * DAY + 1, 14 * DAY, 1].map((ms) => setDeadline(game, 'moderator', ms))).toEqual([
      ...[outOfRange, outOfRange],
      ...['accepted', 'accepted'],
    ]);
    expect(game.newsOf(() => setDeadline(game, 'moderator', 1))).toEqual({});
    expect(setDeadline(game, 'boss', HOUR)).toBe('FORBIDDEN T1: Only the host can do that.');
  });

  test('pauses, and the phase keeps its time, or gets what was set meanwhile', () => {
    const game = classic(FOUR, HOURLY);
    game.table.now += 10 * MINUTE;
    expect(game.play('moderator pause', 'moderator pause')).toEqual({ all: ['ClockChanged PAUSED'] });
    game.table.now += 3 * DAY;
    expect([endsAt(game), game.refusal('boss resume')]).toEqual([null, 'FORBIDDEN T1: Only a moderator can do that.']);
    game.play('moderator resume');
    expect(timeLeft(game)).toBe(50 * MINUTE);

    game.play('moderator pause');
    setDeadline(game, 'moderator', 5 * MINUTE);
    game.table.now += DAY;
    expect(endsAt(game)).toBeNull();
    game.play('moderator resume');
    expect(timeLeft(game)).toBe(5 * MINUTE);
  });

  test('ends a phase in a pause, and the next has all of its time when the game goes on', () => {
    const game = classic(FOUR, HOURLY);
    game.end('moderator pause');
    game.table.now += DAY;
    expect([index(game), endsAt(game), game.table.snapshot('boss').view.paused]).toEqual([2, null, true]);
    game.play('moderator resume');
    expect(timeLeft(game)).toBe(HOUR);
  });

  test('resumes a scheduled game with the next time on the schedule, or the old deadline if that is later', () => {
    const game = scheduled('2024-06-01T12:00Z', {});
    game.play('moderator pause');
    game.table.now += 2 * DAY;
    game.play('moderator resume');
    expect(endsAt(game)).toBe(Date.parse('2024-06-04T09:00Z'));
    setDeadline(game, 'moderator', 5 * DAY);
    game.play('moderator pause');
    game.table.now += DAY;
    game.play('moderator resume');
    expect(endsAt(game)).toBe(Date.parse('2024-06-08T12:00Z'));
  });
});

describe('H2: a seated host', () => {
  test("moves a deadline later once a phase, by no more than the phase's length", () => {
    const game = started(FIVE, { settings: HOURLY });
    const tooFar = "H2: A host who plays can only move a deadline later, by no more than the phase's length.";
    expect([null, HOUR - 1, 2 * HOUR + 1, 2 * HOUR, 2 * HOUR + 1].map((ms) => setDeadline(game, 'ann', ms))).toEqual([
      'H2: Only a moderator can take a deadline away.',
      ...[tooFar, tooFar, 'accepted'],
      'H2: A host who plays can move the deadline once a phase.',
    ]);
    allReady(game);
    expect(setDeadline(game, 'ann', 2 * HOUR)).toBe('accepted');
  });

  test('gives a phase without one a deadline at least two minutes away', () => {
    const game = started(FIVE);
    expect([2 * MINUTE - 1, 2 * MINUTE].map((ms) => setDeadline(game, 'ann', ms))).toEqual([
      'H2: A deadline must be at least two minutes away, and at most 14 days.',
      'accepted',
    ]);
    game.expire();
    expect([index(game), endsAt(game)]).toEqual([2, null]);
  });

  test('pauses once a phase, and when any living player resumes, readiness is judged', () => {
    const game = started(FIVE, { settings: HOURLY });
    game.play('ann pause', 'ben resume');
    expect(game.refusal('ann pause')).toBe('H2: A host who plays can pause once a phase.');
    allReady(game);
    allReady(game, 'ann pause');
    expect(index(game)).toBe(2);
    game.play('cy resume');
    expect(index(game)).toBe(3);
  });
});

describe('H3: patience', () => {
  const patience = ({ table }: Scenario) => (dueAt(table.game) - table.now) / DAY;
  const joinCode = { salt: 'salt', hash: 'hash' };

  test('is 14 days, but a day without a moderator for a listed lobby or one human', () => {
    const alone = lobby('ann', { joinCode });
    alone.table.send('ann', { type: 'addBots', names: ['a', 'b', 'c', 'd'] });
    alone.table.send('ann', { type: 'startGame' });
    const moderated = lobby('moderator ann', { moderated: true });
    const games = [lobby(FIVE), lobby(FIVE, { joinCode }), started(FIVE), alone, moderated];
    expect(games.map(patience)).toEqual([1, 14, 14, 1, 14]);
    expect(games.map((game) => game.expire().all)).toEqual(Array(5).fill(['GameEnded ABANDONED']));
  });

  test('does not run out while a deadline is pending, and does in a pause', () => {
    const game = scheduled('2024-06-01T12:00Z', { weekdays: [5] }, { nightSeconds: (14 * DAY) / 1000 });
    expect(patience(game)).toBeGreaterThan(19);
    game.play('moderator pause');
    expect([patience(game), game.expire().all]).toEqual([14, ['GameEnded ABANDONED']]);
  });

  test('pauses a moderated game that its last living human leaves, or falls silent in, before readiness is judged', () => {
    const withBots = () => {
      const game = lobby('moderator ann', { moderated: true, settings: HOURLY });
      game.table.send('moderator', { type: 'addBots', names: ['a', 'b', 'c', 'd'] });
      game.table.send('moderator', { type: 'startGame' });
      return game;
    };
    const [left, silent] = [withBots(), withBots()];
    for (const seat of [2, 3, 4, 5]) left.table.send({ kind: 'bot', seat }, { type: 'ready', ready: true });
    expect([left.play('ann leaves').all, index(left)]).toEqual([['SeatsChanged AWAY ann', 'ClockChanged PAUSED'], 1]);

    for (let phase = 1; phase < 4; phase++) silent.expire();
    expect(silent.expire().all).toEqual(['Verdict', 'SeatsChanged IDLE ann', 'ClockChanged PAUSED']);
    silent.play('moderator resume');
    expect([index(silent), timeLeft(silent)]).toEqual([5, HOUR]);
  });
});

test('H2 H3: a game of 1.0.0 has no pause, and is abandoned after 24 hours whatever its deadline', () => {
  const game = started(`moderator ${FIVE}`, { moderated: true, table: undefined, settings: { nightSeconds: 86_400 } });
  const refused = 'H2: This game was created under older rules, which do not allow that.';
  expect([game.refusal('moderator pause'), setDeadline(game, 'moderator', HOUR)]).toEqual([refused, refused]);
  expect(dueAt(new Table('classic', 'moderator', { moderated: true, table: undefined }).game)).toBe(
    game.table.now + DAY,
  );
});
