import { abilityOf } from '../table/ruleset.js';
import { ignores, type Play, playOf, type Reason, sourceOf } from './action.js';
import type { Resolution } from './resolution.js';

/** The slot of a card play, which is no order of a seat's role (N57). */
const CARD_SLOT = 'card';

export const isCardPlay = ({ order }: Play): boolean => order.slot === CARD_SLOT;

/** A phase's orders, and what becomes of them. */
export class Orders {
  /** By seat and slot. */
  given: readonly Play[] = [];
  /** Those that have been neither stopped nor dropped. */
  standing: readonly Play[] = [];
  readonly blocked = new Set<number>();
  /** Seats that no order reaches. */
  readonly absent = new Set<number>();
  /** An order that is stopped before uses are spent costs nothing. */
  private unspent: readonly Play[] = [];

  private bySeat: { readonly of: readonly Play[]; readonly plays: Play[][] } | undefined;

  constructor(private readonly phase: Resolution) {}

  collect(): void {
    const { start, draft } = this.phase;
    const { abilities } = draft.ruleset;
    const plays: Play[] = [];
    for (const { number, orders } of start.seats) {
      for (const order of orders) {
        plays.push(playOf(number, order, abilityOf(draft.ruleset, order.ability), abilities.get(order.via ?? '')));
      }
    }
    this.given = this.standing = this.unspent = plays;
  }

  /** Spends the uses of one seat's orders, or of everybody's. */
  spend(seat?: number): void {
    const spent = this.unspent.filter(({ self }) => (seat ?? self) === self);
    this.unspent = this.unspent.filter(({ self }) => (seat ?? self) !== self);
    for (const { rule, self, order } of spent) this.phase.draft.emit('AbilityUsed', rule, { seat: self, order });
  }

  /** A seat's orders that stand. */
  of(seat: number): readonly Play[] {
    if (this.bySeat?.of !== this.standing) {
      this.bySeat = { of: this.standing, plays: [] };
      for (const play of this.standing) (this.bySeat.plays[play.self] ??= []).push(play);
    }
    return this.bySeat.plays[seat] ?? [];
  }

  /** A seat's orders whose turn is still to come. */
  pendingOf(seat: number): Play[] {
    return this.of(seat).filter((play) => this.isPending(play));
  }

  isPending({ used }: Play): boolean {
    return used.turn[this.phase.time] > this.phase.stage;
  }

  block(reason: Reason, seat: number): void {
    const { phase } = this;
    phase.draft.emit('SeatStopped', reason.rule, { ...sourceOf(reason), seat });
    this.stop(this.pendingOf(seat).filter((play) => !ignores(play, 'blocks')));
    // Told once, or the seat could count who got in its way.
    if (phase.draft.ruleset.definition.tellBlocked && !this.blocked.has(seat)) {
      phase.tell(reason, seat, { type: 'Blocked' });
    }
    this.blocked.add(seat);
  }

  stop(plays: readonly Play[]): void {
    if (plays.length === 0) return;
    for (const { rule, self, order } of plays) this.phase.draft.emit('OrderStopped', rule, { seat: self, order });
    this.remove(plays);
    this.unspent = this.unspent.filter((play) => !plays.includes(play));
    for (const play of plays) play.used.ifStopped?.(this.phase, play);
  }

  remove(plays: readonly Play[]): void {
    this.standing = this.standing.filter((play) => !plays.includes(play));
  }

  /** Stops the orders whose turn has come, and that name a seat that no order reaches. */
  stopFutile(): void {
    if (this.absent.size === 0) return;
    const { time, stage } = this.phase;
    this.stop(this.standing.filter((play) => play.used.turn[time] === stage && this.isFutile(play)));
  }

  redirect(reason: Reason, play: Play, targets: readonly number[]): void {
    if (ignores(play, 'redirects') || targets.every((seat, i) => seat === play.targets[i])) return;
    const { self: seat, order } = play;
    this.phase.draft.emit('OrderRedirected', reason.rule, { ...sourceOf(reason), seat, order, targets });
    play.targets = targets;
  }

  /** A seat's orders that take it out of its home. A check does not see those of an unseen role. */
  outingsOf(seat: number, apparent: boolean): Play[] {
    if (apparent && this.phase.roleOf(seat).unseen) return [];
    return this.of(seat).filter(
      (play) => play.actor === seat && play.used.visits !== 'none' && !(this.isPending(play) && this.isFutile(play)),
    );
  }

  visitsOf(seat: number, apparent: boolean): number[] {
    return this.outingsOf(seat, apparent)
      .flatMap(({ used, targets }) => (used.visits === 'first' ? targets.slice(0, 1) : targets))
      .filter((host) => host !== seat);
  }

  /** Whether a seat acts from Hospital or Prison, and so gets the weaker results (N11, N63). */
  actsConfined(seat: number): boolean {
    const freed = this.of(seat).some(({ used }) => used.liftsConfinement);
    return this.phase.atStart(seat).location !== 'FREE' && !freed;
  }

  private isFutile(play: Play): boolean {
    return play.targets.some((seat) => this.absent.has(seat)) && !ignores(play, 'absence');
  }
}
