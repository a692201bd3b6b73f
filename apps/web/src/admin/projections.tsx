import type { JSX } from 'preact';
import { request } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { Action, Panel, Pending } from '../ui/parts.js';
import { announce } from '../ui/toast.js';
import { t } from '../words/index.js';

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
  const words = t().admin;
  const { data, error } = useQuery(Status, {}, tick);
  async function rebuild(name: string): Promise<void> {
    await request(Rebuild, { name });
    announce(words.rebuilding);
  }
  return (
    <Panel title={words.projections}>
      {!data && <Pending error={error} />}
      <ul class="projections">
        {data?.admin.projections.map(({ name, lag, applied, rebuilding, rebuilt }) => (
          <li key={name}>
            <span>
              <strong class="code">{name}</strong>
              <small>
                {words.applied}: {applied.toLocaleString(t().locale)}
              </small>
            </span>
            <span class={lag ? 'tag DAY' : 'tag LOBBY'}>
              {words.lag}: {lag.toLocaleString(t().locale)}
            </span>
            {rebuilding ? (
              <progress aria-label={words.rebuilding} max={applied} value={rebuilt ?? 0} />
            ) : (
              <Action aria-label={`${words.rebuild}: ${name}`} run={() => rebuild(name)}>
                {words.rebuild}
              </Action>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
