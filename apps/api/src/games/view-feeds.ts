import type { Notice } from '#projections';
import { Feed, Update } from '../feed.js';
import { Follower } from './feeds.js';
import type { Games } from './games.js';
import type { GameView } from './presenters/game-view.js';
import { deskOf } from './presenters/privileges.js';
import type { News } from './runtime/news.js';
import type { Viewpoint } from './viewpoint.js';

/** Notices that change nothing in a view, or only what a `GameChange` lists. */
const BESIDE_THE_VIEW = new Set<Notice['type']>(['Message', 'Whispered', 'BallotCast', 'Claimed']);
const BESIDE_THE_DOSSIERS = new Set<Notice['type']>([...BESIDE_THE_VIEW, 'ReadinessChanged', 'OrdersChanged']);
/** Each word of the host's puts off `powers.takeHostFrom`, which is not worth a view every time. */
const HOST_HEARD_SLACK_MS = 60_000;

abstract class ViewFollower<T> extends Follower<T> {
  private desk = this.viewpoint.audience === 'moderator' ? deskOf(this.viewpoint.live.game) : '';
  protected hasNewDesk = false;

  /** The moderator's view also changes with a ruling, or a seat's readiness by night, which bring it no notice. */
  override hear(news: News): void {
    if (this.audience !== 'moderator' && news.isRoutine) return super.hear(news);
    if (this.viewpoint.audience !== 'moderator') return super.hear(news);
    const { sent, desk } = this;
    this.desk = deskOf(this.viewpoint.live.game);
    this.hasNewDesk ||= this.desk !== desk;
    super.hear(news);
    const update = this.audience === 'moderator' && this.desk !== desk && this.sent === sent && this.updateFor([]);
    if (update) this.sink.push(update);
  }

  /** One update for all who have the same view. */
  protected share(news: News, kind: string, make: () => T): Update<T> {
    const { viewpoint, audience } = this;
    const standing = viewpoint.borrowed !== null ? 'borrowed' : viewpoint.caller.admin ? 'admin' : 'own';
    return news.share(`${kind} ${standing} ${audience}`, make);
  }
}

class WholeViewFollower extends ViewFollower<GameView> {
  protected updateBy(news: News): Update<GameView> {
    return this.share(news, 'view', () => this.viewpoint.view(this.audience));
  }

  protected updateFor(): Update<GameView> {
    return new Update(this.viewpoint.view(this.audience));
  }
}

/** What some notices have changed. With no view it holds nothing but those notices. */
export class GameChange {
  constructor(
    private readonly notices: readonly Notice[],
    readonly view: GameView | null,
  ) {}

  get dossiers(): GameView['dossiers'] | null {
    return this.view && this.hasDossiers ? this.view.dossiers : null;
  }

  get ballots(): Notice[] {
    return this.view ? [] : this.notices.filter(({ type }) => type === 'BallotCast');
  }

  get claims(): Notice[] {
    return this.view && this.hasDossiers ? [] : this.notices.filter(({ type }) => type === 'Claimed');
  }

  private get hasDossiers(): boolean {
    return this.notices.some(({ type }) => !BESIDE_THE_DOSSIERS.has(type));
  }
}

const isListed = ({ type }: Notice): boolean => type === 'BallotCast' || type === 'Claimed';

/** Most commands are talk, which sends nothing, or a ballot or a claim, which is the same few bytes for everybody. */
class ChangeFollower extends ViewFollower<GameChange> {
  private hostHeardAt = -Infinity;

  protected updateBy(news: News): Update<GameChange> | undefined {
    const { published } = news;
    if (this.needsView(published)) {
      return this.share(news, 'change', () => new GameChange(published, this.viewpoint.view(this.audience)));
    }
    return published.some(isListed) ? news.share('change', () => new GameChange(published, null)) : undefined;
  }

  protected updateFor(unsent: readonly Notice[]): Update<GameChange> | undefined {
    if (this.needsView(unsent)) return new Update(new GameChange(unsent, this.viewpoint.view(this.audience)));
    return unsent.some(isListed) ? new Update(new GameChange(unsent, null)) : undefined;
  }

  /** If so, the view is taken to be sent. */
  private needsView(notices: readonly Notice[]): boolean {
    const { header, hostHeardAt } = this.viewpoint.live.game;
    const isStale = this.hasNewDesk || (!header.moderated && hostHeardAt > this.hostHeardAt + HOST_HEARD_SLACK_MS);
    if (!isStale && notices.every(({ type }) => BESIDE_THE_VIEW.has(type))) return false;
    this.hasNewDesk = false;
    this.hostHeardAt = hostHeardAt;
    return true;
  }
}

export const viewFeed = (games: Games, viewpoint: Viewpoint): Feed<GameView> =>
  new Feed((sink) => new WholeViewFollower(games, viewpoint, sink).open());

export const changeFeed = (games: Games, viewpoint: Viewpoint): Feed<GameChange> =>
  new Feed((sink) => new ChangeFollower(games, viewpoint, sink).open());
