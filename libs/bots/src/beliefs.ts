import { type Role, seatAt } from '#domain';
import type { Deduction } from '#projections';
import { isEvil } from './hearsay.js';

/** Enough for a choice between seats, and quick. */
const ROUNDS = 4;

export interface Guess {
  readonly role: string;
  readonly chance: number;
}

/** The odds that a bot plays by. */
export class Beliefs {
  private readonly roles: readonly Role[];
  private readonly odds: readonly (readonly number[])[];

  constructor(deduction: Deduction) {
    this.roles = deduction.inquest.roles;
    this.odds = deduction.solve(ROUNDS);
  }

  /** The mean of a value over the roles that a seat may hold. */
  expect(seat: number, value: (role: Role) => number): number {
    const odds = seatAt(this.odds, seat);
    return this.roles.reduce((sum, role, i) => sum + (odds[i] ?? 0) * value(role), 0);
  }

  is(seat: number, role: string): number {
    return this.expect(seat, ({ code }) => Number(code === role));
  }

  mafia(seat: number): number {
    return this.expect(seat, ({ faction }) => Number(faction === 'MAFIA'));
  }

  evil(seat: number): number {
    return this.expect(seat, ({ faction }) => Number(isEvil(faction)));
  }

  likeliest(seat: number, among: (role: Role) => boolean = () => true): Guess {
    const odds = seatAt(this.odds, seat);
    let best: Guess = { role: '', chance: -1 };
    this.roles.forEach((role, i) => {
      const chance = odds[i] ?? 0;
      if (chance > best.chance && among(role)) best = { role: role.code, chance };
    });
    return best;
  }
}
