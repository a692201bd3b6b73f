import { Query, Resolver } from '@nestjs/graphql';
import { type Ability, guisesOf, type Role, type Ruleset, RULESETS, rulingsOf, TABLE_RULES } from '#domain';
import {
  abilityDescription,
  abilityName,
  type Lang,
  roleDescription,
  roleName,
  rulesetDescription,
  rulesetName,
} from '#projections';
import { presentSettings } from './settings.js';
import { Public } from '../identity/access.js';

interface Worded {
  name(args: { lang: Lang }): string;
  description(args: { lang: Lang }): string;
  readonly [field: string]: unknown;
}

const presentAbility = (ruleset: Ruleset, { code, rule }: Ability): Worded => ({
  code,
  rule,
  name: ({ lang }) => abilityName(ruleset, code, lang),
  description: ({ lang }) => abilityDescription(ruleset, code, lang),
});

const presentRole = (ruleset: Ruleset, { code, faction, repeats = false, grants, traits = [] }: Role): Worded => ({
  code,
  faction,
  repeats,
  guises: guisesOf(ruleset.defaults, code),
  abilities: [
    ...new Set([...grants.map(({ ability, via }) => via ?? ability), ...traits].map((listed) => listed.code)),
  ],
  name: ({ lang }) => roleName(ruleset, code, lang),
  description: ({ lang }) => roleDescription(ruleset, code, lang),
});

function presentRuleset(ruleset: Ruleset): Worded {
  const { id, roles, defaults, defaultSizes } = ruleset;
  return {
    id,
    rulings: rulingsOf(ruleset, TABLE_RULES),
    defaults: presentSettings(`${id}/defaults`, defaults),
    minSeats: defaultSizes.min,
    maxSeats: defaultSizes.max,
    roles: roles.map((role) => presentRole(ruleset, role)),
    abilities: [...ruleset.abilities.values()].map((listed) => presentAbility(ruleset, listed)),
    name: ({ lang }) => rulesetName(ruleset, lang),
    description: ({ lang }) => rulesetDescription(ruleset, lang),
  };
}

const CATALOGUE = RULESETS.map(presentRuleset);

@Resolver()
export class CatalogueResolver {
  @Query()
  @Public()
  rulesets(): readonly Worded[] {
    return CATALOGUE;
  }
}
