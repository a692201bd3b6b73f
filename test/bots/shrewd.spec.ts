import { newShrewdBot, PLAYBOOKS, Schedule } from '#bots';
import { grantFor, isRunning, roleOf, rulesetOf } from '#domain';
import { Dice } from '../kit/dice.js';
import { randomGame } from '../kit/random-games.js';
import { issuerOf } from '../kit/random-choices.js';
import { Table } from '../kit/table.js';
import { ballot, claim, claims, orders, play } from './kit.js';

describe('in Classic', () => {
  const TOWN = [
    'civilian',
    'civilian2',
    'civilian3',
    'civilian4',
    'doctor',
    'commissioner',
    'boss',
    'mafioso',
    'priest',
  ];

  function afterCheck(target: string) {
    const table = Table.dealt('classic', TOWN);
    table.act('commissioner', 'check', [target]);
    table.next();
    return table;
  }

  test('the Commissioner comes out with what it found, the Town follows, and the Doctor guards it', () => {
    const table = afterCheck('mafioso');
    expect(claims(table, 'commissioner')).toEqual(['commissioner is commissioner', 'mafioso is MAFIA']);
    play(table, 'commissioner');
    expect(ballot(table, 'civilian')).toBe('mafioso');
    table.next();
    expect(orders(table, 'doctor')).toEqual(['heal commissioner']);
  });

  test('it follows a vote against a seat that it knows nothing of, and resists one against a seat that it cleared', () => {
    const table = afterCheck('civilian3');
    for (const name of ['boss', 'mafioso', 'civilian']) table.vote(name, 'civilian3');
    expect(ballot(table, 'civilian2')).toBe('civilian3');
    expect(ballot(table, 'commissioner')).not.toBe('civilian3');
  });

  test('a claim that it knows to be false turns it against the speaker, however often it is repeated', () => {
    const table = afterCheck('civilian3');
    table.send('boss', { type: 'claim', about: table.seat('boss'), role: 'doctor', faction: null });
    for (let i = 0; i < 10; i++) claim(table, 'boss', 'priest', 'MAFIA');
    expect(ballot(table, 'doctor')).toBe('boss');
  });

  test('the Mafia back another seat to save an ally, and give the ally up once it is lost', () => {
    const table = afterCheck('mafioso');
    play(table, 'commissioner');
    table.vote('commissioner', 'mafioso');
    table.vote('civilian', 'civilian4');
    expect(ballot(table, 'boss')).toBe('civilian4');
    for (const name of TOWN.slice(0, 6)) table.vote(name, 'mafioso');
    expect(ballot(table, 'boss')).toBe('mafioso');
  });

  test('the gang agree on a victim', () => {
    const table = Table.dealt('classic', TOWN);
    table.act('mafioso', 'kill', ['civilian4']);
    play(table, 'boss', 'order');
    expect(orders(table, 'boss')[0]).toBe('appoint mafioso');
    table.act('boss', 'kill', ['civilian3']);
    expect(orders(table, 'mafioso', 'rally')).toEqual(['kill civilian3']);
  });
});

describe('in Noir', () => {
  const CITY = [
    'officer',
    'detective',
    'policeman',
    'criminalist',
    'vigilante',
    'boss',
    'killer',
    'officer2',
    'officer3',
  ];

  test('the Boss names a role in public, and the Killer takes the rifle to it', () => {
    const table = Table.dealt('noir', CITY, { guises: [{ role: 'policeman', guises: ['policeman', 'boss'] }] });
    table.act('boss', 'investigate', ['policeman', 'policeman'], { via: 'brain-trust' });
    table.next();
    expect(claims(table, 'boss')).toEqual(['policeman is policeman']);
    play(table, 'boss');
    table.next();
    expect(orders(table, 'killer')).toEqual(['rifle policeman policeman']);
  });

  test('the Law turns on an exposed Killer', () => {
    const table = Table.dealt('noir', CITY);
    table.act('killer', 'tommy-gun', ['officer3']);
    table.next();
    expect(ballot(table, 'detective')).toBe('killer');
    table.next();
    expect(['officer', 'policeman', 'vigilante'].flatMap((name) => orders(table, name))).toEqual([
      'revolver killer',
      'arrest killer',
      'punish killer killer',
    ]);
  });

  test('a threatened Boss gives no order that the threat would punish', () => {
    const table = Table.dealt('noir', CITY);
    table.act('officer', 'threat', ['boss']);
    expect(orders(table, 'boss').map((order) => order.split(' ')[0])).toEqual(['interrogate', 'investigate']);
    table.next(2);
    expect(orders(table, 'boss').map((order) => order.split(' ')[0])).toEqual(['investigate']);
  });

  test('the Joker goes all-in when it knows, and not before', () => {
    const roles = ['officer', 'officer2', 'officer3', 'officer4', 'joker', 'killer'];
    const table = Table.dealt('noir', roles);
    expect(orders(table, 'joker').map((order) => order.split(' ')[0])).toEqual(['deal', 'hit']);
    table.act('killer', 'tommy-gun', ['officer']);
    table.next();
    expect(orders(table, 'joker', 'settle')).toEqual(['all-in officer officer officer officer joker killer']);
    play(table, 'joker', 'settle');
    table.next();
    expect(table.game.ending?.winners).toEqual([table.seat('joker')]);
  });
});

test.each(PLAYBOOKS.map((playbook, i) => [['classic', 'noir'][i]!, playbook] as const))(
  "the roles' own tactics for %s name only moves that those roles have",
  (id, playbook) => {
    const ruleset = rulesetOf(id);
    const strays = [...playbook].flatMap(([role, tactics]) => {
      const grants = [...roleOf(ruleset, role).grants, ...ruleset.commonGrants];
      return tactics.filter(({ ability, via = null }) => !grantFor(grants, { ability, via }));
    });
    expect(strays).toEqual([]);
  },
);

test.each(['noir', 'classic', 'gallery'])(
  'bots that take over a random game of %s play it out, and are never refused',
  (ruleset) => {
    let sent = 0;
    for (let seed = 0; seed < 20; seed++) {
      const dice = new Dice(seed);
      const random = () => dice.between(0, 999) / 1000;
      const table = randomGame(ruleset, seed, { moderated: true, until: ({ game }) => game.phase.index > seed % 5 });
      const schedule = new Schedule(({ present }) => present, newShrewdBot, random);
      while (isRunning(table.game.phase)) {
        while (schedule.hasTurns(table.game)) {
          for (const { seat, intents } of schedule.nextRound(table.chronicle)) {
            for (const intent of intents.filter(({ type }) => type !== 'ready')) {
              table.send(issuerOf(table.game.seats[seat - 1]!), intent);
              sent += 1;
            }
          }
        }
        table.next();
      }
    }
    expect(sent).toBeGreaterThan(400);
  },
);
