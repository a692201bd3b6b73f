// Short ended games by bots, written into a data folder in bulk.
import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { simpleBot } from '#bots';
import { living, Refusal, rulesetOf } from '#domain';
import { openStore } from '#event-store';
import { Definitions } from '#built/apps/api/src/catalogue/definitions.js';
import { Batch } from '#built/apps/api/src/games/runtime/batch.js';
import { Ledger } from '#built/apps/api/src/games/runtime/ledger.js';
import { addingBots, create } from '#built/apps/api/src/games/seating.js';
import { Accounts } from '#built/apps/api/src/identity/accounts.js';
import { newAccountId } from '#built/apps/api/src/identity/secrets.js';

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
  function commit(work) {
    const batch = new Batch(gameId, ledger);
    batch.arrive(at++);
    work(batch);
    for (const chapter of batch.chapters) ledger.enter(chapter, { texts: batch.opened, ruleset }, new Set());
    rows.push(...batch.rows);
  }
  const send = (by, compose) => commit((batch) => batch.decide({ ...compose(batch), by }));

  const ruleset = rulesetOf(number % 4 === 0 ? 'noir' : 'classic');
  const roles = ROLES[ruleset.id];
  const byHost = { kind: 'account', account: host.id };
  const joinCode = number % 10 === 5 ? { salt: hex(16), hash: hex(32) } : null;
  const options = { settings: { maxNights: 1 }, moderated: false, fixedDeal: false, entropy: null };
  commit((batch) => create(batch, gameId, host, { ...options, ruleset, roles, joinCode }));
  send(byHost, (batch) => addingBots(batch, batch.game, roles.length - 1, 'EN'));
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
export async function writeEndedGames(dataDir, count, onProgress) {
  const store = await openStore({ dataDir });
  try {
    for (const id of Object.keys(ROLES)) await new Definitions(store).keep(rulesetOf(id));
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
