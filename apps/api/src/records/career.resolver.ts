import { Args, Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { StatisticRow } from '#projections/lists';
import { ApiError } from '../errors.js';
import { type Series, SeriesStore } from '../games/series.js';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import { checkedScope } from '../lists/filters.js';
import { type HistoryPage, Lists } from '../lists/lists.js';
import { NodeIndex } from '../lists/node-index.js';
import type { AccountHistoryArgs, AccountRecordArgs } from '../schema.generated.js';

type Account = Pick<Caller, 'id'>;

const MOST_SERIES = 100;

/** `signUp` and `recoverAccount` give an account with no caller. */
function readable({ id }: Account, caller: Caller | undefined): string {
  if (caller?.admin || caller?.id === id) return id;
  throw new ApiError('FORBIDDEN', 'account.pastIsPrivate');
}

/** An account's past. */
@Resolver('Account')
export class CareerResolver {
  constructor(
    private readonly lists: Lists,
    private readonly index: NodeIndex,
    private readonly accounts: Accounts,
    private readonly seriesStore: SeriesStore,
  ) {}

  @ResolveField()
  async createdAt(@Parent() { id }: Account): Promise<number> {
    return (await this.accounts.load(id)).createdAt;
  }

  @ResolveField()
  async suspended(@Parent() { id }: Account): Promise<boolean> {
    return (await this.accounts.load(id)).suspended;
  }

  @ResolveField()
  history(
    @Parent() account: Account,
    @Args() paging: AccountHistoryArgs,
    @Context('caller') caller?: Caller,
  ): Promise<HistoryPage> {
    return this.lists.history(readable(account, caller), paging);
  }

  @ResolveField()
  record(
    @Parent() account: Account,
    @Args() scope: AccountRecordArgs,
    @Context('caller') caller?: Caller,
  ): Promise<StatisticRow[]> {
    const [checked, id] = [checkedScope(scope), readable(account, caller)];
    return this.index.readLatest('statistics', ({ totals }) => totals.read('role', checked, id));
  }

  @ResolveField()
  async series(@Parent() account: Account, @Context('caller') caller?: Caller): Promise<Series[]> {
    const organiser = readable(account, caller);
    const ids = await this.index.readLatest('statistics', ({ series }) => series.organisedBy(organiser, MOST_SERIES));
    return Promise.all(ids.map((id) => this.seriesStore.get(id)));
  }
}
