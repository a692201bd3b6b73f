import { RulesetFields } from '../api/catalogue.js';
import { graphql, type ResultOf } from '../api/graphql.js';

export const Preview = graphql(
  `
    query Preview($definition: String!, $lang: Lang!) {
      previewRuleset(definition: $definition) {
        faults {
          line
          path
          message(lang: $lang)
        }
        ruleset {
          ...RulesetFields
          setups {
            code
            name(lang: $lang)
            seats
            roles
            settings {
              maxNights
              tie
              revealRolesOnDeath
              health
              hospitalNights
              prisonersVote
              executor
              majority
              quietFirstNight
              guises {
                role
                guises
              }
            }
          }
        }
      }
    }
  `,
  [RulesetFields],
);

export type Previewed = ResultOf<typeof Preview>['previewRuleset'];
export type Draft = NonNullable<Previewed['ruleset']>;

export const Source = graphql(`
  query Source($id: ID!) {
    ruleset(id: $id) {
      definition
    }
  }
`);

export const MyRulesets = graphql(`
  query MyRulesets($lang: Lang!) {
    myRulesets {
      id
      name(lang: $lang)
      at
    }
  }
`);

export type Publication = ResultOf<typeof MyRulesets>['myRulesets'][number];

export const Publish = graphql(`
  mutation Publish($definition: String!) {
    publishRuleset(definition: $definition) {
      id
    }
  }
`);
