import { Legality } from '#domain';
import { Chronicle, ERASED, stepsOf } from '#projections';
import { explain } from '#words';
import { gameOf } from '../definitions/kit.js';
import { classic, DIED, lobby, noir, possible, refusalOf, type Scenario, started } from './kit.js';

const SEVEN = 'boss mafioso commissioner doctor civilian civilian2 civilian3';
const NOIR = 'boss killer joker officer criminalist detective policeman vigilante';

const index = ({ table }: Scenario) => table.game.phase.index;
const seen = ({ table }: Scenario, name: string) => table.snapshot('spectator').view.seats[table.seat(name) - 1];
const audit = ({ table }: Scenario, rule: string) =>
  stepsOf(table.ruleset, table.decisions, (id) => id)
    .filter((step) => step.rule === rule)
    .map(({ text }) => text('EN'));
const withheld = ({ table }: Scenario, name: string) =>
  new Legality(table.ruleset, table.snapshot(name).knowledge!).withheld().map(({ why }) => explain(...why)('EN'));

describe('H8: rulings', () => {
  test('SPARE saves from an attack and from the vote, unseen and for one phase, but not from REMOVE', () => {
    const game = classic(SEVEN);
    expect(game.end('boss kill doctor', 'moderator SPARE doctor')).toEqual({});
    expect(game.end('boss votes doctor', 'moderator SPARE doctor')).toEqual({ all: ['Verdict @doctor'] });
    expect(game.end('boss kill doctor', 'moderator SPARE civilian', 'moderator REMOVE civilian').all).toEqual([
      ...['Died @doctor', 'Died @civilian'],
    ]);
  });

  test("a spared seat takes nobody with it: not the Courtesan's client, a lover or the Hunter's target", () => {
    const town = classic('boss courtesan doctor civilian civilian2');
    expect(town.end('courtesan lure doctor', 'boss kill courtesan', 'moderator SPARE courtesan')).toEqual({});

    const gallery = gameOf('gallery', 'goon cupid hunter villager villager2 villager3');
    const orders = ['cupid match hunter villager', 'hunter aim villager2', 'goon kill hunter'];
    expect(gallery.end(...orders, 'moderator SPARE hunter').all).toBeUndefined();
  });

  test('BLOCK in the Gallery lets no other kill stand in, and stops a blocker before it blocks', () => {
    const game = gameOf('gallery', 'godfather goon escort cop villager villager2 villager3');
    const orders = ['godfather kill villager', 'goon kill villager2', 'escort distract cop', 'cop check goon'];
    expect(game.end(...orders, 'moderator BLOCK godfather', 'moderator BLOCK escort')).toEqual({
      cop: ['Answered check @goon true'],
    });
  });

  test('SPARE leaves 1 health to a seat that would have died, and no more to one that is only wounded', () => {
    const game = noir(NOIR, { health: 3 });
    game.end('moderator POISON officer', 'moderator SPARE officer');
    game.end('boss votes detective', 'moderator SPARE detective');
    expect(['officer', 'detective'].map((name) => game.table.snapshot(name).view.self!.health)).toEqual([2, 1]);
  });

  test('BLOCK stops orders as the ruleset does, and spends them even where its own block would not', () => {
    const town = classic(SEVEN);
    const orders = ['mafioso kill doctor', 'commissioner check boss'];
    expect(town.end(...orders, 'moderator BLOCK boss', 'moderator BLOCK commissioner')).toEqual({
      commissioner: ['Blocked'],
    });

    const city = noir(NOIR);
    expect(city.end('killer tommy-gun officer', 'moderator BLOCK killer')).toMatchObject({ killer: ['Blocked'] });
    expect([seen(city, 'officer'), city.table.snapshot('killer').view.spent]).toMatchObject([
      { alive: true, location: 'FREE' },
      [{ ability: 'tommy-gun' }],
    ]);
  });

  test('REVIVE comes after the deaths and before victory is checked, and the seat plays on', () => {
    const game = classic(SEVEN);
    game.end('moderator REMOVE mafioso');
    expect(game.refusal('moderator REVIVE boss')).toBe('H8: Seat 1 is alive.');
    expect(game.end('doctor votes boss', 'moderator REVIVE mafioso')).toEqual({
      all: ['Verdict @boss', 'Died @boss', 'Revived @mafioso'],
      boss: DIED,
      mafioso: ['SelfChanged health=1'],
    });
    expect([game.moves('mafioso'), game.play('boss says DEAD')]).toEqual([
      ['kill'],
      { boss: ['Message DEAD @boss boss words'] },
    ]);
  });

  test('a revived seat and whoever entered its circle meanwhile meet, and cannot attack each other', () => {
    const town = classic('boss mafioso son doctor civilian civilian2 civilian3 civilian4');
    town.end('moderator REMOVE boss', 'moderator REMOVE mafioso');
    town.end('son succeed');
    expect(town.end('moderator REVIVE mafioso')).toEqual({
      all: ['Revived @mafioso'],
      mafioso: ['SelfChanged health=1', 'RoleLearned briefing @son boss'],
    });
    expect(town.skip(1).options('mafioso', 'kill')).toBe('doctor civilian civilian2 civilian3 civilian4');

    const gallery = gameOf('gallery', 'goon traitor serial-killer villager villager2 villager3 villager4');
    gallery.end('moderator REMOVE goon');
    expect(gallery.end('moderator REVIVE goon').goon).toEqual([
      'SelfChanged health=1',
      'RoleLearned briefing @traitor goon',
    ]);
    expect(gallery.options('goon', 'kill')).toBe('serial-killer villager villager2 villager3 villager4');
  });

  test('REVIVE is refused, or lapses, once another seat has a role that cannot repeat', () => {
    const game = classic('boss mafioso son doctor civilian civilian2 civilian3 civilian4');
    game.end('moderator REMOVE boss');
    expect(game.end('son succeed', 'moderator REVIVE boss').all).toEqual(['Verdict']);
    expect(game.refusal('moderator REVIVE boss')).toBe(
      'H8: Another seat has taken the role of seat 1, and that role cannot repeat.',
    );
    expect(audit(game, 'H8').at(-1)).toBe(
      'boss (Boss) stays dead: another seat has just taken that role, which cannot repeat.',
    );
  });

  test('one that is withdrawn does nothing, and the audit has it with both reasons', () => {
    const game = classic(SEVEN);
    const rule = (more: object) =>
      game.table.send('moderator', { type: 'moderate', seat: 4, ruling: 'REMOVE', ...more }).events;
    rule({ text: 'cheating' });
    expect([
      rule({ text: 'again' }),
      rule({ withdraw: true, text: 'wrong seat' }).length,
      rule({ withdraw: true }),
    ]).toEqual([[], 1, []]);
    expect(game.end()).toEqual({});
    expect([...audit(game, 'T15'), ...audit(game, 'H8')]).toEqual([
      'The moderator rules that doctor (Doctor) is removed when the phase ends. The reason: “cheating”.',
      'The moderator withdraws the ruling that doctor (Doctor) is removed. The reason: “wrong seat”.',
    ]);
  });
});

