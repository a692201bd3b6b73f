import { type Ability, type Decision, type Game, type GameEvent, rulesetOf, winnersOf } from '#domain';
import { Dice } from '../kit/dice.js';
import { playOn, randomGame, RULESET_IDS } from '../kit/random-games.js';
import { randomRoles } from '../kit/random-choices.js';
import { Table } from '../kit/table.js';
import { audiencesOf, BUILT_IN, forSeeds, hosted, law } from './kit.js';

law(
  'T12 T11: every game ends exactly once, in the hearing of all, and a seat dies once unless it is revived',
  50,
  (ruleset, seed) => {
    const { game, chronicle } = randomGame(ruleset, seed, hosted(seed));
    const dead = game.seats.filter(({ alive }) => !alive).map(({ number }) => number);
    for (const audience of audiencesOf(game)) {
      const notices = chronicle.noticesOf(audience);
      const endings = notices.flatMap((notice) => (notice.type === 'GameEnded' ? [notice.winners] : []));
      const deaths: number[] = [];
      for (const notice of notices) {
        if (notice.type === 'Died') deaths.push(notice.seat);
        if (notice.type === 'Revived') expect(deaths.splice(deaths.indexOf(notice.seat), 1)).toEqual([notice.seat]);
      }
      expect([endings, deaths.sort((a, b) => a - b)]).toEqual([[game.ending!.winners], dead]);
    }
    expect(game.ending!.winners.length > 0).toBe(game.ending!.outcome === 'WON');
  },
);

law(
  'T3: no accepted role list has a winner at the deal',
  100,
  (ruleset, seed) => {
    const dice = new Dice(seed);
    const rules = rulesetOf(ruleset);
    const size = dice.between(rules.lists.min, dice.chance(0.8) ? 8 : rules.lists.max);
    const names = randomRoles(dice, ruleset, size, true).map((role, i) => role + i);
    expect(winnersOf(rules, Table.dealt(ruleset, names).game)).toBeUndefined();
  },
  BUILT_IN,
);

test.each(BUILT_IN)('N4 C2 G2: no default list has a winner at the deal (%s)', (ruleset) => {
  const rules = rulesetOf(ruleset);
  for (let seats = rules.defaultSizes.min; seats <= rules.defaultSizes.max; seats++) {
    const { game } = randomGame(ruleset, seats, { roles: null, seats, until: (table) => table.game.phase.index > 0 });
    expect([game.seats.length, game.phase.kind, winnersOf(rules, game)]).toEqual([seats, 'NIGHT', undefined]);
  }
});

const NO_EFFECT = ['OrderGiven', 'BallotCast', 'AbilityUsed', 'OrderStopped', 'GuessJudged', 'AttackStopped'];

/** Whether an event shows an ability changing the game or telling something, and not just being ordered. */
function isEffect(ability: Ability, all: readonly Ability[], event: GameEvent, before: Game): boolean {
  if (ability.liftsConfinement) {
    if (event.type !== 'AbilityUsed') return false;
    const { location, orders } = before.seats[event.seat - 1]!;
    const needsFreedom = !all.find(({ code }) => code === event.order.ability)!.whileConfined;
    return location !== 'FREE' && needsFreedom && orders.some((order) => order.ability === ability.code);
  }
  if (event.rule !== ability.rule || NO_EFFECT.includes(event.type)) return false;
  if (event.type === 'ExecutorChosen') return event.appointed;
  if (event.type === 'Marked' && ability.effects.some(({ part }) => part === 'whileMarked')) return false;
  return !all.some(({ code }) => code !== ability.code && 'ability' in event && event.ability === code);
}

/** Random players spend their cards as they come, so hands that can fold or bust are dealt beforehand. */
function richInCards(): Table {
  const table = Table.dealt('noir', ['joker', 'boss', 'officer', 'policeman', 'detective'], { maxNights: 8 });
  for (let night = 1; night <= 3; night++) {
    table.act('joker', 'deal', ['boss', 'officer', 'policeman']);
    table.next(2);
  }
  return table;
}

test.each(RULESET_IDS)('every ability takes effect in the random games, and every loan is made (%s)', (ruleset) => {
  const { roles, commonGrants } = rulesetOf(ruleset);
  const grants = [...roles.flatMap((role) => role.grants), ...commonGrants];
  const abilities = [...new Set(grants.map(({ ability }) => ability))];
  let idle = abilities;
  const unused = new Set(grants.map(({ ability, via }) => [ability.code, via?.code].join()));
  forSeeds(1500, (seed) => {
    if (idle.length + unused.size === 0) return;
    const rich = ruleset === 'noir' && seed % 2 === 0 ? richInCards() : undefined;
    let before = rich?.game;
    const after = ({ game }: Table, { events }: Decision) => {
      for (const event of events) {
        idle = idle.filter((ability) => !isEffect(ability, abilities, event, before!));
        if (event.type === 'AbilityUsed') unused.delete([event.order.ability, event.order.via].join());
      }
      before = game;
    };
    if (rich) playOn(rich, seed, { after });
    else randomGame(ruleset, seed, { after });
  });
  expect([idle.map(({ code }) => code), [...unused]]).toEqual([[], []]);
});
