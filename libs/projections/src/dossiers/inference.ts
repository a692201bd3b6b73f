import { seatAt } from '#domain';
import type { Cast, Relation, State } from './cast.js';
import { CountFactor, type Factor, PairFactor, type Row } from './factors.js';
import type { ByStance } from './habits.js';

/** Weights for a count that admit `count` alone. */
export const exactly = (count: number): number[] => [...Array<number>(count).fill(0), 1, 0];

/** Evidence about which state each seat is in, and the odds that follow from all of it together. */
export class Inference {
  private readonly rows: Row[] = [];
  /** Only for the seats that `relate` has named. */
  private readonly sides = new Map<Row, Row>();
  private readonly counts: Factor[] = [];
  private readonly pairs: Factor[] = [];

  constructor(
    private readonly cast: Cast,
    seats: number,
  ) {
    const weights = cast.states.map(() => 0.5);
    while (this.rows.length < seats) this.rows.push({ weights: weights.slice(), total: 0 });
  }

  /** Evidence about one seat. What would leave it no state at all is set aside. */
  weigh(seat: number, likelihood: (state: State) => number): void {
    const { weights } = seatAt(this.rows, seat);
    const { states } = this.cast;
    let most = 0;
    for (let i = 0, state; (state = states[i]); i++) {
      const weight = weights[i] ?? 0;
      most = Math.max(most, (WEIGHED[i] = weight > 0 ? weight * likelihood(state) : 0));
    }
    if (most > 0) for (let i = 0; i < states.length; i++) weights[i] = (WEIGHED[i] ?? 0) / most;
  }

  weighStance(seat: number, likelihoods: ByStance): void {
    this.weigh(seat, ({ now }) => likelihoods[now.stance]);
  }

  /** The role that a seat must have been dealt, if the evidence so far leaves only one. */
  dealtTo(seat: number): string | undefined {
    const { weights } = seatAt(this.rows, seat);
    let only: string | undefined;
    for (const { index, dealt } of this.cast.states) {
      if (weights[index] === 0) continue;
      if (only !== undefined && only !== dealt.code) return undefined;
      only = dealt.code;
    }
    return only;
  }

  /** `weights[k]` is for k of the seats being in a state that counts; the last also stands for every greater count. */
  count(seats: readonly number[], counts: (state: State) => boolean, weights: readonly number[]): void {
    const states: number[] = [];
    for (const state of this.cast.states) if (counts(state)) states.push(state.index);
    const rows = seats.map((seat) => seatAt(this.rows, seat));
    this.counts.push(new CountFactor(rows, states, weights));
  }

  /** Evidence about the sides of two seats together. */
  relate(first: number, second: number, relation: Relation): void {
    this.pairs.push(new PairFactor(this.sidesOf(first), this.sidesOf(second), this.cast.tableOf(relation)));
  }

  /** For each seat, the chance that it now holds each of the cast's roles. More rounds are more exact. */
  solve(rounds: number): number[][] {
    for (const row of this.rows) row.total = row.weights.reduce((sum, weight) => sum + weight);
    for (let round = 0; round < rounds; round++) {
      for (const factor of this.counts) factor.pass();
      this.sides.forEach((sides, row) => this.sumSides(row, sides));
      for (const factor of this.pairs) factor.pass();
      this.sides.forEach((sides, row) => this.spreadSides(row, sides));
    }
    const none = this.cast.roles.map(() => 0);
    return this.rows.map(({ weights }) => {
      const total = weights.reduce((sum, weight) => sum + weight);
      const odds = none.slice();
      for (const { index, role } of this.cast.states) odds[role] = (odds[role] ?? 0) + (weights[index] ?? 0) / total;
      return odds;
    });
  }

  private sidesOf(seat: number): Row {
    const row = seatAt(this.rows, seat);
    const sides = this.sides.get(row) ?? { weights: this.cast.sides.map(() => 0.5), total: 0 };
    this.sides.set(row, sides);
    return sides;
  }

  /** Leaves each state's weight as its share of its side. */
  private sumSides({ weights }: Row, { weights: sums }: Row): void {
    const { states } = this.cast;
    for (let side = 0; side < sums.length; side++) sums[side] = 0;
    for (const { index, side } of states) sums[side] = (sums[side] ?? 0) + (weights[index] ?? 0);
    for (const { index, side } of states) weights[index] = (weights[index] ?? 0) / (sums[side] || 1);
  }

  private spreadSides(row: Row, { weights: sums }: Row): void {
    const { weights } = row;
    row.total = 0;
    for (const { index, side } of this.cast.states)
      row.total += weights[index] = (weights[index] ?? 0) * (sums[side] ?? 0);
  }
}

/** Shared by every `weigh`, which runs too often to allocate. */
const WEIGHED: number[] = [0.5];
