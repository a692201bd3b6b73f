import { type Game, type Intent, isMasked, type Ruleset, seatOf, TABLE_RULES, type TextId } from '#domain';
import { maskName, personaName } from '#projections';
import { storedDefinition } from '#record';
import { LANGS } from '#words';
import type { Lang } from '#words';
import type { Caller } from '../identity/caller.js';
import { nameKey } from '../identity/names.js';
import { issuerOf } from './games.js';
import { authorOf, Names, randomHex } from './inputs.js';
import type { Batch } from './runtime/batch.js';

export type Options = Pick<
  Intent<'createGame'>,
  'roles' | 'settings' | 'joinCode' | 'moderated' | 'fixedDeal' | 'entropy' | 'title' | 'series'
> & { readonly ruleset: Ruleset };

type Read = (id: TextId) => string;

const SECRET_DIGITS = 64;

/** The store must hold the ruleset's definition already. */
export function create(
  batch: Batch,
  gameId: string,
  host: Caller,
  { ruleset, ...options }: Options,
  seed?: string | null,
): void {
  batch.ruleset = ruleset;
  batch.decide({
    type: 'createGame',
    by: issuerOf(host),
    ...options,
    gameId,
    ruleset: ruleset.id,
    definition: storedDefinition(ruleset).hash,
    table: TABLE_RULES,
    salt: randomHex(SECRET_DIGITS),
    seed: seed ?? randomHex(SECRET_DIGITS),
    seedChosen: seed != null,
    name: batch.write(authorOf(host), host.name),
  });
}

export function joining(batch: Batch, game: Game, player: Caller, name: string, entropy: string | null = null): Intent {
  const author = authorOf(player);
  return {
    type: 'joinGame',
    name: seatOf(game, player.id)?.name ?? new Names(batch, game).forPlayer(author, name),
    entropy,
  };
}

export function addingBots(batch: Batch, game: Game, count: number, lang: Lang): Intent {
  const names = new Names(batch, game);
  // One more than the table holds is enough to be refused.
  const length = Math.min(count, game.header.maxSeats + 1);
  return { type: 'addBots', names: Array.from({ length }, () => names.forBot(lang)) };
}

/** Whether the host knows a seat by this name. A seated host must not be able to try real names on a mask (H12). */
export function hostKnowsAs(game: Game, seat: number, typed: string, read: Read): boolean {
  const { name, persona } = game.seats[seat - 1] ?? {};
  const masks = persona && isMasked(game) ? LANGS.map((lang) => personaName(persona, lang)) : [];
  const names = name && (masks.length === 0 || game.header.moderated) ? [read(name), ...masks] : masks;
  return names.some((known) => nameKey(known) === nameKey(typed.trim()));
}

/** What the host calls each of `game.barred`. A name that repeats gets a number, so that `readmit` can tell them apart. */
export function barredNames(game: Game, read: Read): string[] {
  const names: string[] = [];
  for (const { name, persona } of game.barred) {
    const known = persona && isMasked(game) && !game.header.moderated ? maskName(persona) : read(name);
    let unique = known;
    for (let number = 2; names.some((other) => nameKey(other) === nameKey(unique)); number++)
      unique = `${known} ${number}`;
    names.push(unique);
  }
  return names;
}
