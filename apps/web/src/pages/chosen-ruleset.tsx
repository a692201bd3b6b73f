import type { JSX } from 'preact';
import { FEATURED, RulesetFields, Rulesets, useRuleset, useRulesets, type Ruleset } from '../api/catalogue.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { address, setQuery } from '../router.js';
import { Choice, Pending } from '../ui/parts.js';
import { lang, t } from '../words.js';

const Published = graphql(
  `
    query Published($id: ID!, $lang: Lang!) {
      ruleset(id: $id) {
        ...RulesetFields
      }
    }
  `,
  [RulesetFields],
);

interface Props {
  id: string;
  children: JSX.Element;
}

function Fetch({ id, children }: Props): JSX.Element {
  const known = useRulesets();
  const { data, error } = useQuery(Published, { id, lang: lang.value });
  if (!data) return <Pending error={error} />;
  return <Rulesets.Provider value={[...known, data.ruleset]}>{children}</Rulesets.Provider>;
}

/** Adds a published ruleset to those that `children` know. */
export const WithRuleset = (props: Props): JSX.Element =>
  useRulesets().some(({ id }) => id === props.id) ? props.children : <Fetch {...props} />;

/** The one that the page's address names. */
export const chosenRulesetId = (): string => address.value.searchParams.get('ruleset') || FEATURED;

export function useChosenRuleset(): [Ruleset, JSX.Element] {
  const chosen = useRuleset(chosenRulesetId());
  return [
    chosen,
    <Choice
      label={t('create.ruleset')}
      value={chosen.id}
      options={useRulesets().map(({ id, name }) => [id, name] as const)}
      onChange={(next) => setQuery('ruleset', next)}
    />,
  ];
}
