import { setImmediate } from 'node:timers/promises';
import { Turns } from './turns.js';

test('addresses take turns, and so do the clients at each', async () => {
  const turns = new Turns(() => 0);
  const served: string[] = [];
  const pieces = ['club eve 1', 'club eve 2', 'club eve 3', 'club ann 1', 'home ben 1', 'home ben 2'];
  await Promise.all(
    pieces.map(async (piece) => {
      const [address, id] = piece.split(' ');
      await turns.wait({ address: address!, id });
      served.push(piece);
    }),
  );
  expect(served).toEqual(['club eve 1', 'home ben 1', 'club ann 1', 'home ben 2', 'club eve 2', 'club eve 3']);
});

test('work starts at once until the turn is used up, and again in the next', async () => {
  let now = 0;
  const turns = new Turns(() => now);
  expect([turns.free, ((now += 19), turns.free), ((now += 1), turns.free)]).toEqual([true, true, false]);
  await setImmediate();
  expect(turns.free).toBe(true);
});

test('nothing overtakes those who wait, and what they do after an await counts against the turn', async () => {
  let now = 0;
  const turns = new Turns(() => now);
  let done = 0;
  for (let i = 0; i < 5; i++) {
    void turns.wait({ address: 'club' }).then(async () => {
      for (let hop = 0; hop < 10; hop++) await null;
      now += 10;
      done += 1;
    });
  }
  expect(turns.free).toBe(false);
  const progress = [];
  while (done < 5) progress.push(await setImmediate().then(() => done));
  expect(progress).toEqual([2, 4, 5]);
});
