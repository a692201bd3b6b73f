import { seatAt } from '#domain';
import type { Deduction, RoleProfile } from '#projections';

export interface Guess {
  readonly role: string;
  readonly chance: number;
}

/** The odds that a bot plays by. */
export class Beliefs {
  private readonly roles: readonly RoleProfile[];
  private readonly odds: readonly (readonly number[])[];

  constructor({ cast, inference }: Deduction, rounds: number) {
    this.roles = cast.roles;
    this.odds = inference.solve(rounds);
  }

  /** The mean of a value over the roles that a seat may hold. */
  expect(seat: number, value: (role: RoleProfile) => number): number {
    const odds = seatAt(this.odds, seat);
    let sum = 0;
    for (let i = 0, role; (role = this.roles[i]); i++) {
      const chance = odds[i] ?? 0;
      if (chance > 0) sum += chance * value(role);
    }
    return sum;
  }

  chance(seat: number, fits: (role: RoleProfile) => boolean): number {
    return this.expect(seat, (role) => Number(fits(role)));
  }

  is(seat: number, role: string): number {
    return this.chance(seat, ({ code }) => code === role);
  }

  mafia(seat: number): number {
    return this.chance(seat, ({ faction }) => faction === 'MAFIA');
  }

  hostile(seat: number): number {
    return this.expect(seat, ({ hostile }) => Number(hostile));
  }

  likeliest(seat: number, among: (role: RoleProfile) => boolean = () => true): Guess {
    const odds = seatAt(this.odds, seat);
    let best: Guess = { role: '', chance: -1 };
    this.roles.forEach((role, i) => {
      const chance = odds[i] ?? 0;
      if (chance > best.chance && among(role)) best = { role: role.code, chance };
    });
    return best;
  }
}
