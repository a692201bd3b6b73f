import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { builtInRulesets } from '#domain';
import type { Lang } from '#words';
import { Public } from '../identity/access.js';
import type { Caller } from '../identity/caller.js';
import type { MutationPublishRulesetArgs } from '../schema.generated.js';
import { Checker, type Preview } from './checker.js';
import { presentRuleset, type RulesetView, worded } from './presenters.js';
import { Publisher } from './publisher.js';
import { noSuchRuleset, Rulesets } from './rulesets.js';

const presentFaults = ({ faults }: Preview): object[] =>
  faults.map(({ line, path, messages }) => ({ line, path, message: ({ lang }: { lang: Lang }) => messages[lang] }));

@Resolver('Ruleset')
export class CatalogueResolver {
  constructor(
    private readonly catalogue: Rulesets,
    private readonly publisher: Publisher,
    private readonly checker: Checker,
  ) {}

  @Query()
  @Public()
  rulesets(): RulesetView[] {
    return builtInRulesets().map(presentRuleset);
  }

  @Query()
  @Public()
  async ruleset(@Args('id') id: string): Promise<RulesetView> {
    const ruleset = await this.catalogue.find(id);
    if (!ruleset) throw noSuchRuleset('NOT_FOUND', id);
    return presentRuleset(ruleset);
  }

  @ResolveField()
  definition(@Parent() { ruleset }: RulesetView, @Context('address') address: string): Promise<string> {
    return this.checker.sourceOf(ruleset, address);
  }

  @Query()
  async checkRuleset(@Args('definition') source: string, @Context('address') address: string): Promise<object[]> {
    return presentFaults(await this.checker.check(source, address));
  }

  @Query()
  async previewRuleset(@Args('definition') source: string, @Context('address') address: string): Promise<object> {
    const preview = await this.checker.check(source, address);
    return { faults: presentFaults(preview), ruleset: preview.ruleset && presentRuleset(preview.ruleset) };
  }

  @Query()
  async myRulesets(@Context('caller') caller: Caller): Promise<object[]> {
    const list = (await this.publisher.listOf(caller)).reverse();
    return Promise.all(list.map(async ({ id, at }) => ({ id, at, name: worded(await this.catalogue.nameOf(id)) })));
  }

  @Mutation()
  async publishRuleset(
    @Args() { definition, commandId }: MutationPublishRulesetArgs,
    @Context('caller') caller: Caller,
    @Context('address') address: string,
  ): Promise<RulesetView> {
    return this.ruleset(await this.publisher.publish(caller, address, definition, commandId));
  }
}