test('H6: a muted seat gives no order with a text, and one that it gave before stands', () => {
  const game = noir(NOIR);
  game.play('joker deal boss note=psst', 'moderator mutes boss', 'moderator mutes joker');
  const muted = 'The moderator has muted you. You can write only to the moderator.';
  expect([game.refusal('boss call officer note=hello'), game.refusal('joker deal killer note=psst')]).toEqual([
    `H6: ${muted}`,
    `H6: ${muted}`,
  ]);
  expect([withheld(game, 'boss').includes(muted), game.move('joker', 'deal')!.text]).toEqual([true, 'NONE']);
  expect(game.end('joker whist').boss).toContain('Message JOKER psst');
});

describe('H9: the moderator', () => {
  test('has a chat with each seat whose player is present, from the deal on', () => {
    const game = classic(SEVEN);
    const [asked, answered] = ['Message MODERATOR @doctor doctor why', 'Message MODERATOR moderator @doctor because'];
    expect(game.play('doctor says MODERATOR why', 'moderator says MODERATOR because doctor')).toEqual({
      moderator: [asked, answered],
      doctor: [asked, answered],
    });
    game.play('doctor leaves');
    expect([
      game.refusal('moderator says MODERATOR hello doctor'),
      game.refusal('moderator says MODERATOR hello'),
      game.refusal('boss says MAFIA hello mafioso'),
      lobby('moderator ann', { moderated: true }).refusal('ann says MODERATOR'),
    ]).toEqual([
      'H9: The player of seat 4 has left.',
      'H9: Say which seat the message is for.',
      "BAD_USER_INPUT T13: Only a whisper, or the moderator's private message, names a seat.",
      'T13: You cannot write in that chat now.',
    ]);
  });

  test("acts for a human's seat, present or not, and only that seat can tell", () => {
    const game = classic(SEVEN);
    game.play('boss leaves');
    game.table.send('moderator', { type: 'handSeat', seat: 4, account: null, name: 'bot' });
    const ballot = 'BallotCast @boss @civilian';
    expect(game.play('moderator for boss kill civilian', 'moderator for boss kill civilian')).toEqual({
      boss: ['ActedFor', 'OrdersChanged kill @civilian', ballot],
      mafioso: [ballot],
      moderator: [ballot],
    });
    expect([game.refusal('moderator for doctor ready'), game.refusal('mafioso for boss ready')]).toEqual([
      'H9: A bot plays seat 4.',
      'FORBIDDEN T1: Only a moderator can do that.',
    ]);
  });

  test('keeps a silent player from counting as having left, by voting for it', () => {
    const game = classic(SEVEN, { nightSeconds: 60, daySeconds: 60 });
    for (let phase = 1; phase <= 4; phase++) {
      if (phase === 4) game.play('moderator for doctor spares');
      game.expire();
    }
    expect(game.table.game.seats.filter(({ present }) => present).map(({ role }) => role)).toEqual(['doctor']);
  });
});

