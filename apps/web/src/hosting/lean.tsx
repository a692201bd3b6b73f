import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { graphql, type VariablesOf } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { faultText } from '../ui/toast.js';
import { lang, t } from '../words.js';

const Leaning = graphql(`
  query Leaning(
    $ruleset: ID
    $definition: String
    $roles: [ID!]!
    $settings: SettingsInput
    $moderated: Boolean!
    $lang: Lang!
  ) {
    lean(ruleset: $ruleset, definition: $definition, roles: $roles, settings: $settings, moderated: $moderated) {
      text(lang: $lang)
    }
  }
`);

type Table = Omit<VariablesOf<typeof Leaning>, 'lang'>;

function Verdict(table: Table): JSX.Element {
  const { data, error } = useQuery(Leaning, { ...table, lang: lang.value });
  return <p class="notice">{data ? data.lean.text : error ? faultText(error) : t('create.leaning')}</p>;
}

/** It costs the server some seconds, so it is asked for, and goes when the table changes. */
export function Lean(table: Table): JSX.Element {
  const [asked, setAsked] = useState('');
  const question = JSON.stringify(table);
  return (
    <div role="status">
      {asked === question ? (
        <Verdict {...table} />
      ) : (
        <button type="button" onClick={() => setAsked(question)}>
          {t('create.lean')}
        </button>
      )}
    </div>
  );
}
