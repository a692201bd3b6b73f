import { type Header, type Knowledge, Legality, type Move, type Ruleset } from '#domain';
import { countUpTo } from './cursors.js';
import type { Inbox } from './inbox.js';
import type { Audience, Notice } from './notices.js';
import { knowledgeFrom, type View } from './view.js';

/** All that one viewer knew at one moment. It never changes, and works nothing out until it is asked. */
export class Snapshot {
  private cachedView: View | undefined;
  private cachedKnowledge: Knowledge | undefined;

  constructor(
    readonly ruleset: Ruleset,
    readonly header: Header,
    readonly title: string | null,
    readonly audience: Audience,
    private readonly inbox: Inbox,
    readonly noticeCount: number,
  ) {}

  get view(): View {
    return (this.cachedView ??= this.inbox.viewAfter(this.noticeCount));
  }

  /** Null for a viewer with no seat. */
  get seat(): number | null {
    return typeof this.audience === 'number' && this.audience <= this.view.seats.length ? this.audience : null;
  }

  get knowledge(): Knowledge | null {
    const { seat } = this;
    return seat === null ? null : (this.cachedKnowledge ??= knowledgeFrom(this.view, seat));
  }

  moves(knowledge = this.knowledge): Move[] {
    return knowledge ? new Legality(this.ruleset, knowledge).moves() : [];
  }

  notices(from = 0, to = this.noticeCount): Notice[] {
    return this.inbox.notices.slice(from, Math.min(to, this.noticeCount));
  }

  /** How many of its notices come before the cursor; `inclusive` counts the one at it too. */
  countUpTo(cursor: string, inclusive: boolean): number {
    return Math.min(this.noticeCount, countUpTo(this.inbox.notices, cursor, inclusive));
  }
}
