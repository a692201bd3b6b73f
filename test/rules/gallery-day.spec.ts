import { channelsOf, checkRoles, rulesetOf } from '#domain';
import { gameOf, heard } from '../definitions/kit.js';
import { refusalOf } from './kit.js';

const gallery = (names: string) => gameOf('gallery', names);
const removing = (...names: string[]) => names.map((name) => `moderator REMOVE ${name}`);

test('G1: the Gallery has 44 roles, and its hostile teams are the Mafia, the Cult and the lone killers', () => {
  const { roles, teams } = rulesetOf('gallery');
  const sizes = teams.map((team) => [team.code, team.hostile, roles.filter((role) => role.team === team).length]);
  expect(sizes).toEqual([
    ['town', false, 25],
    ['mafia', true, 10],
    ['cult', true, 2],
    ['killers', true, 2],
    ['loners', false, 5],
  ]);
});

test('G2: a list is refused for what it lacks, and for a hostile side that is too large', () => {
  const answer = (list: string, moderated = false) =>
    refusalOf(() => checkRoles(rulesetOf('gallery'), list.split(' '), moderated)).replace('BAD_USER_INPUT ', '');
  expect([
    answer('goon goon traitor cop cop cop', true),
    answer('serial-killer serial-killer serial-killer cop'),
    answer('goon executioner jester jester'),
    answer('goon miller cop cop'),
    answer('goon miller cop cop', true),
    answer('cult-leader cop cop cop cop'),
    answer('cult-leader cop cop cop cop cop'),
    answer('goon mayor mayor cop'),
    answer('jester cop cop cop'),
  ]).toEqual([
    'G2: The Mafia must be fewer than half of the seats.',
    'accepted',
    expect.stringMatching(
      /^G2: A list with the Executioner needs at least one of these roles: Villager, .* Governor\.$/,
    ),
    'G2: Without a moderator, the Miller needs the role Villager to hide among.',
    'accepted',
    'T3: Without a moderator, a list with so many of the Cult needs at least 6 seats.',
    'accepted',
    'G2: A list can hold only one Mayor.',
    expect.stringMatching(/^G2: A list needs at least one of these roles: Goon, .* Cultist\.$/),
  ]);
});

test('G3: each circle has its own briefing and its own chat', () => {
  const game = gallery('goon traitor cultist cultist2 mason mason2 villager');
  const briefings = Object.entries(game.deal()).map(([who, lines]) => [
    who,
    lines.filter((line) => /^RoleL/.test(line)),
  ]);
  expect(Object.fromEntries(briefings.filter(([, lines]) => lines!.length > 0))).toEqual({
    traitor: ['RoleLearned briefing @goon goon'],
    cultist: ['RoleLearned briefing @cultist2 cultist'],
    cultist2: ['RoleLearned briefing @cultist cultist'],
    mason: ['RoleLearned briefing @mason2 mason'],
    mason2: ['RoleLearned briefing @mason mason'],
  });
  expect(Object.keys(game.play('mason says TEAM'))).toEqual(['mason', 'mason2']);
  expect(game.refusal('traitor says MAFIA')).toMatch(/^T13/);
});

test('G23: two Silencers tell a seat once, and for one day it has its abilities but no voice', () => {
  const game = gameOf('gallery', 'silencer silencer2 mayor villager villager2', { whispers: true });
  const channels = () => channelsOf(game.table.ruleset, game.table.snapshot('mayor').knowledge!);
  expect(game.end('silencer silence mayor', 'silencer2 silence mayor')).toEqual({ mayor: ['Affected silence 2'] });
  expect([game.refusal('mayor votes silencer'), channels(), game.moves('mayor')]).toEqual([
    'G23: You have been silenced, and today cannot vote, claim or speak in public.',
    ['MODERATOR'],
    ['reveal'],
  ]);
  game.skip(2);
  expect([game.refusal('mayor votes silencer'), channels()]).toEqual(['accepted', ['PUBLIC', 'MODERATOR', 'WHISPER']]);
});

test("G23 H10: the Mayor's two votes count for nobody too", () => {
  const game = gallery('goon mayor villager villager2 villager3').skip(1);
  game.play('mayor reveal', 'goon votes villager', 'villager2 votes villager');
  game.table.send('mayor', { type: 'vote', target: null, nobody: true });
  expect(game.end()).toEqual({ all: ['Verdict'] });
});

test('G24: an execution brings its followers, and then the successions', () => {
  const game = gallery('goon cupid cop hunter deputy villager villager2 villager3');
  game.end('cupid match cop hunter');
  expect(heard(game.end('goon votes hunter', 'hunter aim villager'))).toEqual({
    all: ['Verdict @hunter', 'Died @cop', 'Died @hunter', 'Died @villager'],
    deputy: ['SelfChanged role=cop'],
  });
});

test('G25: a Jester that leads the vote is executed whatever else kills it, and a pardoned one is not', () => {
  const ending = (...lines: string[]) => {
    const game = gallery('goon jester governor villager villager2').skip(1);
    return game.end('villager votes jester', ...removing('jester', 'goon'), ...lines).all!.at(-1);
  };
  expect([ending(), ending('governor pardon jester')]).toEqual([
    'GameEnded WON @jester @governor @villager @villager2',
    'GameEnded WON @governor @villager @villager2',
  ]);
});

test('G25: an Executioner wins only if it began the day of the execution alive', () => {
  const ending = (night: string[], day: string[]) => {
    const game = gallery('goon executioner villager survivor survivor2');
    game.end(...night);
    return game.end('goon votes villager', ...removing('goon'), ...day).all!.at(-1);
  };
  expect([ending([], removing('executioner')), ending(removing('executioner'), [])]).toEqual([
    'GameEnded WON @executioner @villager @survivor @survivor2',
    'GameEnded WON @villager @survivor @survivor2',
  ]);
});

test('G25: an Amnesiac who becomes a Serial Killer wins without the first, and with the Witch', () => {
  const game = gallery('serial-killer goon amnesiac witch villager');
  game.round(...removing('serial-killer'));
  expect(game.end('amnesiac remember serial-killer', ...removing('goon', 'villager')).all!.at(-1)).toBe(
    'GameEnded WON @amnesiac @witch',
  );
});

test('G25: a line that leaves no winner is a draw', () => {
  expect(
    gallery('goon witch amnesiac jester')
      .end(...removing('goon'))
      .all!.at(-1),
  ).toBe('GameEnded DRAW');
});
