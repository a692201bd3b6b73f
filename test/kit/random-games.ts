import { Dice } from './dice.js';
import { randomRoles, randomSettings } from './random-choices.js';
import { hostingSettings } from './random-hosting.js';
import { type Hooks, Players } from './random-players.js';
import { type Options, rulesNamed, Table } from './table.js';

export const RULESET_IDS = ['noir', 'classic'] as const;

export interface RandomOptions extends Options, Hooks {
  /** How many seats the game starts with. */
  readonly seats?: number;
}

/** A whole game of lawful commands of every kind. What `options` leaves open follows from the seed. */
export function randomGame(ruleset: string, seed: number | string, options: RandomOptions = {}): Table {
  const dice = new Dice(`${ruleset} ${seed}`);
  const { seats, hosting, after, until, ...chosen } = options;
  const moderated = chosen.moderated ?? dice.chance(0.5);
  const { lists, defaultLists } = rulesNamed(ruleset);
  const wanted = chosen.roles?.length ?? seats ?? dice.between(lists.min, dice.chance(0.1) ? lists.max : 13);
  const byDefault = defaultLists.has(wanted) && dice.chance(0.15);
  const table = new Table(ruleset, moderated ? 'moderator' : 'host', {
    gameId: `${ruleset}-${seed}`,
    seed: `seed ${seed}`,
    moderated,
    roles: byDefault ? null : randomRoles(dice, ruleset, wanted, moderated),
    entropy: dice.chance(0.5) ? 'entropy' : null,
    ...chosen,
    settings: { ...randomSettings(dice, ruleset), ...(hosting && hostingSettings(dice)), ...chosen.settings },
  });
  after?.(table, table.decisions[0]!);
  new Players(table, dice, { hosting, after, until }).play(wanted);
  return table;
}

/** Plays a game that has begun to its end. */
export function playOn(table: Table, seed: number | string, hooks: Hooks = {}): void {
  new Players(table, new Dice(seed), hooks).play(table.game.seats.length);
}
