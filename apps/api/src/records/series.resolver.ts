import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { code } from '../codes.js';
import { ApiError } from '../errors.js';
import { cleanLine } from '../games/inputs.js';
import { type Series, SeriesStore } from '../games/series.js';
import type { Caller } from '../identity/caller.js';
import { Limiter } from '../limits/limiter.js';
import { checkedPageSize } from '../lists/filters.js';
import type { Standing } from '../lists/index-file/standings.js';
import { Lists, type Named } from '../lists/lists.js';
import { NodeIndex } from '../lists/node-index.js';
import type {
  MutationFoundSeriesArgs,
  MutationNameOrganiserArgs,
  MutationStrikeGameArgs,
  QuerySeriesArgs,
  SeriesStandingsArgs,
} from '../schema.generated.js';

const MOST_STANDINGS = 1000;

@Resolver('Series')
export class SeriesResolver {
  constructor(
    private readonly store: SeriesStore,
    private readonly index: NodeIndex,
    private readonly lists: Lists,
    private readonly limiter: Limiter,
  ) {}

  @Query()
  series(@Args() { id }: QuerySeriesArgs): Promise<Series> {
    return this.store.get(id);
  }

  @Mutation()
  foundSeries(@Args() args: MutationFoundSeriesArgs, @Context('caller') caller: Caller): Promise<Series> {
    const name = cleanLine(args.name);
    if (name === null) throw new ApiError('BAD_USER_INPUT', 'name.blank');
    this.countChange(caller);
    return this.store.found(caller, name, args.commandId);
  }

  @Mutation()
  nameOrganiser(@Args() args: MutationNameOrganiserArgs, @Context('caller') caller: Caller): Promise<Series> {
    this.countChange(caller);
    return this.store.nameOrganiser(args.series, caller, code(args.accountId), args.organiser);
  }

  @Mutation()
  strikeGame(@Args() args: MutationStrikeGameArgs, @Context('caller') caller: Caller): Promise<Series> {
    this.countChange(caller);
    return this.store.strike(args.series, caller, code(args.gameId), args.struck);
  }

  @ResolveField()
  name(@Parent() { name }: Series): Promise<string> {
    return this.lists.read(name);
  }

  @ResolveField()
  organisers(@Parent() { organisers }: Series): string[] {
    return [...organisers];
  }

  @ResolveField()
  organiserNames(@Parent() { organisers }: Series): Promise<string[]> {
    return Promise.all([...organisers].map((account) => this.lists.nameOf(account)));
  }

  @ResolveField()
  struck(@Parent() { struck }: Series): string[] {
    return [...struck];
  }

  @ResolveField()
  async standings(@Parent() { id }: Series, @Args() { first }: SeriesStandingsArgs): Promise<Named<Standing>[]> {
    const most = checkedPageSize(first, MOST_STANDINGS);
    return this.lists.named(await this.index.readLatest('statistics', ({ series }) => series.standings(id, most)));
  }

  private countChange(caller: Caller): void {
    if (!caller.admin) this.limiter.take('seriesChangesPerAccount', caller.id);
  }
}
