import { setTimeout as sleep } from 'node:timers/promises';
import { Args, Context, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import type { Lang } from '#words';
import { Rulesets } from '../catalogue/rulesets.js';
import type { Caller } from '../identity/caller.js';
import { Feed, type Sink, Update } from '../feed.js';
import type { QueryGamesArgs, SubscriptionGamesArgs } from '../schema.generated.js';
import { rulesetsIn } from './filters.js';
import type { ListingChange } from './index-file/games.js';
import { type GamePage, type GameSummary, Lists } from './lists.js';
import { NodeIndex } from './node-index.js';

interface Subscriber {
  readonly account: string;
  readonly rulesets: readonly string[] | null;
  readonly mine: boolean;
  readonly sink: Sink<GameSummary>;
}

const RETRY_MS = 250;

function wants({ account, rulesets, mine }: Subscriber, change: ListingChange): boolean {
  const { listing, summaryChanged, members, moved } = change;
  if (rulesets && !rulesets.includes(listing.ruleset)) return false;
  if (mine && moved.includes(account)) return true;
  return summaryChanged && (members.includes(account) || (listing.listed && !mine));
}

@Resolver('GameSummary')
export class ListsResolver {
  private readonly subscribers = new Set<Subscriber>();

  constructor(
    private readonly lists: Lists,
    private readonly rulesets: Rulesets,
    index: NodeIndex,
  ) {
    index.onChange(async (changes) => void (await Promise.all(changes.map((change) => this.publish(change)))));
  }

  @Query()
  games(@Args() args: QueryGamesArgs, @Context('caller') caller: Caller): Promise<GamePage> {
    return this.lists.page(args, caller);
  }

  @Subscription('games')
  changes(@Args() args: SubscriptionGamesArgs, @Context('caller') caller: Caller): Feed<GameSummary> {
    const rulesets = rulesetsIn(args);
    return new Feed((sink) => {
      const subscriber = { account: caller.id, rulesets, mine: args.mine, sink };
      this.subscribers.add(subscriber);
      return () => this.subscribers.delete(subscriber);
    });
  }

  @ResolveField()
  async rulesetName(@Parent() { ruleset }: GameSummary, @Args('lang') lang: Lang): Promise<string> {
    return (await this.rulesets.nameOf(ruleset))(lang);
  }

  @ResolveField()
  async players(@Parent() { parts }: GameSummary, @Context('caller') caller?: Caller): Promise<object[] | null> {
    if (!caller?.admin) return null;
    return Promise.all(
      parts.map(async (part) => ({ ...part, name: part.account && (await this.lists.nameOf(part.account)) })),
    );
  }

  private async publish(change: ListingChange): Promise<void> {
    while (this.subscribers.size > 0) {
      // The host's key is in the store. While that is away the change waits, and the subscriptions stay open.
      const summary = await this.lists.present(change).catch(() => sleep(RETRY_MS));
      if (!summary) continue;
      const update = new Update(summary);
      for (const subscriber of this.subscribers) if (wants(subscriber, change)) subscriber.sink.push(update);
      return;
    }
  }
}
