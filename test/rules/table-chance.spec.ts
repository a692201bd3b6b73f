import { createHash, createHmac } from 'node:crypto';
import { draw, drawKey, type DrawLabel } from '#domain';
import { randomGame } from '../kit/random-games.js';
import { Table } from '../kit/table.js';

const sha256 = (json: string) => createHash('sha256').update(json).digest();

test('T17: the commitment is the hash of the game, the salt and the seed', () => {
  const { header } = new Table('classic', 'Ann', { gameId: 'g', salt: 's', seed: 'зерно' }).snapshot('spectator');
  expect(header.commitment).toBe(sha256('["g","s","зерно"]').toString('hex'));
});

test("T17: every draw of a game follows from the seed, the seats' entropy and a label of its own", () => {
  const { game, decisions } = randomGame('noir', 3, { seats: 14 });
  const key = sha256(JSON.stringify([game.setup.seed, game.seats.map(({ entropy }) => entropy)]));
  const draws = decisions.flatMap(({ events }) => events.filter((event) => event.type === 'Drawn'));
  const recomputed = draws.map(({ label, candidates, picks }) => {
    const pool = [...candidates];
    return picks.map((_, counter) => {
      const sample = createHmac('sha256', key)
        .update(JSON.stringify([label, counter]))
        .digest()
        .readUInt32BE();
      return pool.splice(sample % pool.length, 1)[0];
    });
  });
  expect(draws.length).toBeGreaterThan(10);
  expect(recomputed).toEqual(draws.map(({ picks }) => picks));
});

test('T17: no label comes twice in a game', () => {
  for (let seed = 0; seed < 15; seed++) {
    const events = randomGame('noir', seed).decisions.flatMap((decision) => decision.events);
    const labels = events.flatMap((event) => (event.type === 'Drawn' ? [event.label.join()] : []));
    expect([...new Set(labels)]).toEqual(labels);
  }
});

test('T17: a draw does not depend on the order in which its candidates are given', () => {
  const label: DrawLabel = [1, null, null, null, null, 'test'];
  const key = drawKey('seed', []);
  expect(draw(key, label, [10, 2, 7, 1], 3)).toEqual(draw(key, label, [1, 2, 7, 10], 3));
});

// The limits are the 99.9th percentiles of chi-squared, for one less than the number of outcomes.
test.each([
  { size: 2, count: 1, outcomes: 2, limit: 10.8 },
  { size: 7, count: 1, outcomes: 7, limit: 22.5 },
  { size: 5, count: 2, outcomes: 20, limit: 43.8 },
  { size: 4, count: 4, outcomes: 24, limit: 49.7 },
])('T17: a draw of $count from $size is uniform', ({ size, count, outcomes, limit }) => {
  const expected = 150;
  const candidates = Array.from({ length: size }, (_, i) => i);
  const counts = new Map<string, number>();
  for (let i = 0; i < outcomes * expected; i++) {
    const picks = draw(drawKey(`seed ${i}`, [null]), [0, null, null, null, null, 'deal'], candidates, count).join();
    counts.set(picks, (counts.get(picks) ?? 0) + 1);
  }
  expect(counts.size).toBe(outcomes);
  expect([...counts.values()].reduce((sum, n) => sum + (n - expected) ** 2 / expected, 0)).toBeLessThan(limit);
});
