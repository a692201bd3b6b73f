import { type Faction, type Role, seatAt } from '#domain';
import { type Factor, Pair, type Row, Tally } from './factors.js';

/** The Law and the Town are one side, since no ruleset has both. */
export const SIDES = { MAFIA: 0, LAW: 1, TOWN: 1, NEUTRAL: 2 } as const satisfies Record<Faction, number>;

/** A weight for each of the Mafia, the Law or the Town, and the Neutrals. */
export type BySide<T = number> = readonly [mafia: T, lawful: T, neutral: T];

/** Weights for a count that admit `count` alone. */
export const exactly = (count: number): number[] => Array.from({ length: count + 2 }, (_, k) => Number(k === count));

interface Suspect {
  readonly roles: Row;
  readonly sides: Row;
}

/** Evidence about who holds which role, and the odds that follow from all of it together. */
export class Inquest {
  private readonly suspects: Suspect[] = [];
  private readonly sideOf: readonly number[];
  private readonly onRoles: Factor[] = [];
  private readonly onSides: Factor[] = [];

  /** `roles` are those that any seat could hold. */
  constructor(
    readonly roles: readonly Role[],
    seats: number,
  ) {
    this.sideOf = roles.map(({ faction }) => SIDES[faction]);
    const weights = roles.map(() => 0.5);
    while (this.suspects.length < seats) {
      this.suspects.push({ roles: { weights: [...weights], total: 0 }, sides: { weights: [0.5, 0.5, 0.5], total: 0 } });
    }
  }

  /** Evidence about one seat. What would leave it no role at all is set aside. */
  weigh(seat: number, likelihood: (role: Role, index: number) => number): void {
    const { weights } = seatAt(this.suspects, seat).roles;
    const weighed = this.roles.map((role, i) => (weights[i] ? weights[i] * likelihood(role, i) : 0));
    const most = Math.max(...weighed);
    if (most > 0) weighed.forEach((weight, i) => (weights[i] = weight / most));
  }

  weighSide(seat: number, likelihoods: BySide): void {
    const { weights } = seatAt(this.suspects, seat).roles;
    this.sideOf.forEach((side, i) => (weights[i] = (weights[i] ?? 0) * (likelihoods[side] ?? 1)));
  }

  /** `weights[k]` is for k of the seats holding the role; the last also stands for every greater count. */
  countRole(seats: readonly number[], role: Role, weights: readonly number[]): void {
    const rows = seats.map((seat) => seatAt(this.suspects, seat).roles);
    this.onRoles.push(new Tally(rows, this.roles.indexOf(role), weights));
  }

  countSide(seats: readonly number[], side: Faction | 'EVIL', weights: readonly number[]): void {
    const rows = seats.map((seat) => seatAt(this.suspects, seat).sides);
    this.onSides.push(new Tally(rows, SIDES[side === 'EVIL' ? 'LAW' : side], weights, side === 'EVIL'));
  }

  /** Evidence about the sides of two seats together. */
  relate(first: number, second: number, likelihoods: BySide<BySide>): void {
    this.onSides.push(new Pair(seatAt(this.suspects, first).sides, seatAt(this.suspects, second).sides, likelihoods));
  }

  /** For each seat, the chance of each of `roles`. */
  solve(rounds: number): number[][] {
    for (const { roles } of this.suspects) roles.total = roles.weights.reduce((sum, weight) => sum + weight);
    for (let round = 0; round < rounds; round++) {
      for (const factor of this.onRoles) factor.pass();
      for (const suspect of this.suspects) this.sumSides(suspect);
      for (const factor of this.onSides) factor.pass();
      for (const suspect of this.suspects) this.spreadSides(suspect);
    }
    return this.suspects.map(({ roles: { weights, total } }) => weights.map((weight) => weight / total));
  }

  /** Leaves each role's weight as its share of its side. */
  private sumSides({ roles, sides }: Suspect): void {
    const { sideOf } = this;
    const [shares, sums] = [roles.weights, sides.weights];
    sums[0] = sums[1] = sums[2] = sides.total = 0;
    for (let i = 0; i < shares.length; i++) {
      const side = sideOf[i] ?? 0;
      sums[side] = (sums[side] ?? 0) + (shares[i] ?? 0);
      sides.total += shares[i] ?? 0;
    }
    for (let i = 0; i < shares.length; i++) shares[i] = (shares[i] ?? 0) / (sums[sideOf[i] ?? 0] || 1);
  }

  private spreadSides({ roles, sides }: Suspect): void {
    const { sideOf } = this;
    const { weights } = roles;
    roles.total = 0;
    for (let i = 0; i < weights.length; i++) {
      roles.total += weights[i] = (weights[i] ?? 0) * (sides.weights[sideOf[i] ?? 0] ?? 0);
    }
  }
}
