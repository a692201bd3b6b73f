// TELEGRAM_TOKEN=… node examples/telegram/bot.mjs
// Mafia in a Telegram group: the public news goes to the group, and roles, results and buttons to each player.
import { createHmac } from 'node:crypto';
import process, { env } from 'node:process';
import { Bot } from 'grammy';
import { langOf, say } from '#words';
import { Refusal } from '../client.mjs';
import { advance, menu } from './forms.mjs';
import { deliver, moveGroup, notBefore, post } from './outbox.mjs';
import { save, state } from './state.mjs';
import { ask, follow, lichina, remind, viewOf } from './tables.mjs';

const SETTINGS = JSON.parse(env.TELEGRAM_SETTINGS ?? '{}');
const HOST_COMMANDS = { deal: 'startGame', next: 'advancePhase', pause: 'pause', resume: 'resume', stop: 'endGame' };

const apiRoot = env.TELEGRAM_API ?? 'https://api.telegram.org';
const bot = new Bot(env.TELEGRAM_TOKEN, { client: { apiRoot, timeoutSeconds: 60 } });

const tell = (ctx, key, values, keyboard) => post(ctx.chatId, say(ctx.lang, `telegram.${key}`, values), keyboard);

/** The update's id is the command's, so an update that comes twice acts once. */
const send = ({ table, update }, account, name, inputType, input) =>
  lichina.command(account, name, inputType, { gameId: table?.id, ...input, commandId: `${update.update_id}` });

/** A player's for a private chat, and a moderator's for a group. */
async function accountOf({ chatId, lang }, name) {
  state.accounts[chatId] ??= await lichina.signUp([...name].slice(0, 32).join(''), lang);
  save();
  return Object.assign(state.accounts[chatId], { lang });
}

// A handler changes the state only after its last `await`, so one that a restart cuts short can run again.
bot.use(async (ctx, next) => {
  const { chatId, from, update } = ctx;
  if (!chatId || state.handled.includes(update.update_id)) return;
  ctx.table = Object.values(state.tables).find(({ chat, users }) => chat === chatId || users.includes(chatId));
  ctx.lang = ctx.table?.lang ?? langOf(from?.language_code ?? '') ?? 'EN';
  if (notBefore.get(chatId) === Infinity) notBefore.delete(chatId);
  await next().catch((error) => (error instanceof Refusal ? post(chatId, error.message) : console.error(error)));
  state.handled = [...state.handled.slice(-99), update.update_id];
  save();
});

const group = bot.chatType(['group', 'supergroup']);
group.on('message:migrate_to_chat_id', ({ chatId, message }) => moveGroup(chatId, message.migrate_to_chat_id));
group.command('new', async (ctx) => {
  if (ctx.table) return tell(ctx, 'busy');
  const [ruleset, tag = ''] = (ctx.match.trim() || 'classic').split(/\s+/);
  const lang = (ctx.lang = langOf(tag) ?? ctx.lang);
  const moderator = await accountOf(ctx, ctx.me.first_name);
  // It is the same if the update comes again, and only the group sees it.
  const joinCode = createHmac('sha256', bot.token).update(`${ctx.update.update_id}`).digest('base64url');
  const input = { ruleset, joinCode, settings: SETTINGS, moderated: true };
  const id = await send(ctx, moderator, 'createGame', 'CreateGameInput', input);
  const [name, about] = [`name(lang: ${lang})`, `description(lang: ${lang})`];
  const fields = `rules { ${name} roles { code ${name} ${about} } abilities { code ${name} } }`;
  const { rules } = await lichina.view(moderator, id, fields);
  const empty = { users: [], roles: {}, actions: {}, typed: {} };
  follow((state.tables[id] = { id, chat: ctx.chatId, host: ctx.from.id, lang, rules, moderator, joinCode, ...empty }));
  // A bot cannot write to somebody first, so players join from their own chat with it.
  const join = { text: say(lang, 'telegram.join'), url: `https://t.me/${ctx.me.username}?start=${joinCode}` };
  tell(ctx, 'opened', { rules: rules.name }, [[join]]);
});

