import { type Action, type Reason, sourceOf } from './action.js';
import type { Resolution } from './resolution.js';

/** It stops, or takes upon itself, attacks up to its strength. */
export interface Defence {
  readonly by: Action;
  readonly strength: number;
}

export interface Attack {
  readonly damage: number;
  readonly strength: number;
  readonly reachesHidden: boolean;
}

/** One seat's defences in a phase, and the harm that has reached it. */
export class Fate {
  readonly shields: Defence[] = [];
  readonly guards: Defence[] = [];
  /** Why attacks miss it. */
  hiddenBy: Reason | undefined;
  /** Its death, if it comes, shows no role and no will. */
  diesHidden = false;
  /** The actors whose attacks found it, and those of them whose attacks got through. */
  readonly attackers = new Set<number | null>();
  readonly hurtBy = new Set<number | null>();
  /** The abilities whose protection stopped an attack. */
  readonly savedBy = new Set<string>();
  readonly wounds: Reason[] = [];
  /** Deaths that no protection prevents. */
  readonly dooms: Reason[] = [];
}

/** A phase's attacks, what stands in their way, and who dies of it all. */
export class Harm {
  private readonly fates = new Map<number, Fate>();

  constructor(private readonly phase: Resolution) {}

  of(seat: number): Fate {
    let fate = this.fates.get(seat);
    if (!fate) this.fates.set(seat, (fate = new Fate()));
    return fate;
  }

  /** Unlike `of`, it makes no `Fate` for a seat that has none, as most have not. */
  find(seat: number): Fate | undefined {
    return this.fates.get(seat);
  }

  attack(action: Action, target: number, { damage, strength, reachesHidden }: Attack): void {
    const { hiddenBy, guards } = this.of(target);
    if (hiddenBy && !reachesHidden) return this.recordStop(action, target, hiddenBy);

    const guard = guards.find((one) => one.strength >= strength)?.by;
    const seat = guard?.self ?? target;
    if (guard && seat !== target) {
      const diverted = { ...sourceOf(action), seat: target, to: seat, divertedBy: guard.ability };
      this.phase.draft.emit('AttackDiverted', guard.rule, diverted);
    }
    const { shields, attackers, savedBy } = this.of(seat);
    const shield = shields.find((one) => one.strength >= strength)?.by;
    attackers.add(action.actor);
    if (!shield) return this.damage(action, seat, damage);
    savedBy.add(shield.ability);
    this.recordStop(action, seat, shield);
  }

  recordStop(attack: Reason, seat: number, by: Reason): void {
    this.phase.draft.emit('AttackStopped', by.rule, { ...sourceOf(attack), seat, stoppedBy: by.ability });
  }

  damage(by: Reason, seat: number, amount: number): void {
    if (!this.phase.atStart(seat).alive) return;
    this.phase.draft.emit('Damaged', by.rule, { ...sourceOf(by), seat, amount });
    const { wounds, hurtBy } = this.of(seat);
    wounds.push(by);
    hurtBy.add(by.actor);
  }

  /** A seat that the moderator has spared is not dying, so nothing follows from its death (H8). */
  isDying(seat: number): boolean {
    if (!this.isLethal(seat)) return false;
    const { rulings } = this.phase.seat(seat);
    return !rulings.includes('SPARE') || rulings.includes('REMOVE');
  }

  /** Whether the harm so far is enough to kill a seat. */
  isLethal(seat: number): boolean {
    const fate = this.fates.get(seat);
    if (!fate) return false;
    const { alive, health } = this.phase.seat(seat);
    return alive && (fate.dooms.length > 0 || (health === 0 && fate.wounds.length > 0));
  }

  /** What a dying seat dies of. */
  causesOf(seat: number): Reason[] {
    const { wounds, dooms } = this.of(seat);
    return this.phase.seat(seat).health === 0 ? [...wounds, ...dooms] : dooms;
  }
}
