import { Inject } from '@nestjs/common';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Logger } from 'pino';
import type { Statistic } from '#projections/lists';
import { ApiError } from '../errors.js';
import { code, optionalCode } from '../codes.js';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import { checkedPageSize, checkedPeriod, checkedScope } from '../lists/filters.js';
import type { Scope } from '../lists/index-file/totals.js';
import { Lists } from '../lists/lists.js';
import { NodeIndex } from '../lists/node-index.js';
import type { ProjectionStatus } from '../lists/projector.js';
import { checkedZone } from '../games/schedule.js';
import { LOG } from '../providers.js';
import { AdminOnly, requireAdmin } from '../identity/access.js';
import type {
  AdminAccountArgs,
  AdminAccountsArgs,
  AdminActivityArgs,
  AdminGameArgs,
  AdminGamesArgs,
  AdminLeaversArgs,
  AdminStalledGamesArgs,
  MutationDeleteAccountArgs,
  MutationRebuildProjectionArgs,
  MutationSuspendAccountArgs,
} from '../schema.generated.js';
import { Departures } from './departures.js';
import { Directory } from './directory.js';
import { Erasure } from './erasure.js';
import { Stalls } from './stalls.js';

@Resolver()
export class AdminResolver {
  constructor(
    private readonly index: NodeIndex,
    private readonly lists: Lists,
    private readonly directory: Directory,
    private readonly stalls: Stalls,
    private readonly accounts: Accounts,
    private readonly erasure: Erasure,
    private readonly departures: Departures,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  @Query()
  @AdminOnly()
  admin(@Context('caller') caller: Caller): object {
    const { index } = this;
    const statistic = (name: Statistic) => (scope: Scope) =>
      index.read('statistics', ({ totals }) => totals.read(name, checkedScope(scope)));
    return {
      games: (args: AdminGamesArgs) => this.lists.page(args, caller, true),
      game: async ({ id }: AdminGameArgs) => {
        const found = await index.read('games', (games) => games.get(code(id)));
        return found && this.lists.present(found);
      },
      account: ({ id }: AdminAccountArgs) => this.accounts.find(code(id)),
      accounts: (args: AdminAccountsArgs) => this.directory.find(args),
      roleStats: statistic('role'),
      factionStats: statistic('faction'),
      abilityStats: statistic('ability'),
      outcomeStats: statistic('outcome'),
      deathStats: statistic('death'),
      durationStats: statistic('duration'),
      activity: (args: AdminActivityArgs) =>
        index.read('statistics', ({ activity }) => activity.read(checkedPeriod(args), checkedZone(args.timeZone))),
      leavers: async ({ series, first }: AdminLeaversArgs) =>
        this.lists.named(
          await index.read('statistics', ({ leavers }) => leavers(optionalCode(series), checkedPageSize(first))),
        ),
      stalledGames: ({ minutes, first }: AdminStalledGamesArgs) => this.stalls.find(minutes, first),
      projections: () => Promise.all(Object.values(index.projectors).map((projector) => projector.status())),
    };
  }

  @Mutation()
  @AdminOnly()
  async rebuildProjection(@Args() { name }: MutationRebuildProjectionArgs): Promise<ProjectionStatus> {
    const { projectors } = this.index;
    const projector = Object.values(projectors).find((candidate) => candidate.name === code(name));
    if (!projector) {
      const known = Object.keys(projectors);
      throw new ApiError('BAD_USER_INPUT', 'lists.noSuchProjection', { name, known });
    }
    await projector.rebuild();
    return projector.status();
  }

  @Mutation()
  @AdminOnly()
  async suspendAccount(@Args() { id: typed, suspended }: MutationSuspendAccountArgs): Promise<Caller> {
    const id = code(typed);
    const type = suspended ? 'AccountSuspended' : 'AccountReinstated';
    const { caller } = await this.accounts.update(id, (account) =>
      account.caller && account.suspended !== suspended ? [{ type }] : [],
    );
    if (!caller) throw new ApiError('NOT_FOUND', 'account.notFound');
    if (suspended) await this.departures.leaveGames(id, 'suspended');
    this.log.info({ account: id, suspended }, "The admin set an account's standing");
    return caller;
  }

  @Mutation()
  async deleteAccount(@Args() { id }: MutationDeleteAccountArgs, @Context('caller') caller: Caller): Promise<boolean> {
    const account = optionalCode(id) ?? caller.id;
    if (account !== caller.id) requireAdmin(caller);
    else if (caller.admin) throw new ApiError('BAD_USER_INPUT', 'account.adminHasNone');
    if ((await this.accounts.loadLatest(account)).length === 0) throw new ApiError('NOT_FOUND', 'account.notFound');
    await this.erasure.erase(account);
    return true;
  }
}
