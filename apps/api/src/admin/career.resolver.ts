import { Args, Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ApiError } from '../errors.js';
import type { Caller } from '../identity/caller.js';
import { type HistoryPage, Lists } from '../lists/lists.js';
import type { AccountHistoryArgs, AccountRecordArgs } from '../schema.generated.js';
import { Statistics, type Stats } from './statistics.js';

type Account = Pick<Caller, 'id'>;

/** `signUp` and `recoverAccount` give an account with no caller. */
function readable({ id }: Account, caller: Caller | undefined): string {
  if (caller?.admin || caller?.id === id) return id;
  throw new ApiError('FORBIDDEN', 'account.pastIsPrivate');
}

/** An account's past games. */
@Resolver('Account')
export class CareerResolver {
  constructor(
    private readonly lists: Lists,
    private readonly statistics: Statistics,
  ) {}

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
  ): Promise<Stats> {
    return this.statistics.of('role', scope, readable(account, caller));
  }
}
