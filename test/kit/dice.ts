import { hash } from 'node:crypto';

/** Seeded chance for tests: the same seed gives the same throws. */
export class Dice {
  private state: number;

  constructor(seed: number | string) {
    this.state = hash('sha256', String(seed), 'buffer').readUInt32BE() || 1;
  }

  /** From 0 up to, but not including, 1 (xorshift). */
  private fraction(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from');
    return items[this.between(0, items.length - 1)]!;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const pool = [...items];
    return items.map(() => pool.splice(this.between(0, pool.length - 1), 1)[0]!);
  }

  some<T>(items: readonly T[], count: number): T[] {
    return this.shuffle(items).slice(0, count);
  }
}
