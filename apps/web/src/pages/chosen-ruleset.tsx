import type { JSX } from 'preact';
import { FEATURED, RulesetFields, Rulesets, useRuleset, useRulesets, type Ruleset } from '../api/catalogue.js';
import { request } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { address, setQuery } from '../router.js';
import { Choice, Field, Form, Pending } from '../ui/parts.js';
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

/** A ruleset's id, alone or in any link to it. */
const idIn = (typed: string): string => /\b[\da-f]{24}\b/i.exec(typed)?.[0].toLowerCase() ?? typed.trim();

/** Takes a published ruleset by its link. A wrong one is refused here, where it can be typed again. */
export function RulesetLinkForm({ onId }: { onId(id: string): void }): JSX.Element {
  async function take(fields: FormData): Promise<void> {
    const { ruleset } = await request(Published, { id: idIn(String(fields.get('link'))), lang: lang.value });
    onId(ruleset.id);
  }
  return (
    <Form class="inline" onSubmit={take}>
      <Field label={t('create.link')}>
        <input name="link" required />
      </Field>
      <button>{t('create.take')}</button>
    </Form>
  );
}
