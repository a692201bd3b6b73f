// What the format can say, and no built-in ruleset uses.
import { possible } from '../rules/kit.js';
import { deaths, gameOf, heard, rulesFrom } from './kit.js';

const house = rulesFrom(`
extends: gallery
teams:
  yakuza: { faction: MAFIA, wins: at-half }
circles:
  clan: { chat: MAFIA, abilities: kill }
roles:
  poisoner: { team: killers, repeats: true, abilities: poison }
  herbalist: { team: town, abilities: antidote }
  sniper: { team: town, abilities: snipe }
  marshal: { team: town, abilities: cover }
  yakuza: { team: yakuza, circle: clan, repeats: true }
  shaman: { team: town, abilities: raise }
  gunsmith: { team: town, abilities: arm }
  mimic: { team: town, abilities: copy }
  drunk: { team: town, abilities: swing }
  tanner: { team: loners, wins: { how: alone, if: { executed: true } } }
  oracle: { team: town, description: The moderator answers one question a night., abilities: ask }
  gossip: { team: town, repeats: true, abilities: slander }
abilities:
  poison:
    targets: 1
    do: [{ mark: target, phases: 2 }, { tell: target }]
    whileMarked: { kill: target, when: expires }
  antidote: { targets: 1, do: { unmark: target, of: poison } }
  snipe: { time: day, targets: 1, do: { attack: target } }
  cover: { time: day, targets: 1, do: { protect: target } }
  raise: { uses: 1, targets: { state: dead }, do: { revive: target } }
  arm: { targets: 1, do: { grant: target, ability: stab } }
  copy: { targets: 1, do: { grant: self, abilitiesOf: target, uses: 2 } }
  swing: { targets: 1, do: { attack: target, chance: 25 } }
  ask: { targets: 1, text: required }
  slander: { targets: 1, do: { expose: target } }
`);

const table = (names: string, seed?: string) => gameOf(house, `${names} villager villager2 villager3`, {}, seed);

test('a poison kills two phases later, though its poisoner is dead, unless it is cured in time', () => {
  const poisoned = () => {
    const game = table('poisoner goon herbalist');
    expect(heard(game.round('poisoner poison villager', 'goon kill poisoner'))).toEqual({
      ...deaths('poisoner'),
      villager: ['Affected poison'],
    });
    return game;
  };
  expect([heard(poisoned().end()), poisoned().end('herbalist antidote villager')]).toEqual([deaths('villager'), {}]);
});

test("two holders' marks do not overwrite each other", () => {
  const game = table('poisoner poisoner2');
  game.round('poisoner poison villager');
  expect(game.end('poisoner2 poison villager').all).toEqual(['Died @villager']);
});

test('an attack and a protection work by day', () => {
  const day = (...lines: string[]) =>
    table('goon sniper marshal')
      .skip(1)
      .end('sniper snipe villager', ...lines).all;
  expect([day(), day('marshal cover villager')]).toEqual([['Verdict', 'Died @villager'], ['Verdict']]);
});

test('two rival Mafias have a chat and a kill each, and neither wins while the other lives', () => {
  const game = table('goon goon2 yakuza yakuza2');
  expect(Object.keys(game.play('yakuza says MAFIA'))).toEqual(['yakuza', 'yakuza2']);
  const kills = ['goon kill villager', 'goon2 kill yakuza', 'yakuza kill villager2', 'yakuza2 kill goon'];
  expect(heard(game.round(...kills, 'moderator REMOVE villager3'))).toEqual(
    deaths('villager', 'villager2', 'villager3'),
  );
  expect(game.end('moderator REMOVE goon', 'moderator REMOVE goon2').all!.at(-1)).toBe(
    'GameEnded WON @yakuza @yakuza2',
  );
});

test('the dead come back, and play on', () => {
  const game = table('goon shaman cop');
  game.round('goon kill cop');
  expect(heard(game.round('shaman raise cop'))).toEqual({ all: ['Revived @cop'], cop: ['SelfChanged health=1'] });
  expect(game.end('cop check goon')).toEqual({ cop: ['Answered check @goon true'] });
});

test('a granted ability has its own slot and its own uses', () => {
  const game = table('goon gunsmith cop');
  expect(game.round('gunsmith arm cop')).toEqual({ cop: ['Affected arm stab 1'] });
  expect(heard(game.round('cop stab villager', 'cop check goon'))).toEqual({
    ...deaths('villager'),
    cop: ['Answered check @goon true'],
  });
  expect(game.moves('cop')).toEqual(['check']);
});

test('an ability is copied from a seat', () => {
  const game = table('goon mimic seer');
  expect(game.round('mimic copy seer')).toEqual({ mimic: ['Affected copy divine 2'] });
  expect([game.move('mimic', 'divine')!.usesLeft, game.end('mimic divine goon')]).toEqual([
    2,
    { mimic: ['RoleLearned divine @goon goon'] },
  ]);
});

