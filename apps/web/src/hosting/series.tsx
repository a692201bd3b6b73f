import type { JSX } from 'preact';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { address, setQuery } from '../router.js';
import { Select } from '../ui/parts.js';
import { t } from '../words.js';

const MySeries = graphql(`
  query MySeries {
    me {
      series {
        id
        name
      }
    }
  }
`);

export const chosenSeries = (): string | undefined => address.value.searchParams.get('series') || undefined;

/** Only for those who organise one. */
export function SeriesField(): JSX.Element | null {
  const series = useQuery(MySeries, {}).data?.me.series ?? [];
  if (series.length === 0) return null;
  return (
    <Select
      label={t('create.series')}
      none={t('create.noSeries')}
      value={chosenSeries()}
      options={series.map(({ id, name }) => [id, name] as const)}
      onChange={(id) => setQuery('series', id ?? '')}
    />
  );
}
