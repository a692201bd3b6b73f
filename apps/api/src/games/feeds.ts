import { isShutOut } from '#domain';
import type { Audience, Notice } from '#projections';
import { Feed, type Sink, Update } from '../feed.js';
import type { Games } from './games.js';
import type { News, Watcher } from './runtime/news.js';
import type { Viewpoint } from './viewpoint.js';

/** A page of a backlog holds about so many characters: a second's worth on a slow line. */
const PAGE_CHARACTERS = 16_000;
/** Far more than one command tells. */
const MOST_CHARACTERS = 64_000;
const NOTICE_CHARACTERS = 100;

/** Sends one viewer an update whenever it has new notices, and at no other time (T16). */
export abstract class Follower<T> implements Watcher {
  protected audience: Audience;
  /** How many of the viewer's notices it has been sent. */
  protected sent = 0;
  private inStep = false;
  /** A page of the backlog is on its way, and all that is newer waits for it. */
  private paging = false;
  private closing: NodeJS.Timeout | undefined;

  constructor(
    private readonly games: Games,
    protected readonly viewpoint: Viewpoint,
    protected readonly sink: Sink<T>,
  ) {
    this.audience = viewpoint.audience;
  }

  /** For a viewer whose new notices are the public ones of one command, and no others. */
  protected abstract updateBy(news: News): Update<T> | undefined;
  protected abstract updateFor(unsent: readonly Notice[]): Update<T> | undefined;

  /** Where the update that begins at `sent` is to end. */
  protected endOfPage(notices: readonly Notice[]): number {
    return notices.length;
  }

  open(): () => void {
    const unwatch = this.viewpoint.live.watch(this);
    this.catchUp();
    return () => {
      unwatch();
      clearTimeout(this.closing);
    };
  }

  hear(news: News): void {
    if (news.isRoutine && this.inStep) return this.pass(news);
    const { audience, live, caller, hasLapsed } = this.viewpoint;
    // In the lobby every seat has the same notices. Later, another seat's are another list altogether (T14).
    if (hasLapsed || (audience !== this.audience && live.game.rolesInPlay.length > 0)) return this.sink.end();
    this.audience = audience;
    if (!this.paging) this.catchUp(news);
    if (isShutOut(live.game, caller.id)) this.sink.end();
  }

  private pass(news: News): void {
    const { length } = news.published;
    this.sent += length;
    const update = length > 0 ? this.updateBy(news) : undefined;
    if (update) this.sink.push(update);
  }

  private catchUp(news?: News): void {
    const { viewpoint, sink, inStep } = this;
    const { live, caller, borrowed } = viewpoint;
    this.paging = false;
    this.inStep = !viewpoint.owesLook;
    if (!this.inStep) {
      this.games.send(live.id, caller, { type: 'look', seat: borrowed }).catch((error: unknown) => sink.end(error));
      return;
    }
    const notices = live.chronicle.noticesOf(this.audience);
    const unsent = notices.length - this.sent;
    if (news && inStep && unsent === news.published.length) {
      this.pass(news);
    } else if (unsent > 0) {
      const end = this.endOfPage(notices);
      const update = this.updateFor(notices.slice(this.sent, end));
      this.sent = end;
      if (update && (!news || end < notices.length)) return this.sendPage(update);
      if (update) sink.push(update);
    }
    const { ending } = live.game;
    if (ending) this.closing ??= setTimeout(() => this.close(), Math.max(0, ending.closesAt - Date.now())).unref();
  }

  private sendPage(update: Update<T>): void {
    this.paging = true;
    this.inStep = false;
    this.sink.push(update, () => this.catchUp());
  }

  /** A last message may still be on its way to the store, here or on another node. */
  private close(): void {
    this.viewpoint.live.refresh().then(
      () => this.sink.end(),
      (error: unknown) => this.sink.end(error),
    );
  }
}

class NoticeFollower extends Follower<readonly Notice[]> {
  after(cursor: string): this {
    this.sent = this.viewpoint.live.chronicle.snapshotOf(this.audience).countUpTo(cursor, true);
    return this;
  }

  protected updateBy(news: News): Update<readonly Notice[]> {
    return news.notices;
  }

  protected updateFor(unsent: readonly Notice[]): Update<readonly Notice[]> {
    return new Update(unsent);
  }

  /** The notices of one command stay together. They have one time, though so may several commands. */
  protected override endOfPage(notices: readonly Notice[]): number {
    let end = this.sent;
    for (let size = 0, notice; size < MOST_CHARACTERS && (notice = notices[end]); end++) {
      if (size >= PAGE_CHARACTERS && notice.at !== notices[end - 1]?.at) break;
      size += NOTICE_CHARACTERS + (notice.type === 'Message' ? notice.body.length : 0);
    }
    return end;
  }
}

export const noticeFeed = (games: Games, viewpoint: Viewpoint, after = ''): Feed<readonly Notice[]> =>
  new Feed((sink) => new NoticeFollower(games, viewpoint, sink).after(after).open());

export const completedFeed = <T>(): Feed<T> =>
  new Feed((sink) => {
    sink.end();
    return () => {};
  });
