import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { commitmentOf, draw, drawKey } from '#domain';
import { canonicalJson, link, sealOf, textIdOf } from '#record';
import { verifyLog } from '#record/verify';

const read = (name: string) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
const vectors = JSON.parse(read('vectors.json'));

describe('the test vectors in docs/vectors.json', () => {
  test('the commitment', () => {
    const { id, salt, seed, commitment } = vectors.commitment;
    expect(commitmentOf(id, salt, seed)).toBe(commitment);
  });

  test('the key, and its draws', () => {
    const key = drawKey(vectors.key.seed, vectors.key.entropies);
    expect(key.toString('hex')).toBe(vectors.key.key);
    expect(vectors.drawsWithThatKey).toHaveLength(3);
    for (const { label, candidates, samples, picks } of vectors.drawsWithThatKey) {
      const sample = (counter: number) =>
        createHmac('sha256', key)
          .update(canonicalJson([label, counter]))
          .digest()
          .readUInt32BE();
      expect([...samples.keys()].map(sample)).toEqual(samples);
      expect(draw(key, label, candidates, picks.length)).toEqual(picks);
    }
  });

  test('the chain, and its seal', () => {
    let head = '';
    for (const { entry, json, hash } of vectors.chain)
      expect([canonicalJson(entry), (head = link(head, json))]).toEqual([json, hash]);
    expect(sealOf(vectors.sealOfThatChain.salt, head)).toBe(vectors.sealOfThatChain.seal);
  });

  test("a text's id", () => expect(textIdOf(vectors.text)).toBe(vectors.text.id));

  // Once released, this log must verify for ever.
  test('the example log', () => expect(verifyLog(read('example.jsonl')).header.ruleset).toBe('classic'));
});
