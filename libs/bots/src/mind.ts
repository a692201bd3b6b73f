import { type Faction, type Knowledge, numbersOf, type Role, roleOf, seatAt } from '#domain';
import { Deduction, type SeatView, type Snapshot } from '#projections';
import { Beliefs } from './beliefs.js';
import type { Random } from './bot.js';
import { Hearsay } from './hearsay.js';

/** Scores this close are as good as equal, and chance decides. */
const WHIM = 0.02;

/** What one bot makes of its seat's view in one turn. It thinks only as far as it is asked to. */
export class Mind {
  readonly me: number;
  readonly faction: Faction;
  /** The living. */
  readonly others: readonly number[];
  private heard: Hearsay | undefined;
  private believed: Beliefs | undefined;

  constructor(
    readonly snapshot: Snapshot,
    readonly knowledge: Knowledge,
    readonly role: Role,
    readonly random: Random,
  ) {
    this.me = knowledge.seat;
    this.faction = role.faction;
    this.others = numbersOf(knowledge.seats.filter(({ alive, number }) => alive && number !== this.me));
  }

  get hearsay(): Hearsay {
    return (this.heard ??= new Hearsay(this.snapshot));
  }

  /** From its own evidence and from what the others say. */
  get beliefs(): Beliefs {
    if (this.believed) return this.believed;
    const deduction = new Deduction(this.snapshot);
    this.hearsay.weigh(deduction);
    return (this.believed = new Beliefs(deduction));
  }

  /** The living whom it knows to be on its side. */
  get allies(): number[] {
    return this.others.filter((seat) => this.isAlly(seat));
  }

  get strangers(): number[] {
    return this.others.filter((seat) => !this.isAlly(seat));
  }

  /** How many more strangers must die before the Mafia that it knows of are half of the living. */
  get deathsToParity(): number {
    return this.strangers.length - this.allies.length - 1;
  }

  isAlly(seat: number): boolean {
    const role = this.knowledge.briefing[seat];
    return role !== undefined && roleOf(this.snapshot.ruleset, role).faction === this.faction;
  }

  seat(number: number): SeatView {
    return seatAt(this.snapshot.view.seats, number);
  }

  ballotsFor(seat: number): number {
    return this.snapshot.view.seats.filter(({ number, ballot }) => ballot === seat && number !== this.me).length;
  }

  /** Whether no seat has more of the others' ballots. */
  leads(seat: number): boolean {
    const ballots = this.ballotsFor(seat);
    return ballots > 1 && [this.me, ...this.others].every((other) => this.ballotsFor(other) <= ballots);
  }

  /** How often it has used an ability on a seat. */
  timesUsed(ability: string, seat: number): number {
    return this.knowledge.spent.filter((use) => use.ability === ability && use.targets.includes(seat)).length;
  }

  /** The seats that score above `least`, the best first. */
  rank(seats: readonly number[], score: (seat: number) => number, least = -Infinity): number[] {
    return seats
      .map((seat) => ({ seat, points: score(seat), whim: WHIM * this.random() }))
      .filter(({ points }) => points > least)
      .sort((a, b) => b.points + b.whim - a.points - a.whim)
      .map(({ seat }) => seat);
  }
}
