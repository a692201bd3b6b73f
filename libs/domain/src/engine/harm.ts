import { type Action, type Reason, sourceOf } from './action.js';
import type { Resolution } from './resolution.js';

/** It stops, or takes upon itself, attacks up to its strength. */
export interface Defence {
  readonly seat: number;
  readonly by: Action;
  readonly strength: number;
}

export interface Attack {
  readonly damage: number;
  readonly strength: number;
  readonly reachesHidden: boolean;
}

/** An attack that found its seat, or other damage. */
export interface Blow {
  readonly by: Reason;
  readonly seat: number;
  readonly stoppedBy: Reason | null;
}

/** A phase's attacks, what stands in their way, and who dies of it all. */
export class Harm {
  readonly shields: Defence[] = [];
  readonly guards: Defence[] = [];
  /** Seats that attacks miss, and why. */
  readonly hidden = new Map<number, Reason>();
  readonly blows: Blow[] = [];
  /** Seats whose death, if it comes, shows no role. */
  readonly hushed = new Set<number>();
  private readonly dooms: { readonly by: Reason; readonly seat: number }[] = [];

  constructor(private readonly phase: Resolution) {}

  attack(action: Action, target: number, { damage, strength, reachesHidden }: Attack): void {
    const hiding = reachesHidden ? undefined : this.hidden.get(target);
    if (hiding) return this.recordStop(action, target, hiding);

    const guard = this.guards.find((one) => one.seat === target && one.strength >= strength)?.by;
    const seat = guard?.self ?? target;
    if (guard && seat !== target) {
      const diverted = { ...sourceOf(action), seat: target, to: seat, divertedBy: guard.ability };
      this.phase.draft.emit('AttackDiverted', guard.rule, diverted);
    }
    const shield = this.shields.find((one) => one.seat === seat && one.strength >= strength)?.by;
    if (!shield) return this.damage(action, seat, damage);
    this.blows.push({ by: action, seat, stoppedBy: shield });
    this.recordStop(action, seat, shield);
  }

  recordStop(attack: Reason, seat: number, by: Reason): void {
    this.phase.draft.emit('AttackStopped', by.rule, { ...sourceOf(attack), seat, stoppedBy: by.ability });
  }

  damage(by: Reason, seat: number, amount: number): void {
    if (!this.phase.atStart(seat).alive) return;
    this.phase.draft.emit('Damaged', by.rule, { ...sourceOf(by), seat, amount });
    this.blows.push({ by, seat, stoppedBy: null });
  }

  /** A death that no protection prevents. */
  doom(by: Reason, seat: number): void {
    this.dooms.push({ by, seat });
  }

  woundsOf(seat: number): Reason[] {
    return this.blows.filter((blow) => blow.seat === seat && !blow.stoppedBy).map(({ by }) => by);
  }

  /** What a living seat will die of when the deaths come; nothing, if it will live. */
  causesOf(seat: number): Reason[] {
    const { alive, health } = this.phase.seat(seat);
    if (!alive || (health > 0 && this.dooms.length === 0)) return [];
    const dooms = this.dooms.filter((doom) => doom.seat === seat).map(({ by }) => by);
    return health === 0 ? [...this.woundsOf(seat), ...dooms] : dooms;
  }
}
