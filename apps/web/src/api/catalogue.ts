import { signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { SettingsFields } from './fragments.js';
import { graphql, type ResultOf } from './graphql.js';

export const RulesetFields = graphql(
  `
    fragment RulesetFields on Ruleset {
      id
      name(lang: $lang)
      description(lang: $lang)
      minSeats
      maxSeats
      rulings
      defaults {
        ...SettingsFields
      }
      teams {
        code
        name(lang: $lang)
      }
      counters {
        code
        name(lang: $lang)
      }
      roles {
        code
        name(lang: $lang)
        description(lang: $lang)
        faction
        team
        repeats
        guises
        abilities
      }
      abilities {
        code
        name(lang: $lang)
        description(lang: $lang)
        rule
      }
    }
  `,
  [SettingsFields],
);

export const Catalogue = graphql(
  `
    query Catalogue($lang: Lang!) {
      rulesets {
        ...RulesetFields
      }
    }
  `,
  [RulesetFields],
);

/** The ruleset that a newcomer is offered first. */
export const FEATURED = 'noir';

export type Ruleset = ResultOf<typeof RulesetFields>;
export type Role = Ruleset['roles'][number];
export type Team = Ruleset['teams'][number];
export type Ability = Ruleset['abilities'][number];
export type Faction = Role['faction'];

export const Rulesets = createContext<readonly Ruleset[]>([]);
export const useRulesets = (): readonly Ruleset[] => useContext(Rulesets);

function known<Entry>(entry: Entry | undefined, code: string): Entry {
  if (!entry) throw new Error(`The catalogue has no "${code}".`);
  return entry;
}

export const useRuleset = (id: string): Ruleset =>
  known(
    useRulesets().find((ruleset) => ruleset.id === id),
    id,
  );
export const roleOf = ({ roles }: Ruleset, code: string): Role =>
  known(
    roles.find((role) => role.code === code),
    code,
  );
export const abilityOf = ({ abilities }: Ruleset, code: string): Ability =>
  known(
    abilities.find((ability) => ability.code === code),
    code,
  );

export const teamOf = ({ teams }: Ruleset, { team }: Role): Team =>
  known(
    teams.find(({ code }) => code === team),
    team,
  );

export const roleNames = (ruleset: Ruleset, codes: readonly string[]): string =>
  codes.map((code) => roleOf(ruleset, code).name).join(', ');

export const factionsOf = ({ roles }: Ruleset): Faction[] => [...new Set(roles.map(({ faction }) => faction))];

/** Each role once, with its count. */
export const roleList = (ruleset: Ruleset, codes: readonly string[]): string =>
  ruleset.roles
    .flatMap(({ code, name }) => {
      const count = codes.filter((other) => other === code).length;
      return count > 1 ? `${name}\u00a0×${count}` : count ? name : [];
    })
    .join(', ');

/** The ruleset of the game on the screen. */
export const rulesetInView = signal<string | undefined>(undefined);
