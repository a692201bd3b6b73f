import type { Draft } from '../table/draft.js';
import type { Finding } from '../table/findings.js';
import { type Role, roleOf, type Time } from '../table/ruleset.js';
import { countOf, type Game, type Seat } from '../table/state.js';
import { ascending, seatAt } from '../table/vocabulary.js';
import { type Action, type Reason, sourceOf } from './action.js';
import { Harm } from './harm.js';
import { Orders } from './orders.js';
import { SizeLimit } from './size-limit.js';

/** What has happened so far at the end of one phase. The deal and an instant ability have one of their own. */
export class Resolution {
  /** The game as the phase began, with the orders given in it. */
  readonly start: Game;
  readonly time: Time;
  /** The index of the stage that is running. */
  stage = -1;
  readonly orders: Orders;
  readonly harm: Harm;
  readonly sizeLimit: SizeLimit;

  /** Secret changes to the count against each seat. */
  readonly votes = new Map<number, number>();
  /** What each seat's ballot counts for, if that is not 1. */
  readonly weights = new Map<number, number>();
  leader: number | null = null;
  spared = false;

  readonly disguises = new Map<number, string>();
  /** Seats on which no sentence falls in this phase, and why. */
  readonly sheltered = new Map<number, Reason>();
  /** Whose traces are on each seat from this phase. */
  readonly traces = new Map<number, Set<number>>();
  private readonly done = new Set<string>();

  constructor(readonly draft: Draft) {
    this.start = draft.game;
    this.time = this.start.phase.kind === 'DAY' ? 'DAY' : 'NIGHT';
    this.orders = new Orders(this);
    this.harm = new Harm(this);
    this.sizeLimit = new SizeLimit(draft);
  }

  /** A seat as it is now. */
  seat(number: number): Seat {
    return this.draft.seat(number);
  }

  atStart(number: number): Seat {
    return seatAt(this.start.seats, number);
  }

  roleOf(seat: number): Role {
    return roleOf(this.draft.ruleset, this.seat(seat).role);
  }

  /** The role that checks see. */
  appearanceOf(seat: number): Role {
    const { code, appearsAs } = this.roleOf(seat);
    return roleOf(this.draft.ruleset, this.disguises.get(seat) ?? appearsAs ?? code);
  }

  diedNow(seat: number): boolean {
    return this.seat(seat).diedIn === this.start.phase.index;
  }

  /** True the first time that it is asked about these in this phase. */
  isFirst(...about: readonly (string | number | null)[]): boolean {
    const key = about.join();
    return !this.done.has(key) && Boolean(this.done.add(key));
  }

  /** The index of the last of the next `phases` phases; with none, null, which is for good. */
  until(phases: number | undefined): number | null {
    return phases === undefined ? null : this.start.phase.index + phases;
  }

  tell({ rule }: Reason, seat: number, finding: Finding): void {
    this.draft.emit('Learned', rule, { seat, finding });
  }

  /** Judged on the true role, and recorded once. */
  guess(action: Action, seat: number, role: string): boolean {
    const right = this.atStart(seat).role === role;
    if (this.isFirst('guess', action.self, action.ability, action.via, seat, role)) {
      this.draft.emit('GuessJudged', action.rule, { ...sourceOf(action), seat, role, right });
    }
    return right;
  }

  unmark(rule: string, seat: number, ability: string): void {
    if (this.seat(seat).marks.some((mark) => mark.ability === ability)) {
      this.draft.emit('MarkLifted', rule, { seat, ability });
    }
  }

  /** No counter goes below zero. */
  count(reason: Reason, seat: number, counter: string, by: number): void {
    const change = by < 0 ? Math.max(by, -countOf(this.seat(seat), counter)) : by;
    if (change === 0) return;
    const { rule, ability } = reason;
    if (counter === 'cards') this.draft.emit('CardsChanged', rule, { ...sourceOf(reason), seat, change });
    else if (counter === 'plans' && change === 1) this.draft.emit('PlanGained', rule, { seat, ability });
    else this.draft.emit('Counted', rule, { ...sourceOf(reason), seat, counter, change });
  }

  adjustVotes(reason: Reason, seat: number, change: number): void {
    if (change === 0) return;
    this.draft.emit('VotesAdjusted', reason.rule, { ...sourceOf(reason), seat, change });
    this.votes.set(seat, (this.votes.get(seat) ?? 0) + change);
  }

  leaveTraces(rule: string, actor: number, seats: readonly number[]): void {
    const others = ascending(new Set(seats)).filter((seat) => seat !== actor);
    if (others.length > 0) this.draft.emit('TracesLeft', rule, { actor, seats: others });
    for (const seat of others) this.traces.set(seat, (this.traces.get(seat) ?? new Set<number>()).add(actor));
  }
}
