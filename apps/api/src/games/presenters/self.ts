import {
  type Faction,
  fullHealth,
  type Knowledge,
  Legality,
  mayClaim,
  type Move,
  type Order,
  roleOf,
  seatAt,
  tableRulesOf,
  voteOptions,
} from '#domain';
import type { Snapshot } from '#projections';
import { explain, type Lang } from '#words';

/** The moderator asks what it may do for a seat whose player is away (H9). */
interface Presence {
  readonly evenIfAway: boolean;
}

interface Withheld {
  readonly ability: string;
  readonly via: string | null;
  reason(args: { lang: Lang }): string;
}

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

  get counters(): NonNullable<Snapshot['view']['self']>['counters'] {
    return this.snapshot.view.self?.counters ?? [];
  }

  get will(): string | null {
    return this.snapshot.view.will;
  }

  moves(presence: Presence): Move[] {
    if (presence.evenIfAway) return this.snapshot.moves(this.knowing(presence));
    return (this.cachedMoves ??= this.snapshot.moves());
  }

  withheld(presence: Presence): Withheld[] {
    return new Legality(this.snapshot.ruleset, this.knowing(presence))
      .withheld()
      .map(({ ability, via, why }) => ({ ability, via, reason: ({ lang }) => explain(...why)(lang) }));
  }

  voteOptions(presence: Presence): number[] {
    return voteOptions(this.knowing(presence));
  }

  mayVoteForNobody(presence: Presence): boolean {
    return tableRulesOf(this.snapshot).ballotsForNobody && this.voteOptions(presence).length > 0;
  }

  get mayClaim(): boolean {
    return mayClaim(this.knowledge);
  }

  private knowing({ evenIfAway }: Presence): Knowledge {
    return evenIfAway ? { ...this.knowledge, present: true } : this.knowledge;
  }
}
