import { deaths, gameOf, heard } from '../definitions/kit.js';

const gallery = (names: string) => gameOf('gallery', `${names} villager villager2 villager3 villager4 villager5`);
const night = (names: string, ...lines: string[]) => heard(gallery(names).end(...lines));

test('G4: a seat has one order, and each limit holds whatever came of the order', () => {
  const game = gallery('blocker medic gunslinger cult-leader cupid');
  expect([game.moves('gunslinger'), game.moves('cupid')]).toEqual([[], ['match']]);
  expect(game.play('blocker kill villager', 'blocker block medic').blocker).toEqual([
    'OrdersChanged kill @villager',
    'OrdersChanged block @medic',
  ]);
  game.round('medic heal villager', 'cult-leader recruit blocker');
  expect(['gunslinger', 'cupid', 'cult-leader'].map((name) => game.moves(name))).toEqual([['shoot'], [], []]);
  expect(game.options('medic', 'heal')).toBe(
    'blocker gunslinger cult-leader cupid villager2 villager3 villager4 villager5',
  );
  expect(game.skip(2).moves('cult-leader')).toEqual(['recruit']);
});

test('G5: a stopped order visits nobody, and only an investigator hears that it was stopped', () => {
  const lines = ['escort distract cop', 'escort2 distract medic', 'cop check goon', 'medic heal goon'];
  expect(night('goon escort escort2 cop medic watcher', ...lines, 'watcher watch goon')).toEqual({
    cop: ['Blocked'],
    watcher: ['SuspectsLearned watch @goon'],
  });
});

test("G6: the Godfather's kill stands, or else the lowest seat's, and no other stands in for it", () => {
  const kills = ['goon kill villager', 'goon2 kill villager2'];
  expect(night('goon goon2 godfather', ...kills, 'godfather kill villager3')).toEqual(deaths('villager3'));
  expect(night('goon2 goon godfather', ...kills)).toEqual(deaths('villager2'));
  expect(night('goon goon2 escort', ...kills, 'escort distract goon')).toEqual({});
  expect(night('goon goon2', ...kills, 'moderator BLOCK goon')).toEqual({});
});

test('G7: an order that names the Commuter is stopped, and is no visit even before its turn', () => {
  const lines = ['commuter commute', 'cult-leader recruit commuter', 'tracker track cult-leader'];
  expect(night('cult-leader commuter tracker', ...lines)).toEqual({
    'cult-leader': ['Blocked'],
    tracker: ['SuspectsLearned track @cult-leader'],
  });
});

test('G7 G9: an order that is turned on the Commuter is stopped with the control that turned it', () => {
  const lines = ['commuter commute', 'witch control goon commuter', 'goon kill villager'];
  expect(night('goon commuter witch', ...lines)).toEqual(deaths('villager'));
});

test('G8 G9: a swap comes first, so it moves the targets of a control too', () => {
  const lines = ['driver swap villager2 villager3', 'witch control goon villager2', 'goon kill villager'];
  expect(night('goon driver witch', ...lines)).toEqual(deaths('villager3'));
});

test('G8 G22: a swap can turn a track on the Tracker, whose own order then visits nobody', () => {
  expect(night('goon driver tracker', 'driver swap goon tracker', 'tracker track goon')).toEqual({
    tracker: ['SuspectsLearned track @tracker'],
  });
});

test('G9: a control turns a block, and leaves an aim alone', () => {
  const lines = ['witch control escort goon', 'escort distract villager', 'goon kill villager'];
  expect(night('goon witch escort', ...lines)).toEqual({});
  const aimed = ['witch control hunter villager2', 'hunter aim villager', 'goon kill hunter'];
  expect(night('goon witch hunter', ...aimed)).toEqual(deaths('hunter', 'villager'));
});

test('G10: blocks do not stop each other, and a blocked Jailer still protects', () => {
  const lines = ['blocker block jailer', 'jailer jail villager', 'goon kill villager'];
  expect(night('goon blocker jailer', ...lines)).toEqual({});
});

test('G11 G13: a dousing outlasts its Arsonist, and burns for the Amnesiac who takes over', () => {
  const game = gallery('goon arsonist amnesiac');
  game.round('arsonist douse villager', 'goon kill arsonist');
  game.round('amnesiac remember arsonist');
  expect(heard(game.end('amnesiac ignite'))).toEqual(deaths('villager'));
});

test("G12: the Bodyguard takes the Veteran's attack on its charge, and the Bomb behind it does not go off", () => {
  const lines = ['veteran alert', 'cop check veteran', 'bodyguard guard cop'];
  expect(night('goon veteran cop bodyguard', ...lines)).toEqual({
    ...deaths('bodyguard'),
    cop: ['Answered check @veteran false'],
  });
  expect(night('goon bomb bodyguard', 'goon kill bomb', 'bodyguard guard bomb')).toEqual(deaths('bodyguard'));
});

