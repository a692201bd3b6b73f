import { Args, Context, Query, Resolver } from '@nestjs/graphql';
import { ascending, type Ruleset } from '#domain';
import { leanOf, type SeriesReport, shareOf, SHREWD } from '#simulation';
import { type Lang, say } from '#words';
import { Checker } from '../catalogue/checker.js';
import { noSuchRuleset, Rulesets } from '../catalogue/rulesets.js';
import { code } from '../codes.js';
import { ApiError } from '../errors.js';
import { settingsFrom } from '../games/inputs.js';
import type { QueryLeanArgs } from '../schema.generated.js';
import { Simulations } from './simulations.js';

function present(report: SeriesReport): object {
  const towards = leanOf(report);
  const atTable = report.factions.filter(({ faction }) => report.roles.some((role) => role.faction === faction));
  const values = {
    towards: towards ?? 'FAIR',
    games: report.games,
    mafia: atTable.some(({ faction }) => faction === 'MAFIA'),
    share: shareOf(report).rate,
  };
  const text = ({ lang }: { lang: Lang }): string => say(lang, 'simulate.lean', values);
  return { ...report, towards, text, factions: atTable, nights: report.nights.mean };
}

@Resolver()
export class BalanceResolver {
  constructor(
    private readonly rulesets: Rulesets,
    private readonly checker: Checker,
    private readonly simulations: Simulations,
  ) {}

  @Query()
  async lean(@Args() args: QueryLeanArgs, @Context('address') address: string): Promise<object> {
    const ruleset = await this.rulesetOf(args, address);
    const roles = args.roles ? ascending(args.roles.map(code)) : null;
    const seats = roles?.length ?? args.seats;
    if (seats == null || (args.seats ?? seats) !== seats) throw new ApiError('BAD_USER_INPUT', 'setup.rolesOrSeats');
    if (!roles && !ruleset.defaultLists.has(seats))
      throw new ApiError('BAD_USER_INPUT', 'setup.noListOfSize', { seats });

    const table = { seats, roles, moderated: args.moderated ?? false, settings: settingsFrom(args.settings) };
    return present(await this.simulations.report(address, ruleset, { ...table, bots: SHREWD, seed: 'lean' }));
  }

  private async rulesetOf({ ruleset: id, definition }: QueryLeanArgs, address: string): Promise<Ruleset> {
    if (definition != null && id == null) return this.checker.accept(definition, address);
    if (definition != null || id == null) throw new ApiError('BAD_USER_INPUT', 'setup.rulesetOrDefinition');
    const ruleset = await this.rulesets.find(id);
    if (!ruleset) throw noSuchRuleset('BAD_USER_INPUT', id);
    return ruleset;
  }
}