describe('H10: the vote', () => {
  test('a ballot for nobody stands like a seat, and a tie with it is never drawn', () => {
    const verdict = (...lines: string[]) =>
      possible(
        (seed) =>
          classic(SEVEN, { tie: 'RANDOM' }, seed)
            .skip(1)
            .end(...lines).all![0],
        10,
      );
    expect(verdict('boss votes doctor', 'doctor spares')).toEqual(['Verdict']);
    expect(verdict('boss votes doctor', 'mafioso votes doctor', 'doctor spares')).toEqual(['Verdict @doctor']);
    expect(verdict('boss votes doctor', 'doctor spares', 'doctor votes nobody')).toEqual(['Verdict @doctor']);
  });

  test('with majority, a leader needs more than half of the living, and the audit says why there is none', () => {
    const game = classic(SEVEN, { majority: true }).skip(1);
    expect(game.end('boss votes doctor', 'mafioso votes doctor', 'civilian votes doctor', 'doctor spares').all).toEqual(
      ['Verdict'],
    );
    expect(audit(game, 'T10').at(-1)).toBe(
      'The true count is doctor (Doctor): 3. 1 vote is for nobody. The leader lacks ballots from more than half of the living, so nobody is condemned.',
    );
  });

  test('a majority ends the day at once whatever endEarly is, but in a pause only when the game goes on', () => {
    const votes = ['boss', 'mafioso', 'civilian', 'civilian2'].map((name) => `${name} votes doctor`);
    const [timed, paused] = [1, 2].map(() =>
      classic(SEVEN, { majority: true, endEarly: false, daySeconds: 60 }).skip(1),
    ) as [Scenario, Scenario];
    timed.play(...votes);
    paused.play('moderator pause', ...votes);
    expect([index(timed), index(paused)]).toEqual([3, 2]);
    expect(paused.play('moderator resume').all).toEqual(['ClockChanged RESUMED', 'Verdict @doctor', 'Died @doctor']);
  });

  test('a quiet first night takes no orders, and says so', () => {
    const game = classic(SEVEN, { quietFirstNight: true });
    expect([game.moves('boss'), withheld(game, 'doctor')]).toEqual([[], [expect.stringMatching(/first night/i)]]);
    expect(game.skip(2).moves('doctor')).toEqual(['heal']);
  });
});

