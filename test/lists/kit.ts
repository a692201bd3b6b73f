/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { hash } from 'node:crypto';
import type { Decision } from '#domain';
import type { EventStore } from '#event-store';
import { type Client, until } from '../kit/index.js';
import { randomGame, type RandomOptions } from '../kit/random-games.js';
import { recordOf } from '../kit/records.js';

export const SUMMARY = `id ruleset hostName moderated arranged listed seatsTaken bots maxSeats createdAt outcome endedAt
  phase { index kind number endsAt }`;

export const gameIdOf = (seed: number | string) => hash('sha256', `game ${seed}`).slice(0, 24);

/** A random game whose first command came at `createdAt`. */
export function recordedGame(ruleset: string, seed: number, createdAt: number, options: RandomOptions = {}) {
  const { decisions } = randomGame(ruleset, seed, { gameId: gameIdOf(seed), ...options });
  const shift = createdAt - decisions[0]!.at;
  return recordOf(decisions.map((decision): Decision => ({ ...decision, at: decision.at + shift })));
}

export type Recorded = ReturnType<typeof recordOf>;

export const put = (store: EventStore, { game, rows }: Recorded) => store.append(`game-${game.header.id}`, 0, rows);

const INPUTS: Record<string, string> = {
  moderate: 'ModerateInput',
  createGame: 'CreateGameInput',
  joinGame: 'JoinGameInput',
  addBots: 'AddBotsInput',
  say: 'SayInput',
  ready: 'ReadyInput',
  removeSeat: 'SeatCommand',
  act: 'ActInput',
  retract: 'RetractInput',
  handSeat: 'HandSeatInput',
  vote: 'VoteInput',
};

export async function send(client: Client, command: string, input: object, fields = 'id') {
  const query = `mutation ($input: ${INPUTS[command] ?? 'GameCommand'}!) { result: ${command}(input: $input) { ${fields} } }`;
  return (await client.request(query, { input })).result;
}

/** A Classic lobby with no deadlines, unless `input` says otherwise. */
export async function openLobby(
  host: Client,
  input: Record<string, unknown> = {},
  guests: Client[] = [],
): Promise<string> {
  const { id } = await send(host, 'createGame', {
    ruleset: 'classic',
    settings: { nightSeconds: 0, daySeconds: 0 },
    ...input,
  });
  for (const guest of guests) await send(guest, 'joinGame', { gameId: id, joinCode: input.joinCode });
  return id;
}

/** A moderated game of four, which the Town wins once `leaver`'s role has left. */
export async function playGame(moderator: Client, players: Client[], input: object, leaver?: string) {
  const roles = ['boss', 'doctor', 'priest', 'civilian'];
  const gameId = await openLobby(moderator, { moderated: true, roles, ...input }, players);
  const dealt = (await send(moderator, 'startGame', { gameId }, 'seats { role }')).seats.map(({ role }: any) => role);
  if (leaver) await send(players[dealt.indexOf(leaver)]!, 'leaveGame', { gameId });
  await send(moderator, 'moderate', { gameId, seat: dealt.indexOf('boss') + 1, ruling: 'REMOVE' });
  await send(moderator, 'advancePhase', { gameId });
  return gameId;
}

export const viewOf = async (client: Client, id: string, fields: string) =>
  (await client.request(`query ($id: ID!) { game(id: $id) { ${fields} } }`, { id })).game;

export const settled = (admin: Client) =>
  until(async () => {
    const { projections } = (await admin.request('{ admin { projections { lag rebuilding } } }')).admin;
    return projections.every(({ lag, rebuilding }: any) => lag === 0 && !rebuilding);
  });

/** Every page of `games`, or of `admin.games`. */
export async function listAll(
  client: Client,
  filter: object | null = null,
  { admin = false, first = 7, fields = SUMMARY } = {},
) {
  const list = `games(filter: $filter, first: $first, after: $after) { next games { ${fields} } }`;
  const query = `query ($filter: GameFilter, $first: Int, $after: Cursor) { ${admin ? `admin { ${list} }` : list} }`;
  const games: any[] = [];
  for (let after = null; ;) {
    const data = await client.request(query, { filter, first, after });
    const page: any = (data.admin ?? data).games;
    games.push(...page.games);
    if ((after = page.next) === null) return games;
    expect(page.games).toHaveLength(first);
  }
}
