import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../api/client.js';
import { EndGame } from '../api/commands.js';
import { SummaryFields } from '../api/fragments.js';
import { graphql, type ResultOf, type VariablesOf } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { randomText } from '../api/outbox.js';
import { GameRow, PAGE_SIZE, usePages } from '../pages/game-list.js';
import { SHELVES, shelfOptions, type Shelf } from '../pages/home.js';
import { go, pathTo } from '../router.js';
import { Action, Choice, Empty, Panel, Pending } from '../ui/parts.js';
import { announce } from '../ui/toast.js';
import { dateTime, lang, t } from '../words.js';
import { AccountLink, adminPath } from './links.js';

const GameFields = graphql(
  `
    fragment GameFields on GameSummary {
      ...SummaryFields
      ruleset
      players {
        account
        name
        won
        left
      }
    }
  `,
  [SummaryFields],
);
const AllGames = graphql(
  `
    query AllGames($filter: GameFilter, $first: Int, $after: Cursor, $lang: Lang!) {
      admin {
        games(filter: $filter, first: $first, after: $after) {
          games {
            ...GameFields
          }
          next
        }
      }
    }
  `,
  [GameFields],
);
const StalledGames = graphql(
  `
    query StalledGames($lang: Lang!) {
      admin {
        stalledGames {
          reason
          game {
            ...GameFields
          }
        }
      }
    }
  `,
  [GameFields],
);

type Game = ResultOf<typeof GameFields>;
type Filter = NonNullable<VariablesOf<typeof AllGames>['filter']>;

const Players = ({ game }: { game: Game }): JSX.Element => (
  <p class="participants">
    {game.players?.map(
      ({ account, name, won, left }) =>
        account && (
          <span key={account}>
            <AccountLink id={account} name={String(name)} />
            {(won || left) && <small class={won ? 'won' : ''}>{t(won ? 'admin.won' : 'admin.left')}</small>}
          </span>
        ),
    )}
    {game.outcome && (
      <a href={adminPath({ tab: 'statistics', ruleset: game.ruleset })}>
        {t('admin.figuresOf', { ruleset: game.rulesetName })}
      </a>
    )}
  </p>
);

function Row({ game, note }: { game: Game; note?: string }): JSX.Element {
  async function end(): Promise<void> {
    await request(EndGame, { input: { gameId: game.id, commandId: randomText() } });
    announce(t('admin.ended'));
  }
  const replay = pathTo('admin/replay', game.id);
  const named = { game: game.title ?? game.id.slice(0, 6), host: game.hostName, date: dateTime(game.createdAt) };
  return (
    <GameRow game={game} note={note} href={game.outcome ? replay : undefined}>
      <Players game={game} />
      {/* A look into a running game goes on its record, so no stray click may take one. */}
      {!game.outcome && game.phase.kind !== 'LOBBY' && (
        <Action class="quiet" confirm={t('admin.lookAsk', named)} run={() => go(replay)}>
          {t('admin.look')}
        </Action>
      )}
      {!game.outcome && (
        <Action class="quiet" confirm={t('admin.endAsk', named)} run={end}>
          {t('admin.end')}
        </Action>
      )}
    </GameRow>
  );
}

export function GameList({ filter, tick }: { filter: Filter; tick: number }): JSX.Element {
  const [after, turner] = usePages();
  const { data, error } = useQuery(
    AllGames,
    { filter: { ...filter, anyRuleset: true }, first: PAGE_SIZE, after, lang: lang.value },
    tick,
  );
  if (!data) return <Pending error={error} />;
  const { games, next } = data.admin.games;
  return (
    <>
      {games.length === 0 && <Empty>{t('admin.noGames')}</Empty>}
      <ul class="games">
        {games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ul>
      {turner(next)}
    </>
  );
}

export function Games({ tick }: { tick: number }): JSX.Element {
  const [shelf, setShelf] = useState<Shelf | 'all'>('all');
  return (
    <Panel
      title={t('admin.games')}
      aside={
        <Choice<Shelf | 'all'>
          label={t('admin.games')}
          value={shelf}
          options={[['all', t('admin.all')], ...shelfOptions()]}
          onChange={setShelf}
        />
      }
    >
      <GameList key={shelf} filter={shelf === 'all' ? {} : { phase: SHELVES[shelf] }} tick={tick} />
    </Panel>
  );
}

export function Stalled({ tick }: { tick: number }): JSX.Element | null {
  const stalled = useQuery(StalledGames, { lang: lang.value }, tick).data?.admin.stalledGames ?? [];
  if (stalled.length === 0) return null;
  return (
    <Panel title={t('admin.stalled')}>
      <ul class="games">
        {stalled.map(({ game, reason }) => (
          <Row key={game.id} game={game} note={t(`admin.stall.${reason}`)} />
        ))}
      </ul>
    </Panel>
  );
}
