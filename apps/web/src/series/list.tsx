import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { randomText } from '../api/outbox.js';
import { go, pathTo } from '../router.js';
import { Empty, Field, Form, Panel, Pending } from '../ui/parts.js';
import { t } from '../words.js';

const Organised = graphql(`
  query Organised {
    me {
      series {
        id
        name
      }
    }
  }
`);
const FoundSeries = graphql(`
  mutation FoundSeries($name: String!, $commandId: ID) {
    foundSeries(name: $name, commandId: $commandId) {
      id
    }
  }
`);

/** The series that the account organises, and the way to found one. */
export function SeriesListPage(): JSX.Element {
  const { data, error } = useQuery(Organised, {});
  const [commandId] = useState(randomText);
  async function found(fields: FormData): Promise<void> {
    const { foundSeries } = await request(FoundSeries, { name: String(fields.get('name')), commandId });
    go(pathTo('series', foundSeries.id));
  }
  return (
    <div class="page narrow">
      <h1>{t('series.title')}</h1>
      <p class="lead">{t('series.about')}</p>
      <Form class="inline" onSubmit={found}>
        <Field label={t('series.name')}>
          <input name="name" required maxLength={200} />
        </Field>
        <button class="primary">{t('series.found')}</button>
      </Form>
      <Panel title={t('series.yours')}>
        {!data && <Pending error={error} />}
        {data?.me.series.length === 0 && <Empty>{t('series.none')}</Empty>}
        <ul class="games">
          {data?.me.series.map(({ id, name }) => (
            <li key={id}>
              <a href={pathTo('series', id)}>
                <bdi>{name}</bdi>
              </a>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
