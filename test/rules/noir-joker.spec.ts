import { besides, DIED, HEALED, noir, type Scenario, TWO_GUISES, whereabouts, WOUNDED } from './kit.js';

const TABLE = 'joker boss agent officer detective policeman vigilante';
const TRUTH = `as=${TABLE.replaceAll(' ', ',')}`;

/** A game in which the Joker has dealt to each of `deals`, a night each. */
function dealt(...deals: string[]) {
  const game = noir(TABLE, TWO_GUISES);
  for (const targets of deals) game.round(`joker deal ${targets}`);
  return game;
}

const hands = ({ table }: Scenario) => table.names.map((name) => table.snapshot(name).view.self!.cards).join(' ');

describe('the cards', () => {
  test("N55: the Joker's execution takes every card, the dead's too", () => {
    const game = dealt();
    game.end('joker deal boss officer', 'moderator REMOVE officer');
    expect(game.end('boss votes joker')).toEqual({
      all: ['Verdict @joker', 'Died @joker'],
      joker: ['SelfChanged health=0 cards=0'],
      boss: ['SelfChanged cards=0'],
      officer: ['SelfChanged cards=0'],
    });
  });

  test("N55 N56: a dying Joker's note arrives, and nobody hears of the cards that vanish with it", () => {
    expect(dealt().end('joker deal officer boss note=farewell', 'moderator REMOVE joker')).toEqual({
      all: ['Died @joker'],
      joker: ['SelfChanged health=0 cards=0'],
      officer: ['Message JOKER farewell'],
    });
  });

  test('N56: a deal reaches the dead and the Joker itself, and only two seats from confinement', () => {
    const game = dealt();
    game.round('moderator REMOVE officer');
    expect(besides('joker', game.round('joker deal officer joker boss note=hello', 'policeman arrest joker'))).toEqual({
      all: ['Moved @joker PRISON'],
      boss: ['SelfChanged cards=1'],
      officer: ['SelfChanged cards=1', 'Message JOKER hello'],
    });
    expect(hands(game)).toBe('2 1 0 1 0 0 0');
    expect(game.refusal('joker deal boss agent officer')).toBe('N56: Deal names 1 to 2 seats, not 3.');
  });

  test('N57: one card a night, by night, for those who hold one; a retracted play costs nothing', () => {
    const game = dealt('boss officer', 'boss');
    expect(game.refusal('agent whist')).toBe('T8: This seat cannot use Whist now.');
    game.end('boss whist', 'boss widow', 'officer fold', 'officer retracts fold');
    expect(hands(game)).toBe('1 1 0 1 0 0 0');
    expect(game.refusal('boss whist')).toBe('N61: Whist is for the night.');
  });

  test('N58: two seats that pass to each other hear nothing of it', () => {
    const game = dealt('boss officer');
    expect(game.refusal('boss pass boss')).toBe('N58: Pass cannot name seat 2.');
    expect(besides('joker', game.end('boss pass officer', 'officer pass boss'))).toEqual({});
  });

  test('N59: the bank lends the Law abilities that cannot deal damage', () => {
    const game = dealt();
    game.round('moderator REMOVE officer');
    expect(
      game
        .moves('joker')
        .filter((move) => move.startsWith('bank'))
        .join(' ')
        .replaceAll('bank:', ''),
    ).toBe('compare autopsy patrol clues arrest guard investigate');
  });

  test('N60 N67: a bluff fools the Croupier, and covers a disguise', () => {
    const news = dealt('agent').end('agent bluff as=maniac', 'agent disguise as=officer');
    expect(news.joker).toEqual(['CardsCounted croupier 1,0,0,0,0,0,0', 'RoleLearned croupier @agent maniac']);
  });

  test('N61: whist takes off two votes, so two ballots make no leader, and three tie with one', () => {
    const verdict = (...ballots: string[]) => {
      const game = dealt('boss');
      game.end('boss whist');
      return game.end('officer votes boss', 'detective votes boss', ...ballots).all;
    };
    expect(verdict()).toEqual(['Verdict']);
    expect(verdict('policeman votes boss', 'boss votes officer')).toEqual(['Verdict']);
    expect(verdict('policeman votes boss')).toEqual(['Verdict @boss', 'Moved @boss PRISON']);
  });

  test('N61 N53 N62: with propaganda the sentence is for life and the plan is gained; only a misere ends it', () => {
    const game = noir(`${TABLE} genius`);
    game.end('joker whist', 'joker deal joker', 'genius propaganda joker');
    expect(game.end('boss votes joker', 'agent votes joker', 'officer votes joker').genius).toEqual([
      'SelfChanged plans=2',
    ]);
    game.play('moderator REMOVE genius');
    expect(whereabouts(game, 'joker', 7)).toBe(Array(7).fill('PRISON').join(' '));
    expect(game.end('joker misere').all).toEqual(['Moved @joker FREE']);
  });

  test("N62: misere lifts neither tonight's confinement nor tonight's sentence", () => {
    const game = dealt();
    game.round('joker deal boss', 'policeman arrest boss');
    game.play('boss misere');
    expect(game.refusal('boss sawn-off')).toBe('N23: Sawn-off Under the Table cannot be used from Hospital or Prison.');
    game.end('agent police-ties:arrest boss');
    expect(whereabouts(game, 'boss', 3)).toBe('PRISON PRISON FREE');
  });

  test('N62 N10: the night of a misere still counts towards healing, and no later one does', () => {
    const playedIn = (night: number) => {
      const game = dealt();
      game.round('joker deal officer', 'boss pistol officer');
      game.skip(2 * (night - 2)).round('officer misere');
      return game.skip(6).table.snapshot('officer').view.self!.health;
    };
    expect([playedIn(2), playedIn(3)]).toEqual([1, 2]);
  });

  test('N62 N13 N51: a bribe lies dormant under a misere, and wakes when poison ends it', () => {
    const game = noir(`${TABLE} genius`, { hospitalNights: 1 });
    expect(game.end('joker misere', 'genius bribe-hospital joker').all).toBeUndefined();
    expect(game.end('moderator POISON joker')).toEqual({ all: ['Verdict', 'Moved @joker HOSPITAL'], joker: WOUNDED });
    const { all, joker } = game.end();
    expect([all, joker![0]]).toEqual([undefined, HEALED[0]]);
  });

  test('N63 T8: a widow cannot be retracted or replaced while an order depends on it', () => {
    const game = dealt();
    game.round('joker deal vigilante', 'boss pistol vigilante');
    game.play('vigilante widow', 'vigilante investigate boss boss');
    expect(['vigilante retracts widow', 'vigilante whist'].map((line) => game.refusal(line))).toEqual([
      'T8: The Legwork order depends on it: retract that first.',
      'N61: Whist would make the Legwork order illegal.',
    ]);
    game.play('vigilante investigate boss');
    expect(game.refusal('vigilante retracts widow')).toBe('accepted');
  });

  test('N63: a widow gives full results, and leaves the seat where it is for everybody else', () => {
    const game = noir('joker killer criminalist officer detective policeman vigilante');
    game.round('joker deal criminalist', 'policeman arrest criminalist', 'moderator REMOVE detective');
    expect(
      game.end('criminalist widow', 'criminalist autopsy detective', 'killer finish-off criminalist').criminalist,
    ).toEqual(['SelfChanged health=1 cards=0', 'RoleLearned autopsy @detective detective']);
  });

  test('N64 N66: a fold keeps what comes tonight, and so escapes a bust', () => {
    const game = dealt('boss officer', 'boss', 'boss');
    expect(game.end('boss fold', 'joker deal boss', 'officer pass boss', 'joker bust').all).toBeUndefined();
    expect(hands(game)).toBe('1 2 0 0 0 0 0');
  });
});

