import type { JSX } from 'preact';
import { FEATURED, useRulesets, type Ruleset } from '../api/catalogue.js';
import { address, setQuery } from '../router.js';
import { Choice } from '../ui/parts.js';
import { t } from '../words.js';

export function useChosenRuleset(): [Ruleset, JSX.Element] {
  const rulesets = useRulesets();
  const id = address.value.searchParams.get('ruleset') ?? FEATURED;
  const chosen = rulesets.find((ruleset) => ruleset.id === id) ?? (rulesets[0] as Ruleset);
  const options = rulesets.map((ruleset) => [ruleset.id, ruleset.name] as const);
  return [
    chosen,
    <Choice
      label={t('create.ruleset')}
      value={chosen.id}
      options={options}
      onChange={(next) => setQuery('ruleset', next)}
    />,
  ];
}
