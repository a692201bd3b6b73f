import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../api/client.js';
import { EndGame } from '../api/commands.js';
import { SummaryFields, type Summary } from '../api/fragments.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { randomText } from '../api/outbox.js';
import { GameRow, PAGE_SIZE, usePages } from '../pages/game-list.js';
import { SHELVES, shelfOptions, type Shelf } from '../pages/home.js';
import { go, pathTo } from '../router.js';
import { Action, Choice, Empty, Panel, Pending } from '../ui/parts.js';
import { announce } from '../ui/toast.js';
import { t } from '../words.js';

const AllGames = graphql(
  `
    query AllGames($filter: GameFilter, $first: Int, $after: Cursor) {
      admin {
        games(filter: $filter, first: $first, after: $after) {
          games {
            ...SummaryFields
          }
          next
        }
      }
    }
  `,
  [SummaryFields],
);
const StalledGames = graphql(
  `
    query StalledGames {
      admin {
        stalledGames {
          reason
          game {
            ...SummaryFields
          }
        }
      }
    }
  `,
  [SummaryFields],
);

function Row({ game, note }: { game: Summary; note?: string }): JSX.Element {
  async function end(): Promise<void> {
    await request(EndGame, { input: { gameId: game.id, commandId: randomText() } });
    announce(t('admin.ended'));
  }
  const replay = pathTo('admin/replay', game.id);
  if (game.outcome) return <GameRow game={game} href={replay} />;
  // A look into a running game goes on its record, so no stray click may take one.
  return (
    <GameRow game={game} note={note}>
      <Action class="quiet" confirm={t('admin.lookAsk')} run={() => go(replay)}>
        {t('admin.look')}
      </Action>
      <Action class="quiet" confirm={t('admin.endAsk')} run={end}>
        {t('admin.end')}
      </Action>
    </GameRow>
  );
}

function List({ shelf, tick }: { shelf: Shelf | 'all'; tick: number }): JSX.Element {
  const [after, turner] = usePages();
  const filter = shelf === 'all' ? {} : { phase: SHELVES[shelf] };
  const { data, error } = useQuery(AllGames, { filter, first: PAGE_SIZE, after }, tick);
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
      <List key={shelf} shelf={shelf} tick={tick} />
    </Panel>
  );
}

export function Stalled({ tick }: { tick: number }): JSX.Element | null {
  const stalled = useQuery(StalledGames, {}, tick).data?.admin.stalledGames ?? [];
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
