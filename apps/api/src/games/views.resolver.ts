import { Args, Context, Query, Resolver, Subscription } from '@nestjs/graphql';
import type { Notice } from '#projections';
import { phaseAt, phaseName } from '#domain';
import { ApiError } from '../errors.js';
import type { Caller } from '../identity/caller.js';
import type { Feed } from '../feed.js';
import type {
  QueryDispatchesArgs,
  QueryErasuresArgs,
  QueryGameArgs,
  QueryReplayArgs,
  SubscriptionDispatchesArgs,
  SubscriptionGameArgs,
  SubscriptionGameChangesArgs,
  SubscriptionNoticesArgs,
} from '../schema.generated.js';
import { completedFeed, noticeFeed } from './feeds.js';
import { Games } from './games.js';
import type { GameView } from './presenters/game-view.js';
import { checkedCursor, pageOf } from './presenters/pages.js';
import { changeFeed, type GameChange, viewFeed } from './view-feeds.js';
import { replayed, requireSeat, Viewpoint } from './viewpoint.js';

type Watching = Pick<QueryGameArgs, 'seat' | 'joinCode'>;

@Resolver()
export class ViewsResolver {
  constructor(private readonly games: Games) {}

  @Query()
  async game(@Args() args: QueryGameArgs, @Context('caller') caller: Caller): Promise<GameView> {
    return (await this.viewpoint(args.id, caller, args)).view();
  }

  @Query()
  async replay(@Args() args: QueryReplayArgs, @Context('caller') caller: Caller): Promise<GameView> {
    const { gameId, phase, seat, joinCode } = args;
    const live = await this.games.open(gameId, caller, joinCode);
    const viewpoint = live.game.ending ? undefined : Viewpoint.of(live, caller, seat);
    if (seat != null) requireSeat(live.game, seat);
    const audience = seat ?? 'spectator';
    const last = live.game.ending && phase === live.game.phase.index;
    const snapshot = last ? live.chronicle.snapshotOf(audience) : live.chronicle.snapshotAtEndOf(phase, audience);
    if (!snapshot) throw new ApiError('BAD_USER_INPUT', 'game.phaseNotEnded', { phase: phaseName(phaseAt(phase)) });
    if (viewpoint) await this.recordLook(viewpoint);
    return replayed(phase, snapshot);
  }

  @Query()
  async erasures(@Args() args: QueryErasuresArgs, @Context('caller') caller: Caller): Promise<number> {
    return (await this.games.open(args.gameId, caller, args.joinCode)).erasedAuthors.size;
  }

  @Subscription('game')
  async views(@Args() args: SubscriptionGameArgs, @Context('caller') caller: Caller): Promise<Feed<GameView>> {
    return viewFeed(this.games, await this.viewpoint(args.id, caller, args));
  }

  @Subscription()
  async gameChanges(
    @Args() args: SubscriptionGameChangesArgs,
    @Context('caller') caller: Caller,
  ): Promise<Feed<GameChange>> {
    return changeFeed(this.games, await this.viewpoint(args.id, caller, args));
  }

  @Subscription()
  async notices(
    @Args() args: SubscriptionNoticesArgs,
    @Context('caller') caller: Caller,
  ): Promise<Feed<readonly Notice[]>> {
    return this.follow(await this.viewpoint(args.gameId, caller, args), args.after);
  }

  @Query()
  async dispatches(@Args() args: QueryDispatchesArgs, @Context('caller') caller: Caller): Promise<Notice[]> {
    const { live, audience } = Viewpoint.dispatches(await this.games.open(args.gameId, caller), caller);
    return pageOf(live.chronicle.snapshotOf(audience), args);
  }

  @Subscription('dispatches')
  async liveDispatches(
    @Args() args: SubscriptionDispatchesArgs,
    @Context('caller') caller: Caller,
  ): Promise<Feed<readonly Notice[]>> {
    return this.follow(Viewpoint.dispatches(await this.games.open(args.gameId, caller), caller), args.after);
  }

  private follow(viewpoint: Viewpoint, typedCursor: string | null | undefined): Feed<readonly Notice[]> {
    if (typedCursor == null) return noticeFeed(this.games, viewpoint);
    const after = checkedCursor(typedCursor);
    // The handover would have completed the subscription, had its client been connected.
    if (viewpoint.isBeforeHandover(after)) return completedFeed();
    if (after > (viewpoint.live.chronicle.noticesOf(viewpoint.audience).at(-1)?.cursor ?? '')) {
      throw new ApiError('BAD_USER_INPUT', 'game.cursorAhead');
    }
    return noticeFeed(this.games, viewpoint, after);
  }

  /** The look comes first, since even a refusal can tell something of a seat. */
  private async viewpoint(gameId: string, caller: Caller, { seat, joinCode }: Watching): Promise<Viewpoint> {
    const viewpoint = Viewpoint.of(await this.games.open(gameId, caller, joinCode), caller, seat);
    await this.recordLook(viewpoint);
    return viewpoint;
  }

  private async recordLook(viewpoint: Viewpoint): Promise<void> {
    const { live, caller, borrowed } = viewpoint;
    // The phase may end while the look is being written.
    while (viewpoint.owesLook) await this.games.send(live.id, caller, { type: 'look', seat: borrowed });
  }
}
