import type { JSX } from 'preact';
import { request } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { Action, Panel, Pending } from '../ui/parts.js';
import { announce } from '../ui/toast.js';
import { locale, t } from '../words.js';

const Status = graphql(`
  query Status {
    admin {
      projections {
        name
        lag
        applied
        rebuilding
        rebuilt
      }
    }
  }
`);
const Rebuild = graphql(`
  mutation Rebuild($name: ID!) {
    rebuildProjection(name: $name) {
      name
    }
  }
`);

export function Projections({ tick }: { tick: number }): JSX.Element {
  const { data, error } = useQuery(Status, {}, tick);
  async function rebuild(name: string): Promise<void> {
    await request(Rebuild, { name });
    announce(t('admin.rebuilding'));
  }
  return (
    <Panel title={t('admin.projections')}>
      {!data && <Pending error={error} />}
      <ul class="projections">
        {data?.admin.projections.map(({ name, lag, applied, rebuilding, rebuilt }) => (
          <li key={name}>
            <span>
              <strong class="code">{name}</strong>
              <small>
                {t('admin.applied')}: {applied.toLocaleString(locale())}
              </small>
            </span>
            <span class={lag ? 'tag DAY' : 'tag LOBBY'}>
              {t('admin.lag')}: {lag.toLocaleString(locale())}
            </span>
            {rebuilding ? (
              <progress aria-label={t('admin.rebuilding')} max={applied} value={rebuilt ?? 0} />
            ) : (
              <Action aria-label={`${t('admin.rebuild')}: ${name}`} run={() => rebuild(name)}>
                {t('admin.rebuild')}
              </Action>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
