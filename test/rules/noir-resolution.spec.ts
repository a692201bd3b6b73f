import { besides, DIED, noir, WOUNDED } from './kit.js';

const PLAIN = 'boss killer agent officer criminalist detective policeman vigilante';

test('N70: a night tells deaths, moves and exposure in that order, whatever the order of resolution', () => {
  const game = noir(`${PLAIN} officer2`);
  expect(
    game.end(
      'killer tommy-gun policeman',
      'policeman arrest killer',
      'officer revolver boss',
      'moderator REMOVE officer',
    ),
  ).toEqual({
    all: [
      'Died @officer',
      'Died @policeman',
      'Moved @boss HOSPITAL',
      'Moved @killer PRISON',
      'Exposed @killer tommy-gun',
    ],
    boss: WOUNDED,
    officer: DIED,
    policeman: DIED,
  });
});

test('N71: a day brings the verdict, a lost all-in, poison and a removal together', () => {
  const game = noir('boss joker officer officer2 detective policeman vigilante').skip(1);
  const news = game.end(
    'boss votes detective',
    `joker all-in as=${Array(7).fill('boss')}`,
    'moderator POISON boss',
    'moderator REMOVE officer',
  );
  expect(news.all).toEqual([
    'Verdict @detective',
    'Died @joker',
    'Died @officer',
    'Died @detective',
    'Moved @boss HOSPITAL',
  ]);
  expect(news.detective).toEqual([...DIED, 'Named boss']);
});

describe('victory', () => {
  test.each([
    ['the Maniac is among five', 'boss joker', undefined],
    ['the Maniac is among four', 'boss joker officer', 'WON @maniac'],
    ['nobody is alive', 'boss killer maniac joker officer detective policeman', 'DRAW'],
    ['no evil is left', 'boss killer maniac joker officer', 'WON @officer @detective @policeman'],
    ['the Mafia are two of five', 'maniac joker', undefined],
    ['the Mafia are half', 'boss maniac joker officer detective', 'WON @boss @killer'],
    ['the Mafia face a Neutral', 'maniac officer detective policeman', undefined],
    ['a Neutral is alone', 'boss killer maniac officer detective policeman', 'WON @joker'],
  ])('N72: when %s', (_, dead, ending) => {
    const game = noir('boss killer maniac joker officer detective policeman');
    const { all } = game.end(...dead.split(' ').map((name) => `moderator REMOVE ${name}`));
    expect(all!.find((line) => line.startsWith('GameEnded'))).toBe(ending && `GameEnded ${ending}`);
  });

  test('N72 T12: the three Neutrals can win together, and on the last day', () => {
    const game = noir('boss maniac genius joker officer', { maxNights: 5 }).skip(9);
    const news = game.end('boss votes joker', 'joker all-in as=boss,maniac,genius,joker,officer');
    expect(besides('joker', news)).toEqual({
      all: ['Verdict @joker', 'Died @joker', 'GameEnded WON @maniac @genius @joker'],
    });
  });
});

test('T16: the order of private news does not tell whether a threat came from a lower or a higher seat', () => {
  const told = (officer: string) =>
    noir('officer boss officer2 detective policeman').end(`${officer} threat boss`, 'boss brain-trust:compare 4 5');
  const news = { boss: ['Compared @detective @policeman true', 'Threatened'] };
  expect([told('officer'), told('officer2')]).toEqual([news, news]);
});
