import type { Client } from '../kit/index.js';

const INPUTS: Record<string, string> = {
  createGame: 'CreateGameInput',
  joinGame: 'JoinGameInput',
  act: 'ActInput',
  vote: 'VoteInput',
  ready: 'ReadyInput',
  handSeat: 'HandSeatInput',
  say: 'SayInput',
};

const ROLES = {
  classic: ['boss', 'commissioner', 'doctor', 'civilian', 'civilian'],
  noir: [
    'boss',
    'killer',
    'agent',
    'officer',
    'criminalist',
    'detective',
    'policeman',
    'vigilante',
    'maniac',
    'genius',
    'joker',
  ],
};

export async function command(client: Pick<Client, 'request'>, name: string, input: object, fields = 'id') {
  const query = `mutation ($input: ${INPUTS[name] ?? 'GameCommand'}!) { ${name}(input: $input) { ${fields} } }`;
  return (await client.request(query, { input }))[name];
}

/** A moderated game in its first night, with no deadlines, dealt in the order of `ROLES`. */
export async function seatTable(
  server: { signUp(name?: string): Promise<Client> },
  ruleset: keyof typeof ROLES,
  joinCode?: string,
) {
  const roles = ROLES[ruleset];
  const moderator = await server.signUp('Moderator');
  const players = await Promise.all(roles.map((_, i) => server.signUp(`Player ${i + 1}`)));
  const settings = { nightSeconds: 0, daySeconds: 0 };
  const { id } = await command(moderator, 'createGame', {
    ruleset,
    roles,
    settings,
    joinCode,
    moderated: true,
    fixedDeal: true,
  });
  const send = (client: Pick<Client, 'request'>, name: string, input = {}, fields?: string) =>
    command(client, name, { gameId: id, ...input }, fields);
  for (const player of players) await send(player, 'joinGame', { joinCode });
  await send(moderator, 'startGame');
  return { id: id as string, moderator, players, send };
}