function asHost(ctx, ...command) {
  if (!ctx.table) return tell(ctx, 'noGame');
  return ctx.from.id === ctx.table.host ? send(ctx, ctx.table.moderator, ...command) : tell(ctx, 'hostOnly');
}
for (const [word, name] of Object.entries(HOST_COMMANDS))
  group.command(word, (ctx) => asHost(ctx, name, 'GameCommand'));
group.command('bots', (ctx) => asHost(ctx, 'addBots', 'AddBotsInput', { count: parseInt(ctx.match) || 1 }));
group.command(['start', 'help'], (ctx) => tell(ctx, 'help'));

const direct = bot.chatType('private');
direct.command('start', async (ctx) => {
  const table = Object.values(state.tables).find(({ joinCode }) => joinCode === ctx.match);
  if (!table) return tell(ctx, 'help');
  if (ctx.table && ctx.table !== table) return tell(ctx, 'seated');
  Object.assign(ctx, { table, lang: table.lang });
  await send(ctx, await accountOf(ctx, ctx.from.first_name), 'joinGame', 'JoinGameInput', { joinCode: table.joinCode });
  if (!table.users.includes(ctx.chatId)) table.users.push(ctx.chatId);
  tell(ctx, 'joined');
});

async function showMenu({ table, chatId, lang }) {
  const view = await viewOf(table, chatId);
  ask(table, chatId, view.phase.index, menu(table, view, say(lang, 'telegram.menu')));
}

/** Follows an action as far as it goes without the player. */
async function perform(ctx, { phase, order, ...action }) {
  const { table, chatId } = ctx;
  const step = order ? advance(table, await viewOf(table, chatId), order) : action;
  if (step.ask) return ask(table, chatId, phase, step.ask);
  const [name, inputType, input] = step.send;
  await send(ctx, state.accounts[chatId], name, inputType, { ...input, phase });
  if (name === 'act' || name === 'retract') await showMenu(ctx);
}

direct.on('callback_query:data', async (ctx) => {
  const action = ctx.table?.actions[ctx.callbackQuery.data];
  // Telegram takes no answer to a press that is more than a few seconds old.
  ctx.answerCallbackQuery(action ? {} : { text: say(ctx.lang, 'telegram.late') }).catch(() => {});
  if (action) await perform(ctx, action);
});

const seated = direct.filter((ctx) => ctx.table);
seated.command('menu', showMenu);
seated.command('leave', async (ctx) => {
  await send(ctx, state.accounts[ctx.chatId], 'leaveGame', 'GameCommand');
  ctx.table.users = ctx.table.users.filter((user) => user !== ctx.chatId);
  tell(ctx, 'left');
});
seated.hears(/^[^/].*/s, async (ctx) => {
  const [text, typed] = [ctx.match[0], ctx.table.typed[ctx.chatId]];
  if (typed) return perform(ctx, { ...typed, order: { ...typed.order, text } });
  const { channels } = await viewOf(ctx.table, ctx.chatId);
  const channel = ['MAFIA', 'TEAM', 'DEAD'].find((secret) => channels.includes(secret));
  await (channel ? send(ctx, state.accounts[ctx.chatId], 'say', 'SayInput', { channel, text }) : tell(ctx, 'noChat'));
});
direct.on('message', (ctx) => tell(ctx, 'help'));

// Not `bot.stop()`, which would confirm an update that is still being handled, and so lose it.
const stopping = new AbortController();
for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stopping.abort());
Object.values(state.tables).forEach(follow);
await Promise.race([
  bot.start({ allowed_updates: ['message', 'callback_query'] }),
  deliver(bot.api, stopping.signal),
  remind(),
]);
process.exit();
