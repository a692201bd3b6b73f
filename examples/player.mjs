// node examples/player.mjs [URL] [GAME]
// Joins a game, or opens one of Noir with bots, and plays it to its end at random.
import console from 'node:console';
import { randomInt, randomUUID } from 'node:crypto';
import process from 'node:process';
import { connect, Refusal } from './client.mjs';

const [url = 'http://127.0.0.1:4000/graphql', existing] = process.argv.slice(2);
const api = connect(url);
const account = await api.signUp('Example');
const send = (name, inputType, input) => api.command(account, name, inputType, { ...input, commandId: randomUUID() });

const gameId = existing ?? (await send('createGame', 'CreateGameInput', { ruleset: 'noir' }));
if (existing) await send('joinGame', 'JoinGameInput', { gameId });
else {
  await send('addBots', 'AddBotsInput', { gameId, count: 8 });
  await send('startGame', 'GameCommand', { gameId });
}

function choose({ min, options, repeats = true }) {
  const left = [...options];
  return Array.from({ length: min }, () => {
    const at = randomInt(left.length);
    return repeats ? left[at] : left.splice(at, 1)[0];
  });
}

const ignoring = (code) => (error) => {
  if (!(error instanceof Refusal && error.extensions.code === code)) throw error;
};

/** `phase` goes with each command, so that none lands in a later phase than it was meant for. */
async function takeTurn(phase) {
  const fields = `me { health voteOptions
    moves { ability via slot text targets { min options repeats } roles { min options } } }`;
  const { health, moves, voteOptions } = (await api.view(account, gameId, fields)).me;
  if (health === 0) return;
  const move = moves.find(({ slot, text }) => slot !== null && text !== 'REQUIRED');
  if (move) {
    const order = { ability: move.ability, via: move.via, targets: choose(move.targets), roles: choose(move.roles) };
    // `moves` does not foretell one refusal: that of an informant's list which overlaps an earlier one.
    await send('act', 'ActInput', { gameId, phase, ...order }).catch(ignoring('ILLEGAL_MOVE'));
  }
  if (voteOptions.length > 0) {
    await send('vote', 'VoteInput', { gameId, phase, target: voteOptions[randomInt(voteOptions.length)] });
  }
  await send('ready', 'ReadyInput', { gameId, phase });
}

for await (const { __typename, phase, text } of api.follow(account, 'notices', '__typename phase text', gameId)) {
  console.log(text);
  if (__typename === 'GameEnded') break;
  if (__typename === 'PhaseBegan') await takeTurn(phase).catch(ignoring('STALE_PHASE'));
}
await api.close();
