import { draw, drawKey, type DrawLabel } from './chance.js';
import type { Deadlines } from './commands.js';
import type { Facts, GameEvent } from './events.js';
import { evolve } from './evolve.js';
import { type Role, roleOf, type Ruleset } from './ruleset.js';
import { type Game, living, type Seat } from './state.js';
import { ascending, numbersOf, seatAt } from './vocabulary.js';

export interface Occasion {
  readonly actor?: number | null;
  readonly ability?: string;
  readonly via?: string | null;
  readonly about?: number;
}

/** A decision in the making: the events so far, and the game as they leave it. */
export class Draft {
  readonly events: GameEvent[] = [];
  private applied = 0;
  private key: Buffer | undefined;

  constructor(
    private state: Game,
    readonly ruleset: Ruleset,
    readonly at: number,
    readonly deadlines?: Deadlines,
  ) {}

  /** Evolved on demand, since most commands never look at their own result. */
  get game(): Game {
    for (let event; (event = this.events[this.applied]); this.applied++) this.state = evolve(this.state, event);
    return this.state;
  }

  emit<T extends keyof Facts>(type: T, rule: string, fact: Facts[T]): void {
    this.events.push({ type, rule, ...fact } as GameEvent);
  }

  seat(number: number): Seat {
    return seatAt(this.game.seats, number);
  }

  roleOf(seat: Seat): Role {
    return roleOf(this.ruleset, seat.role);
  }

  /** The living members of a seat's circle; the seat alone, if it is in none. */
  circleOf(number: number): number[] {
    const { circle } = this.roleOf(this.seat(number));
    return circle ? numbersOf(living(this.game).filter((seat) => this.roleOf(seat).circle === circle)) : [number];
  }

  draw<T extends number | string>(occasion: Occasion, purpose: string, candidates: readonly T[], count: number): T[] {
    if (count <= 0 || candidates.length === 0) return [];
    const { setup, seats, phase } = this.game;
    const { actor = null, ability = null, via = null, about = null } = occasion;
    const label: DrawLabel = [phase.index, actor, ability, via, about, purpose];
    const entropies = seats.map((seat) => seat.entropy);
    const picks = draw((this.key ??= drawKey(setup.seed, entropies)), label, candidates, count);
    this.emit('Drawn', 'T17', { label, candidates: ascending(candidates), picks });
    return picks;
  }

  /** Tells each listener the roles of the others among `subjects` (T4). */
  brief(rule: string, listeners: readonly number[], subjects: readonly number[]): void {
    for (const listener of listeners) {
      const on = subjects.filter((seat) => seat !== listener).map((seat) => ({ seat, role: this.seat(seat).role }));
      if (on.length > 0) this.emit('Briefed', rule, { seat: listener, on });
    }
  }
}
