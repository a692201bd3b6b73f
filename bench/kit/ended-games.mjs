// Short ended games by bots, written into a data folder in bulk.
import { randomBytes } from 'node:crypto';
import { existsSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { simpleBot } from '#bots';
import { living, Refusal } from '#domain';
import { openStore } from '#event-store';
import { Batch } from '#built/apps/api/src/games/runtime/batch.js';
import { Ledger } from '#built/apps/api/src/games/runtime/ledger.js';
import { Accounts } from '#built/apps/api/src/identity/accounts.js';
import { newAccountId } from '#built/apps/api/src/identity/secrets.js';
import { newFolder } from './processes.mjs';

const HOSTS = 20;
const GAMES_AT_ONCE = 200;
const MINUTE_MS = 60_000;
const ROLES = {
  classic: ['boss', 'commissioner', 'doctor', 'civilian'],
  noir: ['boss', 'killer', 'officer', 'criminalist', 'detective', 'policeman'],
};

const hex = (bytes) => randomBytes(bytes).toString('hex');

/** One in four is Noir, and one in ten is unlisted. A bot plays the host's seat too. */
function play(number, host, at) {
  const gameId = hex(12);
  const ledger = new Ledger();
  const rows = [];
  function send(by, compose) {
    const batch = new Batch(gameId, ledger);
    batch.arrive(at++);
    batch.decide({ ...compose(batch), by });
    for (const chapter of batch.chapters) ledger.enter(chapter, batch.opened);
    rows.push(...batch.rows);
  }

  const ruleset = number % 4 === 0 ? 'noir' : 'classic';
  const roles = ROLES[ruleset];
  const byHost = { kind: 'account', account: host.id };
  send(byHost, (batch) => ({
    ...{ type: 'createGame', gameId, ruleset, roles, settings: { maxNights: 1 }, moderated: false, fixedDeal: false },
    ...{ salt: hex(32), seed: hex(32), seedChosen: false, entropy: null, name: batch.write(host, host.name) },
    joinCode: number % 10 === 5 ? { salt: hex(16), hash: hex(32) } : null,
  }));
  send(byHost, (batch) => ({
    type: 'addBots',
    names: roles.slice(1).map((_, i) => batch.write(null, `Bot ${i + 1}`)),
  }));
  send(byHost, () => ({ type: 'startGame' }));

  const { chronicle } = ledger;
  while (!chronicle.game.ending) {
    for (const { number: seat, account } of living(chronicle.game)) {
      for (const intent of simpleBot(
        chronicle.snapshotOf(seat),
        chronicle.game.phase.kind === 'DAY' ? 'vote' : 'order',
        Math.random,
      )) {
        try {
          send(account ? byHost : { kind: 'bot', seat }, () => intent);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
    }
    at = chronicle.game.phase.endsAt;
    send({ kind: 'clock' }, () => ({ type: 'expire' }));
  }
  return { stream: `game-${gameId}`, rows };
}

/** The games are a minute apart, and the last ended an hour ago. */
async function writeEndedGames(dataDir, count, onProgress) {
  const store = await openStore({ dataDir });
  try {
    const accounts = new Accounts(store, { on() {} }, { add() {} });
    const hosts = [];
    for (let i = 1; i <= HOSTS; i++) {
      const id = newAccountId();
      await accounts.open(id, `Host ${i}`, [{ type: 'AccountOpened' }]);
      hosts.push(await accounts.find(id));
    }

    const first = Date.now() - (count + 70) * MINUTE_MS;
    let writing;
    for (let done = 0; done < count;) {
      const games = Array.from({ length: Math.min(GAMES_AT_ONCE, count - done) }, (_, i) =>
        play(done + i, hosts[Math.floor(Math.random() * HOSTS)], first + (done + i) * MINUTE_MS),
      );
      await writing;
      writing = Promise.all(games.map(({ stream, rows }) => store.append(stream, 0, rows)));
      // The store hands a group to its thread on the next turn, and writes it while more games are played.
      await setImmediate();
      onProgress((done += games.length));
    }
    await writing;
  } finally {
    await store.close();
  }
}

/** Writing takes minutes, so the folder is kept for the next run. */
export async function folderOfEndedGames(count) {
  const folder = join(tmpdir(), `lichina-ended-games-${count}`);
  if (!existsSync(folder)) {
    const unfinished = newFolder();
    await writeEndedGames(unfinished, count, (done) => process.stderr.write(`\rwriting ${folder}: ${done}`));
    process.stderr.write('\n');
    renameSync(unfinished, folder);
  }
  return folder;
}
