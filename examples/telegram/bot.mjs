// TELEGRAM_TOKEN=… node examples/telegram/bot.mjs
// Mafia in a Telegram group: the public news goes to the group, and roles, results and buttons to each player.
import console from 'node:console';
import { createHmac } from 'node:crypto';
import process, { env } from 'node:process';
import { Bot } from 'grammy';
import { langOf, say } from '#words';
import { Refusal } from '../client.mjs';
import { advance, menu } from './forms.mjs';
import { deliver, moveGroup, post, unblock } from './outbox.mjs';
import { save, state } from './state.mjs';
import { ask, follow, lichina, remind, viewOf } from './tables.mjs';

const RULES = `query ($id: ID!, $lang: Lang) { ruleset(id: $id) {
  name(lang: $lang) roles { code name(lang: $lang) description(lang: $lang) } abilities { code name(lang: $lang) } } }`;
/** The chats that need no addressee. What a player writes to the bot goes to the first of these that it has. */
const SECRET_CHATS = ['MAFIA', 'TEAM', 'DEAD'];

const bot = new Bot(env.TELEGRAM_TOKEN, { client: { apiRoot: env.TELEGRAM_API ?? 'https://api.telegram.org' } });

const tell = (ctx, key, values) => post(ctx.chatId, say(ctx.lang, `telegram.${key}`, values));
const tableWhere = (holds) => Object.values(state.tables).find(holds);

/** The update's id is the command's, so an update that comes twice acts once. */
const send = (ctx, account, name, inputType, input) =>
  lichina.command(account, name, inputType, { gameId: ctx.table?.id, ...input, commandId: `${ctx.update.update_id}` });

async function accountOf({ chatId, lang }, name) {
  state.accounts[chatId] ??= await lichina.signUp([...name].slice(0, 32).join(''), lang);
  save();
  return Object.assign(state.accounts[chatId], { lang });
}

bot.use(async (ctx, next) => {
  const { chatId, from, update } = ctx;
  if (!chatId || state.handled.includes(update.update_id)) return;
  ctx.table = tableWhere(({ chat, players }) => chat === chatId || chatId in players);
  ctx.lang = ctx.table?.lang ?? langOf(from?.language_code ?? '') ?? 'EN';
  unblock(chatId);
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
  const settings = JSON.parse(env.TELEGRAM_SETTINGS ?? '{}');
  const id = await send(ctx, moderator, 'createGame', 'CreateGameInput', {
    ruleset,
    settings,
    joinCode,
    moderated: true,
  });
  const rules = (await lichina.request(moderator, RULES, { id: ruleset, lang })).ruleset;
  state.tables[id] = { id, chat: ctx.chatId, host: ctx.from.id, lang, rules, moderator, joinCode, players: {} };
  // A bot cannot write to somebody first, so players join from their own chat with it.
  const join = { text: say(lang, 'telegram.join'), url: `https://t.me/${ctx.me.username}?start=${joinCode}` };
  post(ctx.chatId, say(lang, 'telegram.opened', { rules: rules.name }), [[join]]);
  follow(state.tables[id]);
});

const asHost = (name, inputType, inputOf) => (ctx) => {
  if (!ctx.table) return tell(ctx, 'noGame');
  if (ctx.from.id !== ctx.table.host) return tell(ctx, 'hostOnly');
  return send(ctx, ctx.table.moderator, name, inputType, inputOf?.(ctx.match));
};
group.command(
  'bots',
  asHost('addBots', 'AddBotsInput', (count) => ({ count: parseInt(count) || 1 })),
);
group.command('deal', asHost('startGame', 'GameCommand'));
group.command('next', asHost('advancePhase', 'GameCommand'));
group.command('stop', asHost('endGame', 'GameCommand'));
group.command(['start', 'help'], (ctx) => tell(ctx, 'help'));

const direct = bot.chatType('private');
direct.command('start', async (ctx) => {
  const table = tableWhere(({ joinCode }) => joinCode === ctx.match);
  if (!table) return tell(ctx, 'help');
  if (ctx.table && ctx.table !== table) return tell(ctx, 'seated');
  Object.assign(ctx, { table, lang: table.lang });
  await send(ctx, await accountOf(ctx, ctx.from.first_name), 'joinGame', 'JoinGameInput', { joinCode: table.joinCode });
  table.players[ctx.chatId] ??= {};
  tell(ctx, 'joined');
});

/** Follows an action as far as it goes without the player. */
async function perform(ctx, action, phase) {
  const { table, chatId } = ctx;
  const { send: command, ask: question } = action.order
    ? advance(table, await viewOf(table, chatId), action.order)
    : action;
  if (question) return ask(table, chatId, phase, question);
  const [name, inputType, input] = command;
  table.players[chatId].typed = undefined;
  await send(ctx, state.accounts[chatId], name, inputType, { ...input, phase });
  if (name === 'act' || name === 'retract') await showMenu(ctx);
}

async function showMenu(ctx) {
  const view = await viewOf(ctx.table, ctx.chatId);
  ask(ctx.table, ctx.chatId, view.phase.index, menu(ctx.table, view, say(ctx.lang, 'telegram.menu')));
}

direct.on('callback_query:data', async (ctx) => {
  const { actions, phase } = ctx.table?.players[ctx.chatId] ?? {};
  const action = actions?.[ctx.callbackQuery.data];
  // Telegram takes no answer to a press that is more than a few seconds old.
  ctx.answerCallbackQuery(action ? {} : { text: say(ctx.lang, 'telegram.late') }).catch(() => {});
  if (action) await perform(ctx, action, phase);
});

const seated = direct.filter((ctx) => ctx.table);
seated.command('menu', showMenu);
seated.command('leave', async (ctx) => {
  const { table, chatId } = ctx;
  await send(ctx, state.accounts[chatId], 'leaveGame', 'GameCommand');
  Reflect.deleteProperty(table.players, chatId);
  tell(ctx, 'left');
});
seated.on('message:text', async (ctx, next) => {
  const { table, chatId, message } = ctx;
  const { typed, phase } = table.players[chatId];
  if (message.text.startsWith('/')) return next();
  if (typed) return perform(ctx, { order: { ...typed, text: message.text } }, phase);
  const { channels } = await viewOf(table, chatId);
  const channel = SECRET_CHATS.find((secret) => channels.includes(secret));
  if (!channel) return tell(ctx, 'noChat');
  await send(ctx, state.accounts[chatId], 'say', 'SayInput', { channel, text: message.text });
});
direct.on('message', (ctx) => tell(ctx, 'help'));

const stopping = new AbortController();
const { signal } = stopping;
for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => bot.stop().finally(() => stopping.abort()));
Object.values(state.tables).forEach(follow);
await Promise.all([
  bot.start({ allowed_updates: ['message', 'callback_query'] }),
  deliver(bot.api, signal),
  remind(signal),
]);
process.exit();
