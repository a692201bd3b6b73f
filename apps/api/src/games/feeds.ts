import type { Audience, Notice } from '#projections';
import { Feed, type Sink, Update } from '../transport/feed.js';
import type { Games } from './games.js';
import type { GameView } from './presenters/game-view.js';
import type { Viewpoint } from './viewpoint.js';

type Published = readonly Notice[];

/** What one command's subscribers share. Commands are told one at a time, so only the latest is kept. */
class News {
  private static latest = new News([]);
  readonly reseats: boolean;
  readonly notices: Update<Published>;
  private views: Map<string, Update<GameView>> | undefined;

  private constructor(private readonly published: Published) {
    this.reseats = published.some(({ type }) => type === 'SeatsChanged');
    this.notices = new Update(published);
  }

  static of(published: Published): News {
    return News.latest.published === published ? News.latest : (News.latest = new News(published));
  }

  /** Whether a viewer's notices from `from` on are the public ones of this command and no others. */
  isAllOf(notices: Published, from: number): boolean {
    return notices.length - from === this.published.length && notices[from] === this.published[0];
  }

  viewFor(key: string, make: () => GameView): Update<GameView> {
    const update = (this.views ??= new Map()).get(key) ?? new Update(make());
    this.views.set(key, update);
    return update;
  }
}

/** Makes the update for a viewer that has been sent `sent` notices. No news: it is catching up. */
type Render<T> = (audience: Audience, notices: Published, sent: number, news?: News) => Update<T>;

/** Sends one viewer an update whenever it has new notices, and at no other time (T16). */
class Follower<T> {
  private audience: Audience;
  private closing: NodeJS.Timeout | undefined;

  constructor(
    private readonly games: Games,
    private readonly viewpoint: Viewpoint,
    private sent: number,
    private readonly render: Render<T>,
    private readonly sink: Sink<T>,
  ) {
    this.audience = viewpoint.audience;
  }

  open(): () => void {
    const { watchers } = this.viewpoint.live;
    const watcher = (published: Published): void => this.hear(News.of(published));
    watchers.add(watcher);
    this.send();
    return () => {
      watchers.delete(watcher);
      clearTimeout(this.closing);
    };
  }

  private hear(news: News): void {
    if (news.reseats) {
      const { audience, live } = this.viewpoint;
      // In the lobby every seat has the same notices. Later, another seat's are another list altogether (T14).
      if (audience !== this.audience && live.game.rolesInPlay.length > 0) return this.sink.end();
      this.audience = audience;
    }
    this.send(news);
  }

  private send(news?: News): void {
    const { viewpoint, audience, sink } = this;
    const { live, caller, borrowed } = viewpoint;
    if (viewpoint.owesLook) {
      this.games.send(live.id, caller, { type: 'look', seat: borrowed }).catch((error: unknown) => sink.end(error));
      return;
    }
    const notices = live.chronicle.noticesOf(audience);
    if (notices.length > this.sent) {
      const update = this.render(audience, notices, this.sent, news);
      this.sent = notices.length;
      sink.push(update);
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

export function noticeFeed(games: Games, viewpoint: Viewpoint, sent: number): Feed<Published> {
  const render: Render<Published> = (_, notices, from, news) =>
    news?.isAllOf(notices, from) ? news.notices : new Update(notices.slice(from));
  return new Feed((sink) => new Follower(games, viewpoint, sent, render, sink).open());
}

export function viewFeed(games: Games, viewpoint: Viewpoint): Feed<GameView> {
  const standing = viewpoint.borrowed !== null ? 'borrowed' : viewpoint.caller.admin ? 'admin' : 'own';
  const render: Render<GameView> = (audience, _, __, news) => {
    const make = (): GameView => viewpoint.view(audience);
    return news ? news.viewFor(`${standing} ${audience}`, make) : new Update(make());
  };
  return new Feed((sink) => new Follower(games, viewpoint, 0, render, sink).open());
}
