import { Query, Resolver } from '@nestjs/graphql';
import { catalogueOf, guisesOf, type Listed, type Role, type Ruleset, RULESETS } from '#domain';
import {
  abilityDescription,
  abilityName,
  type Lang,
  roleDescription,
  roleName,
  rulesetDescription,
  rulesetName,
} from '#projections';

interface Worded {
  name(args: { lang: Lang }): string;
  description(args: { lang: Lang }): string;
  readonly [field: string]: unknown;
}

const presentAbility = ({ id }: Ruleset, { code, rule }: Listed): Worded => ({
  code,
  rule,
  name: ({ lang }) => abilityName(id, code, lang),
  description: ({ lang }) => abilityDescription(id, code, lang),
});

const presentRole = (
  { id, defaults }: Ruleset,
  { code, faction, repeats = false, grants, traits = [] }: Role,
): Worded => ({
  code,
  faction,
  repeats,
  guises: guisesOf(defaults, code),
  abilities: [
    ...new Set([...grants.map(({ ability, via }) => via ?? ability), ...traits].map((listed) => listed.code)),
  ],
  name: ({ lang }) => roleName(id, code, lang),
  description: ({ lang }) => roleDescription(id, code, lang),
});

function presentRuleset(ruleset: Ruleset): Worded {
  const { id, roles, rulings, defaults, defaultSizes } = ruleset;
  return {
    id,
    rulings,
    defaults: { id: `${id}/defaults`, ...defaults },
    minSeats: defaultSizes.min,
    maxSeats: defaultSizes.max,
    roles: roles.map((role) => presentRole(ruleset, role)),
    abilities: catalogueOf(ruleset).map((listed) => presentAbility(ruleset, listed)),
    name: ({ lang }) => rulesetName(id, lang),
    description: ({ lang }) => rulesetDescription(id, lang),
  };
}

const CATALOGUE = RULESETS.map(presentRuleset);

@Resolver()
export class CatalogueResolver {
  @Query()
  rulesets(): readonly Worded[] {
    return CATALOGUE;
  }
}
