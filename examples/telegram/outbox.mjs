// Sends messages within Telegram's limits: one a second to a person, 20 a minute to a group, and 30 a second in all.
import { env } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { save, state } from './state.mjs';

const SECOND = Number(env.TELEGRAM_SECOND_MS ?? 1000);
const LONGEST = 4096;

/** When each chat may next be written to. Never, while it blocks the bot. */
export const notBefore = new Map();
let sending;

/** Takes effect with the next `save`. Waiting lines are joined, up to the first that has buttons. */
export function post(chat, text, keyboard) {
  const last = state.outbox.findLast((message) => message.chat === chat);
  const joins = last && last !== sending && !last.keyboard && last.text.length + text.length < LONGEST;
  if (joins) Object.assign(last, { text: `${last.text}\n${text}`, keyboard });
  else if (text) state.outbox.push({ chat, text: text.slice(0, LONGEST).toWellFormed(), keyboard });
}

/** A group that becomes a supergroup gets a new id. */
export function moveGroup(from, to) {
  for (const item of [...state.outbox, ...Object.values(state.tables)]) if (item.chat === from) item.chat = to;
}

/** Gives the seconds for which the chat must be left alone. There is no parse mode, so players' texts stay text. */
async function send(api, { chat, text, keyboard }) {
  const reply_markup = keyboard && { inline_keyboard: keyboard };
  try {
    await api.sendMessage(chat, text, { reply_markup, link_preview_options: { is_disabled: true } });
  } catch ({ error_code: code, description, parameters = {} }) {
    if (parameters.migrate_to_chat_id) return (moveGroup(chat, parameters.migrate_to_chat_id), 0);
    if (code !== 400) return code === 403 ? Infinity : (parameters.retry_after ?? 5);
    console.error(`Telegram refuses a message to ${chat}: ${description}`);
  }
  state.outbox = state.outbox.filter((message) => message !== sending);
  return chat < 0 ? 3 : 1;
}

/** One message at a time, so that a crash leaves at most one in doubt. It finishes that one when `signal` aborts. */
export async function deliver(api, signal) {
  for (; !signal.aborted; await sleep(SECOND / 25)) {
    const now = Date.now();
    sending = state.outbox.find(({ chat }) => (notBefore.get(chat) ?? 0) <= now);
    if (!sending) continue;
    const seconds = await send(api, sending);
    notBefore.set(sending.chat, Date.now() + seconds * SECOND);
    save();
  }
}
