import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../api/client.js';
import { SummaryFields } from '../api/fragments.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { session } from '../api/identity.js';
import { useTick } from '../api/tick.js';
import { GameRow, PAGE_SIZE, usePages } from '../pages/game-list.js';
import { pathTo } from '../router.js';
import { Action, Copyable, Empty, Field, Form, Panel, Pending } from '../ui/parts.js';
import { lang, t } from '../words.js';
import { Standings } from './standings.js';

const ReadSeries = graphql(`
  query ReadSeries($id: ID!) {
    series(id: $id) {
      name
      organisers
      organiserNames
      struck
      standings(first: 1000) {
        account
        name
        played
        won
        left
        rating
      }
    }
  }
`);
const SeriesGames = graphql(
  `
    query SeriesGames($id: ID!, $first: Int, $after: Cursor, $lang: Lang!) {
      games(filter: { series: $id }, first: $first, after: $after) {
        games {
          ...SummaryFields
        }
        next
      }
    }
  `,
  [SummaryFields],
);
const NameOrganiser = graphql(`
  mutation NameOrganiser($id: ID!, $accountId: ID!, $organiser: Boolean) {
    nameOrganiser(series: $id, accountId: $accountId, organiser: $organiser) {
      id
    }
  }
`);
const StrikeGame = graphql(`
  mutation StrikeGame($id: ID!, $gameId: ID!, $struck: Boolean) {
    strikeGame(series: $id, gameId: $gameId, struck: $struck) {
      id
    }
  }
`);

const REFRESH_MS = 10_000;

interface GamesProps {
  id: string;
  struck: readonly string[];
  tick: number;
  /** For an organiser. */
  strike?(gameId: string, struck: boolean): unknown;
}

function Games({ id, struck, tick, strike }: GamesProps): JSX.Element {
  const [after, turner] = usePages();
  const { data, error } = useQuery(SeriesGames, { id, first: PAGE_SIZE, after, lang: lang.value }, tick);
  return (
    <Panel title={t('series.games')}>
      {!data && <Pending error={error} />}
      {data?.games.games.length === 0 && <Empty>{t('series.noGames')}</Empty>}
      <ul class="games">
        {data?.games.games.map((game) => {
          const isStruck = struck.includes(game.id);
          return (
            <GameRow
              key={game.id}
              game={game}
              href={pathTo('game', game.id)}
              note={isStruck ? t('series.struck') : undefined}
            >
              {strike && game.outcome && (
                <Action class="quiet" run={() => strike(game.id, !isStruck)}>
                  {t(isStruck ? 'series.restore' : 'series.strike')}
                </Action>
              )}
            </GameRow>
          );
        })}
      </ul>
      {data && turner(data.games.next)}
    </Panel>
  );
}

interface OrganisersProps {
  ids: readonly string[];
  names: readonly string[];
  /** For the founder. */
  appoint?(accountId: string, organiser: boolean): unknown;
}

const Organisers = ({ ids, names, appoint }: OrganisersProps): JSX.Element => (
  <Panel title={t('series.organisers')}>
    <ul class="organisers">
      {ids.map((id, i) => (
        <li key={id}>
          <bdi>{names[i]}</bdi>
          {appoint && i > 0 && (
            <Action
              class="quiet"
              confirm={t('series.dismissAsk', { name: String(names[i]) })}
              run={() => appoint(id, false)}
            >
              {t('series.dismiss')}
            </Action>
          )}
        </li>
      ))}
    </ul>
    {appoint && (
      <Form key={ids.length} class="inline" onSubmit={(fields) => appoint(String(fields.get('account')), true)}>
        <Field label={t('series.organiserId')}>
          <input name="account" class="code" required />
        </Field>
        <button>{t('series.appoint')}</button>
      </Form>
    )}
  </Panel>
);

export function SeriesPage({ id }: { id: string }): JSX.Element {
  const tick = useTick(REFRESH_MS);
  const [changes, setChanges] = useState(0);
  const { data, error } = useQuery(ReadSeries, { id }, [tick, changes]);
  if (!data) return <Pending error={error} />;
  const { name, organisers, organiserNames, struck, standings } = data.series;
  const place = organisers.indexOf(String(session.value?.account.id));
  const changed = (): void => setChanges((count) => count + 1);
  const strike = (gameId: string, struck: boolean): unknown =>
    request(StrikeGame, { id, gameId, struck }).then(changed);
  const appoint = (accountId: string, organiser: boolean): unknown =>
    request(NameOrganiser, { id, accountId, organiser }).then(changed);
  return (
    <div class="page">
      <header class="phase">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {place >= 0 && (
          <a class="button primary" href={`/new?${new URLSearchParams({ series: id })}`}>
            {t('series.host')}
          </a>
        )}
      </header>
      <div class="pair">
        <Standings rows={standings} />
        <div class="column">
          <Games id={id} struck={struck} tick={tick} strike={place >= 0 ? strike : undefined} />
          <Organisers ids={organisers} names={organiserNames} appoint={place === 0 ? appoint : undefined} />
          <Copyable label={t('series.link')} text={location.origin + pathTo('series', id)} />
        </div>
      </div>
    </div>
  );
}
