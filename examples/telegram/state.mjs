// All that the bot must remember, in one file. Whatever changes between two saves survives whole or not at all.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { env } from 'node:process';

const FILE = env.TELEGRAM_STATE ?? 'telegram-state.json';

export const state = existsSync(FILE)
  ? JSON.parse(readFileSync(FILE, 'utf8'))
  : {
      /** Lichina accounts by chat: a player's for a private chat, and a moderator's for a group. */
      accounts: {},
      /** By game: its group, who opened it, its players, and the cursor of its last dispatch. */
      tables: {},
      /** By chat: the messages that wait to be sent. */
      outbox: {},
      /** The ids of the latest updates, which Telegram sends again after a restart. */
      handled: [],
    };

export function save() {
  writeFileSync(`${FILE}.new`, JSON.stringify(state), { mode: 0o600, flush: true });
  renameSync(`${FILE}.new`, FILE);
}
