// All that the bot must remember, in one file. Whatever changes between two saves survives whole or not at all.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { env } from 'node:process';

const FILE = env.TELEGRAM_STATE ?? 'telegram-state.json';

/** Lichina accounts by chat, tables by game, unsent messages, and the ids of Telegram's latest updates. */
const EMPTY = { accounts: {}, tables: {}, outbox: [], handled: [] };

export const state = existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : EMPTY;

export function save() {
  writeFileSync(`${FILE}.new`, JSON.stringify(state), { mode: 0o600, flush: true });
  renameSync(`${FILE}.new`, FILE);
}