test('an effect with a chance is one recorded draw', () => {
  const swing = (seed: string) => {
    const game = table('goon drunk', seed);
    const died = game.end('drunk swing villager').all !== undefined;
    const [drawn] = game.table.decisions.at(-1)!.events.filter((event) => event.type === 'Drawn');
    return `${drawn!.picks} of ${drawn!.candidates.length}: ${died}`;
  };
  expect(possible(swing, 20)).toEqual(['1 of 4: true', '2 of 4: false', '3 of 4: false', '4 of 4: false']);
});

test('a chance that is taken for each of several seats is drawn afresh for each', () => {
  const rules = rulesFrom(`
    extends: gallery
    roles: { gambler: { team: town, abilities: bet } }
    abilities: { bet: { passive: { for: { role: villager }, then: { tell: self, chance: 50 } } } }`);
  const wins = (seed: string) => gameOf(rules, 'goon gambler villager villager2', {}, seed).end().gambler?.length ?? 0;
  expect(possible((seed) => String(wins(seed)), 20)).toEqual(['0', '1', '2']);
});

test('a role can win alone, and that ends the game', () => {
  expect(table('goon tanner survivor').skip(1).end('goon votes tanner').all!.at(-1)).toBe('GameEnded WON @tanner');
});

test('an ability with no effect takes orders, for a moderator to resolve', () => {
  const game = table('goon oracle');
  expect([game.refusal('oracle ask goon'), game.end('oracle ask goon note=Who?')]).toEqual([
    'ask: Ask needs a text.',
    {},
  ]);
});

test('T16: the order of public effects does not tell whose they were', () => {
  const { all } = table('goon gossip gossip2').end('gossip slander villager2', 'gossip2 slander villager');
  expect(all).toEqual(['Exposed @villager slander', 'Exposed @villager2 slander']);
});

test('a phase that would be too large to store is cut short, says so, and ends', () => {
  const codes = Array.from({ length: 7 }, (_, i) => `noise-${i}`);
  const abilities = Object.fromEntries(codes.map((code) => [code, { passive: { tell: 'everyone', chance: 99 } }]));
  const roles = { crier: { team: 'town', repeats: true, abilities: codes } };
  const criers = Array.from({ length: 23 }, (_, i) => `crier${i}`).join(' ');
  const { table } = gameOf(rulesFrom(JSON.stringify({ extends: 'classic', roles, abilities })), `boss ${criers}`);
  const { events } = table.send('moderator', { type: 'advancePhase' });
  expect(events.slice(-2).map(({ type }) => type)).toEqual(['EffectsCut', 'PhaseBegan']);
  expect(JSON.stringify(events).length).toBeLessThan(200_000);
});

test('T12: a phase whose very orders are too large to store ends the game in a draw', () => {
  const codes = (kind: string) => Array.from({ length: 24 }, (_, i) => `${kind}-${i}-`.padEnd(40, 'x'));
  const [guesses, guessers] = [codes('guess'), codes('guesser')];
  const abilities = Object.fromEntries(guesses.map((code) => [code, { targets: 23, roles: { per: 'TARGET' } }]));
  const roles = Object.fromEntries(guessers.map((code) => [code, { team: 'town', abilities: guesses }]));
  const seats = guessers.slice(1);
  const { table } = gameOf(
    rulesFrom(JSON.stringify({ extends: 'classic', roles, abilities })),
    `boss ${seats.join(' ')}`,
  );
  for (const { account, number } of table.game.seats.slice(1)) {
    const targets = table.game.seats.map((seat) => seat.number).filter((seat) => seat !== number);
    for (const ability of guesses)
      table.send(account!, { type: 'act', ability, via: null, targets, roles: seats, text: null, untracked: [] });
  }
  const { events } = table.send('moderator', { type: 'advancePhase' });
  expect([events.map(({ type }) => type), table.game.ending?.outcome]).toEqual([
    ['EffectsCut', 'GameEnded'],
    'TIMEOUT',
  ]);
});

test('T12: a game whose effects have grown too many is a draw', () => {
  const criers = Array.from({ length: 23 }, (_, i) => `crier${i}`).join(' ');
  const roles = { crier: { team: 'town', repeats: true, abilities: 'noise' } };
  const abilities = { noise: { passive: { tell: 'everyone', chance: 99 } } };
  const { table } = gameOf(rulesFrom(JSON.stringify({ extends: 'classic', roles, abilities })), `boss ${criers}`);
  while (!table.game.ending) table.next();
  const events = table.decisions.flatMap((decision) => decision.events);
  expect([table.game.ending.outcome, Math.floor(events.length / 2000)]).toEqual(['TIMEOUT', 5]);
  expect(table.game.phase.index).toBeLessThan(40);
});