test('G13: a Veteran shoots the Ninja, and the Driver, who came before any block', () => {
  const lines = ['veteran alert', 'ninja kill villager', 'driver swap veteran villager'];
  expect(night('ninja goon veteran driver', ...lines)).toEqual(deaths('ninja', 'driver'));
});

test('G14: the Bulletproof is spent by a night of attacks that nothing else stopped', () => {
  const game = gallery('goon serial-killer bulletproof jailer');
  const attacks = ['goon kill bulletproof', 'serial-killer stab bulletproof'];
  expect([game.round(...attacks, 'jailer jail bulletproof'), game.round(...attacks)]).toEqual([{}, {}]);
  expect(heard(game.end('goon kill bulletproof'))).toEqual(deaths('bulletproof'));
});

test('G15: deaths follow one another until no more do, and are told in seat order', () => {
  const game = gallery('goon goon2 cupid hunter2 hunter bomb');
  const lines = ['cupid match goon hunter', 'goon kill bomb', 'hunter aim hunter2', 'hunter2 aim villager'];
  expect(game.end(...lines).all).toEqual(deaths('goon', 'hunter2', 'hunter', 'bomb', 'villager').all);
});

test('G15 H8: a seat that the moderator spares takes nobody with it', () => {
  const lines = ['goon kill hunter', 'hunter aim villager', 'moderator SPARE hunter'];
  expect(night('goon hunter', ...lines)).toEqual({});
});

test('G16 H11: a cleaned death, of whatever cause, shows neither role nor will', () => {
  const game = gameOf('gallery', 'janitor goon cop medic villager villager2 villager3', {
    revealRolesOnDeath: true,
    wills: true,
  });
  for (const name of ['cop', 'medic']) game.table.send(name, { type: 'writeWill', text: `${name}-will` });
  expect(heard(game.end('janitor clean cop', 'moderator REMOVE cop', 'goon kill medic'))).toEqual({
    all: ['Died @cop', 'Died @medic medic medic-will'],
    janitor: ['RoleLearned clean @cop cop'],
  });
});

test("G17 G18: a recruit keeps tonight's result, and changes only once, so a Deputy does not also succeed", () => {
  const lines = ['cult-leader recruit deputy', 'goon kill cop', 'cop check deputy'];
  expect(night('goon cult-leader deputy cop', ...lines)).toEqual({
    ...deaths('cop'),
    cop: ['Answered check @deputy false'],
    'cult-leader': ['Answered recruit @deputy true', 'RoleLearned briefing @deputy cultist'],
    deputy: ['SelfChanged role=cultist', 'RoleLearned briefing @cult-leader cult-leader'],
  });
});

test('G18 G19: the Traitor succeeds before an Amnesiac joins, and the two then meet', () => {
  const game = gallery('goon framer traitor amnesiac');
  game.round('moderator REMOVE framer');
  expect(heard(game.end('moderator REMOVE goon', 'amnesiac remember framer'))).toEqual({
    ...deaths('goon'),
    traitor: ['SelfChanged role=goon', 'RoleLearned briefing @amnesiac framer'],
    amnesiac: ['SelfChanged role=framer', 'RoleLearned briefing @traitor goon'],
  });
});

test('G19: an Amnesiac starts afresh with the uses, and takes a Miller for a Villager', () => {
  const game = gallery('goon veteran amnesiac miller');
  game.round('veteran alert', 'moderator REMOVE veteran', 'moderator REMOVE miller');
  game.round('amnesiac remember veteran');
  expect(game.move('amnesiac', 'alert')!.usesLeft).toBe(2);

  const other = gallery('goon miller amnesiac cop');
  other.round('goon kill miller');
  expect(heard(other.round('amnesiac remember miller'))).toEqual({ amnesiac: ['SelfChanged role=villager'] });
  expect(other.end('cop check amnesiac')).toEqual({ cop: ['Answered check @amnesiac true'] });
});

test('G20 G21: checks see the role that the night began with, and a frame covers any other disguise', () => {
  const lines = ['cult-leader recruit villager', 'seer divine villager', 'framer frame traitor', 'cop check traitor'];
  const { seer, cop, consigliere } = night(
    'framer consigliere traitor cult-leader seer cop',
    ...lines,
    'consigliere research villager',
  );
  expect([seer, cop, consigliere]).toEqual([
    ['RoleLearned divine @villager villager'],
    ['Answered check @traitor true'],
    ['RoleLearned research @villager villager'],
  ]);
});

test('G22: a dropped kill and a Ninja are unseen, and a visit to the dead is seen', () => {
  const game = gallery('ninja goon coroner tracker watcher listener');
  game.round('moderator REMOVE villager4');
  const lines = ['ninja kill villager', 'goon kill villager', 'coroner examine villager4'];
  expect(heard(game.end(...lines, 'tracker track coroner', 'watcher watch villager', 'listener sense goon'))).toEqual({
    ...deaths('villager'),
    coroner: ['RoleLearned examine @villager4 villager'],
    tracker: ['SuspectsLearned track @coroner @villager4'],
    watcher: ['SuspectsLearned watch @villager'],
    listener: ['Answered sense @goon false'],
  });
});
