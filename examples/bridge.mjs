// node examples/bridge.mjs [URL]
// Serves all of a chat's users over one socket. Lines of JSON stand in for the chat service:
//   in   {"id": "1", "from": "anna", "text": "/new classic"}
//   out  {"to": "anna", "text": "Others can come with /join …"}
import console from 'node:console';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { connect } from './client.mjs';

const api = connect(process.argv[2] ?? 'http://127.0.0.1:4000/graphql');
/** A real bridge stores each user's token, recovery secret, game and last cursor. */
const users = new Map();

const tell = ({ name }, text) => console.log(JSON.stringify({ to: name, text }));

const COMMANDS = new Map([
  ['/new', ([ruleset = 'noir']) => ['createGame', 'CreateGameInput', { ruleset, gameId: undefined }]],
  ['/join', ([gameId]) => ['joinGame', 'JoinGameInput', { gameId }]],
  ['/bots', ([count]) => ['addBots', 'AddBotsInput', { count: Number(count) }]],
  ['/start', () => ['startGame', 'GameCommand', {}]],
  ['/act', ([ability, ...seats]) => ['act', 'ActInput', { ability, targets: seats.map(Number) }]],
  ['/vote', ([seat]) => ['vote', 'VoteInput', { target: Number(seat) }]],
  ['/ready', () => ['ready', 'ReadyInput', {}]],
  ['/say', (words) => ['say', 'SayInput', { channel: 'PUBLIC', text: words.join(' ') }]],
  ['/mafia', (words) => ['say', 'SayInput', { channel: 'MAFIA', text: words.join(' ') }]],
]);

/** The server decides who is told what. The bridge only has to send each user's notices to that user alone. */
async function relay(user, gameId) {
  tell(user, `Others can come with /join ${gameId}`);
  for await (const { text } of api.notices(user.token, gameId)) tell(user, text);
}

async function obey(user, { id, text }) {
  const [word, ...words] = text.trim().split(/\s+/);
  const compose = COMMANDS.get(word.toLowerCase());
  if (!compose) return tell(user, `Commands: ${[...COMMANDS.keys()].join(' ')}`);
  const [name, inputType, input] = compose(words);
  if (!user.gameId && !('gameId' in input)) return tell(user, 'First /new or /join a game.');
  user.token ??= await api.signUp(user.name);
  // A chat service may deliver a message twice, so the message's id is the command's.
  user.gameId = await api.command(user.token, name, inputType, { gameId: user.gameId, ...input, commandId: id });
  if (user.followed.has(user.gameId)) return;
  user.followed.add(user.gameId);
  relay(user, user.gameId).catch((error) => tell(user, error.message));
}

for await (const line of createInterface({ input: process.stdin })) {
  if (!line.trim()) continue;
  const message = JSON.parse(line);
  const user = users.get(message.from) ?? { name: message.from, followed: new Set(), busy: Promise.resolve() };
  users.set(user.name, user);
  // One user's messages go in order, and wait for nobody else's.
  user.busy = user.busy.then(() => obey(user, message)).catch((error) => tell(user, error.message));
}
await Promise.all([...users.values()].map(({ busy }) => busy));
await api.close();
