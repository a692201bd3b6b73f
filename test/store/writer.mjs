// Appends three events at a time to `game-1` until it is killed. It prints the stream's length after each append,
// or the error and whether the store then says that it is well.
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from '#built/libs/event-store/src/index.js';

process.stdin.on('end', () => process.exit()).resume();
const store = await openStore({ dataDir: process.argv[2] });
for (let { length } = await store.read('game-1'); ; await sleep(1)) {
  const events = [0, 1, 2].map((n) => ({ type: 'Voted', data: `{"n":${length + n}}`, metadata: '{}' }));
  const outcome = await store.append('game-1', length, events).then(
    () => (length += 3),
    async (error) =>
      `${error.constructor.name}, ${await store.ping().then(
        () => 'well',
        () => 'unwell',
      )}`,
  );
  process.stdout.write(`${outcome}\n`);
}
