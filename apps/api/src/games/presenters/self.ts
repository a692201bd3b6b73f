import {
  type Faction,
  fullHealth,
  type Knowledge,
  mayClaim,
  type Move,
  type Order,
  roleOf,
  seatAt,
  voteOptions,
} from '#domain';
import type { Snapshot } from '#projections';

export class Self {
  readonly seat: number;
  readonly role: string | null;
  readonly secondRole: string | null;
  readonly health: number;
  readonly cards: number;
  readonly plans: number;
  readonly ready: boolean;
  readonly orders: readonly Order[];
  private cachedMoves: Move[] | undefined;

  constructor(
    private readonly viewId: string,
    private readonly snapshot: Snapshot,
    private readonly knowledge: Knowledge,
  ) {
    const { self, seats } = snapshot.view;
    this.seat = knowledge.seat;
    this.role = knowledge.role;
    this.secondRole = knowledge.secondRole;
    this.health = self?.health ?? fullHealth(knowledge.settings);
    this.cards = knowledge.cards;
    this.plans = self?.plans ?? 0;
    this.ready = seatAt(seats, knowledge.seat).ready;
    this.orders = knowledge.orders;
  }

  get id(): string {
    return `${this.viewId}/me/${this.seat}`;
  }

  get faction(): Faction | null {
    return this.role === null ? null : roleOf(this.snapshot.ruleset, this.role).faction;
  }

  get moves(): Move[] {
    return (this.cachedMoves ??= this.snapshot.moves());
  }

  get voteOptions(): number[] {
    return voteOptions(this.knowledge);
  }

  get mayClaim(): boolean {
    return mayClaim(this.knowledge);
  }
}
