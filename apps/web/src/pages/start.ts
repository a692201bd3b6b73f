import type { Ruleset } from '../api/catalogue.js';
import { AddBots, CreateGame, StartGame } from '../api/commands.js';
import type { VariablesOf } from '../api/graphql.js';
import { randomText, send } from '../api/outbox.js';
import { go, pathTo } from '../router.js';

type Options = VariablesOf<typeof CreateGame>['input'];

/** The smallest table at which Noir deals a Neutral. */
const SEATS_WITH_BOTS = 9;

/** The browser's own entropy goes into the deal, so that the server cannot choose it alone. */
const create = async (options: Options): Promise<string | undefined> =>
  (await send(CreateGame, { ...options, entropy: randomText() }))?.createGame.id;

export async function openTable(options: Options): Promise<void> {
  const gameId = await create(options);
  if (gameId) go(pathTo('game', gameId, options.joinCode ?? undefined));
}

/** Unlisted, and with no clock: a newcomer has a role to read, and keeps nobody waiting. */
export async function playWithBots(
  { id, minSeats, maxSeats }: Ruleset,
  list?: Pick<Options, 'roles' | 'setup'> & { seats: number },
): Promise<void> {
  const joinCode = randomText(6);
  const { seats, ...roles } = list ?? { seats: Math.min(Math.max(SEATS_WITH_BOTS, minSeats), maxSeats) };
  const gameId = await create({ ruleset: id, ...roles, joinCode, settings: { nightSeconds: 0, daySeconds: 0 } });
  if (!gameId) return;
  await Promise.all([send(AddBots, { gameId, count: seats - 1 }), send(StartGame, { gameId, phase: 0 })]);
  go(pathTo('game', gameId, joinCode));
}
