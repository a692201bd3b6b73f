import { type Knowledge, numbersOf, seatAt } from '#domain';
import {
  type Cast,
  castOf,
  Deduction,
  Files,
  type Notice,
  roleIn,
  type RoleProfile,
  type SeatView,
  type Snapshot,
} from '#projections';
import { Beliefs } from './beliefs.js';
import type { Random } from './bot.js';
import { Hearsay, type Statement } from './hearsay.js';

/** Scores this close are as good as equal, and chance decides. */
const WHIM = 0.02;

/** Rounds of inference: enough for a choice between seats, and quick. */
const ROUNDS = { afresh: 3, again: 2 };

/** The table's talk. It changes nothing that a bot reads from its view, so `Hearsay` alone follows it. */
const TALK = new Set<Notice['type']>(['BallotCast', 'Claimed', 'Message', 'ReadinessChanged']);

/** What one bot makes of its seat's notices. It reads each once, and thinks only as far as it is asked to. */
export class Mind {
  readonly files: Files;
  readonly hearsay: Hearsay;
  private read = 0;
  private thought: { deduction: Deduction; heard: readonly Statement[]; beliefs: Beliefs } | undefined;
  private living: readonly number[] | undefined;

  constructor(
    snapshot: Snapshot,
    readonly me: number,
    readonly random: Random,
  ) {
    this.files = new Files(snapshot);
    this.hearsay = new Hearsay(this.files);
  }

  catchUp(snapshot: Snapshot): void {
    const notices = snapshot.notices(this.read);
    this.read = snapshot.noticeCount;
    if (notices.some(({ type }) => !TALK.has(type))) {
      this.files.catchUp(snapshot);
      this.thought = this.living = undefined;
    }
    for (const notice of notices) this.hearsay.hear(notice);
  }

  /** As of the last notice that was more than talk. */
  get snapshot(): Snapshot {
    return this.files.snapshot;
  }

  get knowledge(): Knowledge {
    const { knowledge } = this.snapshot;
    if (!knowledge) throw new Error('A bot has no seat');
    return knowledge;
  }

  /** As it was told. */
  get role(): RoleProfile {
    return roleIn(this.files.profile, this.knowledge.role ?? '');
  }

  /** The living. */
  get others(): readonly number[] {
    return (this.living ??= numbersOf(this.knowledge.seats.filter(({ alive, number }) => alive && number !== this.me)));
  }

  /** From its own evidence and from what the others say. New claims are added to what it has worked out already. */
  get beliefs(): Beliefs {
    const { statements } = this.hearsay;
    if (this.thought?.heard === statements) return this.thought.beliefs;
    const earlier = this.thought?.heard.every((statement, i) => statement === statements[i]) ? this.thought : undefined;
    const deduction = earlier?.deduction ?? new Deduction(this.files);
    if (!earlier) this.hearsay.weighVotes(deduction);
    this.hearsay.weigh(deduction, statements.slice(earlier?.heard.length));
    this.thought = {
      deduction,
      heard: statements,
      beliefs: new Beliefs(deduction, ROUNDS[earlier ? 'again' : 'afresh']),
    };
    return this.thought.beliefs;
  }

  /** From its own evidence alone. */
  ownBeliefs(): Beliefs {
    const deduction = new Deduction(this.files);
    const beliefs = new Beliefs(deduction, ROUNDS.afresh);
    this.hearsay.weighVotes(deduction);
    this.thought = { deduction, heard: [], beliefs };
    return beliefs;
  }

  /** The roles that can turn up in this game, as far as it knows. */
  get cast(): Cast {
    return castOf(this.snapshot, this.files.profile);
  }

  /** The living whom it knows to be on its side. */
  get allies(): number[] {
    return this.others.filter((seat) => this.isAlly(seat));
  }

  get strangers(): number[] {
    return this.others.filter((seat) => !this.isAlly(seat));
  }

  /** How many more strangers must die before it and the allies that it knows of are half of the living. */
  get deathsToParity(): number {
    return this.strangers.length - this.allies.length - 1;
  }

  /** A briefing put the seat on its team, or their lives are linked. */
  isAlly(seat: number): boolean {
    const role = this.knowledge.briefing[seat];
    return (
      (role !== undefined && this.isTeammate(roleIn(this.files.profile, role))) || this.files.partners.includes(seat)
    );
  }

  isTeammate({ team }: RoleProfile): boolean {
    return team === this.role.team && this.role.stance !== 'loner';
  }

  seat(number: number): Omit<SeatView, 'ballot' | 'sparing' | 'ready'> {
    return seatAt(this.snapshot.view.seats, number);
  }

  /** By today's opinions, its own included. */
  ballotsFor(choice: number): number {
    let count = 0;
    for (const chosen of this.hearsay.opinions.values()) if (chosen === choice) count += 1;
    return count;
  }

  /** The choices that have ballots, the most first. Every bot breaks a tie the same way, so that the vote does not split. */
  get frontRunners(): number[] {
    const { seats, phase } = this.knowledge;
    const turn = (seat: number): number => (seat + 5 * phase.number) % (seats.length + 1);
    return [...new Set(this.hearsay.opinions.values())].sort(
      (a, b) => this.ballotsFor(b) - this.ballotsFor(a) || turn(a) - turn(b),
    );
  }

  leads(seat: number): boolean {
    return this.ballotsFor(seat) > 1 && this.frontRunners[0] === seat;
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
