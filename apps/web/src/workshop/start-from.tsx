import type { JSX } from 'preact';
import { useRulesets } from '../api/catalogue.js';
import { request } from '../api/client.js';
import { address, setQuery } from '../router.js';
import { Action, Select } from '../ui/parts.js';
import { dateTime, t } from '../words.js';
import { type Publication, Source } from './api.js';

interface Props {
  /** Whether the text holds work that would be lost. */
  edited: boolean;
  mine: readonly Publication[];
  replace(text: string): void;
}

export function StartFrom({ edited, mine, replace }: Props): JSX.Element {
  const id = address.value.searchParams.get('ruleset') ?? 'classic';
  const options = [
    ...useRulesets().map((ruleset) => [ruleset.id, ruleset.name] as const),
    ...mine.map((ruleset) => [ruleset.id, `${ruleset.name} · ${dateTime(ruleset.at)}`] as const),
  ];
  if (!options.some(([known]) => known === id)) options.push([id, t('workshop.linked')]);
  const confirm = edited ? t('workshop.replace') : undefined;
  const extend = (): void => replace(`extends: ${id}\nname: ${t('workshop.ourRules')}\n`);
  const copy = async (): Promise<void> => replace((await request(Source, { id })).ruleset.definition);
  return (
    <div class="start-from">
      <Select
        required
        label={t('workshop.startFrom')}
        value={id}
        options={options}
        onChange={(next) => next && setQuery('ruleset', next)}
      />
      <Action run={extend} confirm={confirm}>
        {t('workshop.extend')}
      </Action>
      <Action run={copy} confirm={confirm}>
        {t('workshop.copy')}
      </Action>
    </div>
  );
}
