import type { Header } from '#domain';
import { cursorAt } from './cursors.js';
import type { Notice } from './notices.js';
import { emptyView, foldNotices, type View } from './view.js';

/** One viewer's notices, which only ever grow. The public ones are copied in when they are asked for. */
export class Inbox {
  private readonly known: Notice[] = [];
  private copied = 0;
  /** Its private notices since the last public one. */
  private privateRun = 0;
  private folded = 0;
  private view: View;

  constructor(
    private readonly header: Header,
    private readonly published: readonly Notice[],
  ) {
    this.view = emptyView(header);
  }

  get count(): number {
    return this.known.length + this.published.length - this.copied;
  }

  get notices(): readonly Notice[] {
    this.catchUp();
    return this.known;
  }

  addPrivate(noticeAt: (cursor: string) => Notice): Notice {
    this.catchUp();
    const notice = noticeAt(cursorAt(this.copied, ++this.privateRun));
    this.known.push(notice);
    return notice;
  }

  viewAfter(count: number): View {
    if (count < this.folded) return foldNotices(emptyView(this.header), this.notices.slice(0, count));
    this.view = foldNotices(this.view, this.notices.slice(this.folded, count));
    this.folded = count;
    return this.view;
  }

  private catchUp(): void {
    for (let notice; (notice = this.published[this.copied]); this.copied++) {
      this.known.push(notice);
      this.privateRun = 0;
    }
  }
}
