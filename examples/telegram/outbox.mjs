// Sends messages within Telegram's limits: one a second to a person, 20 a minute to a group, and 30 a second in all.
import console from 'node:console';
import { env } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { save, state } from './state.mjs';

const SECOND = Number(env.TELEGRAM_SECOND_MS ?? 1000);
const LONGEST = 4096;

/** When each chat may next be written to. */
const notBefore = new Map();

/** Takes effect with the next `save`. There is no parse mode, so players' texts stay text. */
export function post(chat, text, keyboard) {
  if (text) (state.outbox[chat] ??= []).push({ text: text.slice(0, LONGEST).toWellFormed(), keyboard });
}

/** A chat that had blocked the bot gets what it missed once it writes again. */
export function unblock(chat) {
  if (notBefore.get(String(chat)) === Infinity) notBefore.delete(String(chat));
}

/** Waiting lines go as one message, up to the first that has buttons. */
function nextMessage(waiting) {
  let { text, keyboard } = waiting[0];
  let count = 1;
  for (; !keyboard && waiting[count] && text.length + waiting[count].text.length < LONGEST; count++) {
    text += `\n${waiting[count].text}`;
    keyboard = waiting[count].keyboard;
  }
  return { text, keyboard, count };
}

/** Gives the seconds for which the chat must be left alone. */
async function send(api, chat) {
  const waiting = state.outbox[chat];
  const { text, keyboard, count } = nextMessage(waiting);
  const reply_markup = keyboard && { inline_keyboard: keyboard };
  try {
    await api.sendMessage(chat, text, { reply_markup, link_preview_options: { is_disabled: true } });
  } catch ({ error_code: code, description, parameters = {} }) {
    if (code === 403) return Infinity;
    if (code !== 400) return parameters.retry_after ?? 5;
    if (parameters.migrate_to_chat_id) return (moveGroup(chat, parameters.migrate_to_chat_id), 0);
    console.error(`Telegram refuses a message to ${chat}: ${description}`);
  }
  waiting.splice(0, count);
  if (waiting.length === 0) Reflect.deleteProperty(state.outbox, chat);
  return Number(chat) < 0 ? 3 : 1;
}

/** A group that becomes a supergroup gets a new id. */
export function moveGroup(from, to) {
  for (const table of Object.values(state.tables)) if (table.chat === Number(from)) table.chat = to;
  if (state.outbox[from]) state.outbox[to] = [...state.outbox[from], ...(state.outbox[to] ?? [])];
  Reflect.deleteProperty(state.outbox, from);
}

/** Runs until `signal` aborts, and then finishes the messages that are on their way. */
export async function deliver(api, signal) {
  const sending = new Map();
  const waitedSince = (chat) => notBefore.get(chat) ?? 0;
  for (; !signal.aborted; await sleep(SECOND / 25)) {
    const due = Object.keys(state.outbox).filter((chat) => !sending.has(chat) && waitedSince(chat) <= Date.now());
    const [chat] = due.sort((a, b) => waitedSince(a) - waitedSince(b));
    if (!chat) continue;
    const sent = send(api, chat).then((seconds) => {
      notBefore.set(chat, Date.now() + seconds * SECOND);
      sending.delete(chat);
      save();
    });
    sending.set(chat, sent);
  }
  await Promise.all(sending.values());
}