test('H11: a will is told to its seat alone until it dies, and a whisper to the two alone', () => {
  const game = classic(SEVEN, { wills: true, whispers: true });
  expect(game.play('doctor wills draft', 'doctor wills last', 'doctor wills last')).toEqual({
    doctor: ['WillChanged draft', 'WillChanged last'],
  });
  expect(game.end('boss kill doctor').all).toEqual(['Died @doctor last']);
  const whisper = 'Message WHISPER @boss boss @civilian psst';
  expect(game.play('boss says WHISPER psst civilian')).toEqual({
    all: ['Whispered @boss @civilian'],
    boss: [whisper],
    civilian: [whisper],
  });
  expect(['boss', 'doctor'].map((to) => game.refusal(`boss says WHISPER psst ${to}`))).toEqual(
    Array(2).fill('H11: You can whisper only to another living player.'),
  );
});

test('H12: each seat draws its own persona when it is taken, keeps it through a handover, and is unmasked at the end', () => {
  const game = noir(NOIR, { anonymous: true });
  const { table } = game;
  const names = () => table.snapshot('spectator').view.seats.map(({ name }) => name);
  const masks = names();
  expect([new Set(masks).size, masks.map((name) => name.toLowerCase())]).toEqual([
    8,
    table.game.seats.map(({ persona }) => persona),
  ]);
  table.send('moderator', { type: 'handSeat', seat: 1, account: 'heir', name: 'heir' });
  expect(names()).toEqual(masks);
  expect(game.newsOf(() => table.send('moderator', { type: 'endGame' })).all).toEqual([
    'SeatsChanged UNMASKED',
    'GameEnded ABANDONED',
  ]);
  expect(names()).toEqual(['heir', ...table.names.slice(1)]);
});

test("H6 H8 H9 H10: a game of 1.0.0 has none of the moderator's new powers, and no ballot for nobody", () => {
  const game = started('moderator ann ben cy di ed', { moderated: true, table: undefined }).skip(1);
  const lines = [
    'moderator mutes ann',
    'moderator SPARE ann',
    'moderator withdraws REMOVE ann',
    'moderator for ann ready',
    'ann says MODERATOR',
    'ann spares',
  ];
  const handed = refusalOf(() =>
    game.table.send('moderator', { type: 'handSeat', seat: 1, account: null, name: 'bot' }),
  );
  expect([...lines.map((line) => game.refusal(line)), handed].map((refusal) => refusal.split(':')[0])).toEqual([
    ...['H6', 'T15', 'H8', 'H9', 'T13', 'H10', 'T14'],
  ]);
});

test('H9 T16: once a former moderator is erased, no unsigned message shows whether it wrote it for a seat', () => {
  const game = noir(NOIR);
  game.play('boss call officer note=hello', 'joker deal officer note=psst');
  game.table.send('moderator', { type: 'handOffice', account: 'heir', name: 'heir' });
  game.table.send('heir', { type: 'advancePhase' });
  const chronicle = new Chronicle(
    (id) => (id === 'moderator' ? ERASED : id),
    () => game.table.ruleset,
  );
  for (const decision of game.table.decisions) chronicle.record(decision, () => 'seal');
  const messages = chronicle.noticesOf(game.table.seat('officer')).filter((notice) => notice.type === 'Message');
  expect(messages.map(({ body }) => body)).toEqual([ERASED, ERASED]);
});
