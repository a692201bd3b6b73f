import { setImmediate } from 'node:timers/promises';
import { Turns } from './turns.js';

test('a burst from one address goes one a turn, in order, and holds up no other', async () => {
  const turns = new Turns();
  const done: string[] = [];
  for (const job of ['a1', 'a2', 'a3', 'b1']) turns.take(job[0]!, () => done.push(job));
  expect(done).toEqual(['a1', 'b1']);
  await setImmediate();
  expect(done).toEqual(['a1', 'b1', 'a2']);
  await setImmediate();
  await setImmediate();
  turns.take('a', () => done.push('a4'));
  expect(done).toEqual(['a1', 'b1', 'a2', 'a3', 'a4']);
});

test('a line holds 1,000 at most', () => {
  const turns = new Turns();
  const done: number[] = [];
  for (let job = 0; job < 1003; job++) turns.take('a', () => done.push(job));
  expect(done).toEqual([0, 1, 2]);
});
