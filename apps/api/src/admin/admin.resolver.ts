import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { ApiError } from '../errors.js';
import { code, optionalCode } from '../codes.js';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import type { Scope } from '../lists/index-file/statistics.js';
import { Lists } from '../lists/lists.js';
import { NodeIndex } from '../lists/node-index.js';
import type { ProjectionStatus } from '../lists/projector.js';
import { AdminOnly, requireAdmin } from '../identity/access.js';
import type {
  AdminAccountArgs,
  AdminGamesArgs,
  AdminStalledGamesArgs,
  MutationDeleteAccountArgs,
  MutationRebuildProjectionArgs,
} from '../schema.generated.js';
import { Erasure } from './erasure.js';
import { Stalls } from './stalls.js';
import { Statistics } from './statistics.js';

@Resolver()
export class AdminResolver {
  constructor(
    private readonly index: NodeIndex,
    private readonly lists: Lists,
    private readonly statistics: Statistics,
    private readonly stalls: Stalls,
    private readonly accounts: Accounts,
    private readonly erasure: Erasure,
  ) {}

  @Query()
  @AdminOnly()
  admin(@Context('caller') caller: Caller): object {
    return {
      games: (args: AdminGamesArgs) => this.lists.page(args, caller, true),
      account: ({ id }: AdminAccountArgs) => this.accounts.find(code(id)),
      roleStats: (scope: Scope) => this.statistics.of('role', scope),
      factionStats: (scope: Scope) => this.statistics.of('faction', scope),
      abilityStats: (scope: Scope) => this.statistics.of('ability', scope),
      outcomeStats: (scope: Scope) => this.statistics.of('outcome', scope),
      stalledGames: ({ minutes, first }: AdminStalledGamesArgs) => this.stalls.find(minutes, first),
      projections: () => Promise.all(Object.values(this.index.projectors).map((projector) => projector.status())),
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
  async deleteAccount(@Args() { id }: MutationDeleteAccountArgs, @Context('caller') caller: Caller): Promise<boolean> {
    const account = optionalCode(id) ?? caller.id;
    if (account !== caller.id) requireAdmin(caller);
    else if (caller.admin) throw new ApiError('BAD_USER_INPUT', 'account.adminHasNone');
    if ((await this.accounts.loadLatest(account)).length === 0) throw new ApiError('NOT_FOUND', 'account.notFound');
    await this.erasure.erase(account);
    return true;
  }
}
