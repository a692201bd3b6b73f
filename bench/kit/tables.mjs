// Games of Lichina to measure on.
import { connect, post, times } from './client.mjs';

export const MOVES =
  'moves { ability via slot text untracked usesLeft targets { min max repeats options } roles { min max per options } }';
export const VIEW = `ruleset moderated rolesInPlay winners outcome cursor phase { index kind number } ballots { seat target }
  seats { number name persona bot present alive location ready role }
  me { seat role faction secondRole health cards plans ready voteOptions orders { ability via slot targets roles text untracked } ${MOVES} }`;
export const CLASSIC = ['boss', 'mafioso', 'mafioso', 'commissioner', 'doctor', ...Array(7).fill('civilian')];
const LAW = ['officer', 'criminalist', 'detective', 'policeman', 'vigilante'];
/** With no Genius, who would win by Day 5. */
export const noirRoles = (seats) => [
  ...['boss', 'killer', 'agent', 'maniac', 'joker'],
  ...Array.from({ length: seats - 5 }, (_, i) => LAW[i % LAW.length]),
];
export const VOTE =
  'mutation ($gameId: ID!, $target: Int) { vote(input: { gameId: $gameId, target: $target }) { id } }';

const NOTICES = `subscription ($gameId: ID!, $after: Cursor) {
  notices(gameId: $gameId, after: $after) { cursor ... on BallotCast { seat choice } } }`;
const INPUTS = {
  createGame: 'CreateGameInput',
  joinGame: 'JoinGameInput',
  act: 'ActInput',
  ready: 'ReadyInput',
  say: 'SayInput',
  vote: 'VoteInput',
  claim: 'ClaimInput',
};

export const mutation = (name, fields = 'id') =>
  `mutation ($input: ${INPUTS[name] ?? 'GameCommand'}!) { ${name}(input: $input) { ${fields} } }`;

export async function signUp(socket, name) {
  return (await socket.run('mutation ($name: String!) { signUp(name: $name) { token } }', { name })).signUp.token;
}

/** A moderated game with a fixed deal and no deadlines, in Night 1. */
export async function deal(url, ruleset, roles, settings) {
  const socket = await connect(url);
  const [moderator, ...tokens] = await times(roles.length + 1, (i) => signUp(socket, `Player ${i}`));
  const input = {
    ruleset,
    roles,
    moderated: true,
    fixedDeal: true,
    settings: { nightSeconds: 0, daySeconds: 0, ...settings },
  };
  const gameId = (await socket.run(mutation('createGame'), { input }, { as: moderator })).createGame.id;
  for (const as of tokens) await socket.run(mutation('joinGame'), { input: { gameId } }, { as });
  await socket.run(mutation('startGame'), { input: { gameId } }, { as: moderator });
  socket.close();
  return {
    gameId,
    moderator,
    tokens,
    advance: () => post(url, moderator, mutation('advancePhase'), { input: { gameId } }),
  };
}

export async function dayOfClassic(url) {
  const table = await deal(url, 'classic', CLASSIC);
  await table.advance();
  return table;
}

/** A socket that hears of each ballot. Seats count from 0, as the peers' do. */
export async function follow(url, token, gameId, onBallot, { after } = {}) {
  const socket = await connect(url, token);
  const follower = { socket, cursor: after };
  function sink({ notices }) {
    follower.cursor = notices.at(-1).cursor;
    for (const { seat, choice } of notices) if (seat) onBallot(seat - 1, choice - 1);
  }
  await socket.run(NOTICES, { gameId, after }, { sink });
  return follower;
}

/** Lichina as the vote's workload wants it. With several `urls` the players are spread over them. */
export const lichinaGames = (urls, { http = false } = {}) =>
  async function openGame() {
    const table = await dayOfClassic(urls[0]);
    const { gameId, tokens } = table;
    async function join(seat, onBallot) {
      const url = urls[seat % urls.length];
      let follower = await follow(url, tokens[seat], gameId, onBallot);
      return {
        vote(target) {
          const variables = { gameId, target: target + 1 };
          return http ? post(url, tokens[seat], VOTE, variables) : follower.socket.run(VOTE, variables);
        },
        /** Resolves once it has what it missed, so it must have missed something. */
        async resume() {
          follower = await follow(url, tokens[seat], gameId, onBallot, { after: follower.cursor });
        },
        close: () => follower.socket.close(),
      };
    }
    return { ...table, join };
  };