describe('the Joker', () => {
  test('N65: hit doubles what was held at nightfall, by the living who played nothing', () => {
    const game = dealt('boss agent officer');
    game.round('joker deal boss detective', 'moderator REMOVE officer');
    expect(game.end('joker hit', 'joker deal boss', 'agent pass policeman', 'moderator REMOVE detective').all).toEqual([
      'Died @detective',
    ]);
    expect(hands(game)).toBe('2 5 0 1 2 1 0');
  });

  test('N66: a bust counts after plays, shows the apparent role, and spares Neutrals and the dead', () => {
    const game = dealt('boss officer joker', 'boss officer joker');
    const news = game.round('joker deal boss officer', 'joker bust', 'boss whist', 'agent frame officer');
    expect([news.all, news.officer, news.joker!.filter((line) => line.includes('bust'))]).toEqual([
      ['Died @officer'],
      ['SelfChanged health=0 cards=3'],
      ['RoleLearned bust @officer agent'],
    ]);
    expect(game.end('joker bust').joker!.filter((line) => line.includes('bust'))).toEqual([]);
  });

  test('N66: a card comes back too late to bust its passer, and comes back to a passer who busts', () => {
    const game = dealt('boss officer agent', 'boss officer agent');
    const news = game.end(
      'joker deal agent officer',
      'joker bust',
      'agent pass boss',
      'officer pass boss',
      'joker pass officer',
    );
    expect([news.all, hands(game)]).toEqual([['Died @boss', 'Died @officer'], '1 4 3 4 0 0 0']);
  });

  test("N67: the Croupier reads the morning's hands, with a notice for each line that applies to another seat", () => {
    const game = dealt('boss officer detective', 'boss officer joker');
    const news = game.end(
      'joker deal boss officer',
      'joker whist',
      'boss pass agent',
      'officer bank:guard boss',
      'moderator REMOVE detective',
    );
    expect(news.joker).toEqual([
      'SelfChanged cards=1',
      'CardsCounted croupier 1,2,1,2,1,0,0',
      'GuisesLearned croupier @boss boss,joker',
      expect.stringMatching(/^GuisesLearned croupier @boss (boss|joker)$/),
      'GuisesLearned croupier @officer joker,officer',
      'GuisesLearned croupier @detective detective,joker',
      'RoleLearned croupier @officer officer',
    ]);
  });

  test('N68: a wrong all-in names every other seat, the dead too, and no guard saves the Joker', () => {
    const game = dealt();
    game.round('moderator REMOVE officer');
    const names = TABLE.split(' ').slice(1);
    expect(game.end(`joker all-in as=genius,${names}`, 'policeman guard joker')).toEqual({
      all: ['Died @joker'],
      joker: ['SelfChanged health=0 cards=0 fatalGuess=all-in'],
      ...Object.fromEntries(names.map((name) => [name, [`Named ${name}`]])),
    });
  });

  test('N68: a Joker who dies of something else is not told that it guessed wrong', () => {
    expect(dealt().end(`joker all-in ${TRUTH}`, 'moderator REMOVE joker').joker).toEqual([
      'SelfChanged health=0 cards=0',
    ]);
  });

  test('N68 N72: a right all-in sees through disguises, and beats the Law to its victory', () => {
    const removals = ['joker', 'boss', 'agent'].map((name) => `moderator REMOVE ${name}`);
    expect(besides('joker', dealt().end(`joker all-in ${TRUTH}`, 'agent disguise as=officer', ...removals))).toEqual({
      all: ['Died @joker', 'Died @boss', 'Died @agent', 'GameEnded WON @joker'],
      boss: DIED,
      agent: DIED,
    });
  });

  test('N68: it needs a role for every seat, and is barred in Prison by day and night, widow or not', () => {
    const game = dealt();
    expect(game.refusal('joker all-in as=joker,boss')).toBe('N68: All-in names 7 roles, not 2.');
    game.end('policeman arrest joker');
    expect(game.moves('joker')).toEqual([]);
    game.skip(1).play('joker widow', 'joker hit');
    expect(game.refusal(`joker all-in ${TRUTH}`)).toBe('N68: All-in cannot be used now.');
  });
});
