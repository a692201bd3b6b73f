import { isShutOut } from '#domain';
import type { Audience, Notice } from '#projections';
import { Feed, type Sink, Update } from '../feed.js';
import type { Games } from './games.js';
import type { GameView } from './presenters/game-view.js';
import { deskOf } from './presenters/privileges.js';
import type { News, Watcher } from './runtime/news.js';
import type { Viewpoint } from './viewpoint.js';

/** Sends one viewer an update whenever it has new notices, and at no other time (T16). */
abstract class Follower<T> implements Watcher {
  protected audience: Audience;
  /** How many of the viewer's notices it has been sent. */
  protected sent = 0;
  private inStep = false;
  private closing: NodeJS.Timeout | undefined;

  constructor(
    private readonly games: Games,
    protected readonly viewpoint: Viewpoint,
    protected readonly sink: Sink<T>,
  ) {
    this.audience = viewpoint.audience;
  }

  /** For a viewer whose new notices are the public ones of one command, and no others. */
  protected abstract updateBy(news: News): Update<T>;
  protected abstract updateSinceSent(notices: readonly Notice[]): Update<T>;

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
    this.catchUp(news);
    if (isShutOut(live.game, caller.id)) this.sink.end();
  }

  private pass(news: News): void {
    const { length } = news.published;
    this.sent += length;
    if (length > 0) this.sink.push(this.updateBy(news));
  }

  private catchUp(news?: News): void {
    const { viewpoint, sink, inStep } = this;
    const { live, caller, borrowed } = viewpoint;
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
      sink.push(this.updateSinceSent(notices));
      this.sent = notices.length;
    }
    const { ending } = live.game;
    if (ending) this.closing ??= setTimeout(() => this.close(), Math.max(0, ending.closesAt - Date.now())).unref();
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

  protected updateSinceSent(notices: readonly Notice[]): Update<readonly Notice[]> {
    return new Update(notices.slice(this.sent));
  }
}

class ViewFollower extends Follower<GameView> {
  private desk = this.viewpoint.audience === 'moderator' ? deskOf(this.viewpoint.live.game) : '';

  /** The moderator's view also changes with a ruling, or a seat's readiness by night, which bring it no notice. */
  override hear(news: News): void {
    const { sent, desk } = this;
    super.hear(news);
    if (this.audience !== 'moderator' || this.viewpoint.audience !== 'moderator') return;
    this.desk = deskOf(this.viewpoint.live.game);
    if (this.desk !== desk && this.sent === sent) this.sink.push(this.updateSinceSent());
  }

  protected updateBy(news: News): Update<GameView> {
    const { viewpoint, audience } = this;
    const standing = viewpoint.borrowed !== null ? 'borrowed' : viewpoint.caller.admin ? 'admin' : 'own';
    return news.share(`${standing} ${audience}`, () => viewpoint.view(audience));
  }

  protected updateSinceSent(): Update<GameView> {
    return new Update(this.viewpoint.view(this.audience));
  }
}

export const noticeFeed = (games: Games, viewpoint: Viewpoint, after = ''): Feed<readonly Notice[]> =>
  new Feed((sink) => new NoticeFollower(games, viewpoint, sink).after(after).open());

export const viewFeed = (games: Games, viewpoint: Viewpoint): Feed<GameView> =>
  new Feed((sink) => new ViewFollower(games, viewpoint, sink).open());
