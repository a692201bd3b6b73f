import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { offline } from '../api/client.js';
import { SummaryFields, type Summary } from '../api/fragments.js';
import { graphql, type VariablesOf } from '../api/graphql.js';
import { useQuery, useSubscription, useThrottled } from '../api/hooks.js';
import { useTick } from '../api/tick.js';
import { pathTo } from '../router.js';
import { Empty, Pending } from '../ui/parts.js';
import { dateTime, lang, phaseName, t } from '../words.js';

export const PAGE_SIZE = 10;
/** No subscription tells that the host of a closed game has been erased. */
const REREAD_MS = 60_000;

const Games = graphql(
  `
    query Games($filter: GameFilter, $first: Int, $after: Cursor, $lang: Lang!) {
      games(filter: $filter, first: $first, after: $after) {
        games {
          ...SummaryFields
        }
        next
      }
    }
  `,
  [SummaryFields],
);
const GameChanged = graphql(`
  subscription GameChanged($mine: Boolean) {
    games(mine: $mine, anyRuleset: true) {
      id
      phase {
        kind
      }
    }
  }
`);

interface RowProps {
  game: Summary;
  href?: string;
  note?: string;
  children?: ComponentChildren;
}

export function GameRow({ game, href, note, children }: RowProps): JSX.Element {
  const { phase, seatsTaken, outcome } = game;
  const marks = [
    game.title && game.rulesetName,
    dateTime(game.createdAt),
    game.moderated && t('home.moderated'),
    outcome && outcome !== 'WON' && t(`terms.outcome.${outcome}`),
    note,
  ];
  return (
    <li>
      <a href={href}>
        <span>
          <strong>
            <bdi>{game.title ?? game.rulesetName}</bdi> · <bdi>{game.hostName}</bdi>
          </strong>
          <small>{marks.filter(Boolean).join(' · ')}</small>
        </span>
        <span class="code">
          {phase.kind === 'LOBBY' ? `${seatsTaken}/${game.maxSeats}` : t('site.seats', { n: seatsTaken })}
        </span>
        <span class={`tag ${phase.kind}`}>{phaseName(phase)}</span>
      </a>
      {children}
    </li>
  );
}

/** The cursor of the page to show, and the buttons that turn it. */
export function usePages(): [after: string | undefined, turner: (next: string | null) => JSX.Element] {
  const [trail, setTrail] = useState<string[]>([]);
  const turner = (next: string | null): JSX.Element => (
    <div class="buttons">
      {trail.length > 0 && (
        <button class="quiet" onClick={() => setTrail(trail.slice(0, -1))}>
          ← {t('home.newer')}
        </button>
      )}
      {next && (
        <button class="quiet" onClick={() => setTrail([...trail, next])}>
          {t('home.older')} →
        </button>
      )}
    </div>
  );
  return [trail.at(-1), turner];
}

type Filter = NonNullable<VariablesOf<typeof Games>['filter']>;

export function LiveGames({ filter, empty }: { filter: Filter; empty: string }): JSX.Element {
  const [after, turner] = usePages();
  const [changes, setChanges] = useState(0);
  const { data, error } = useQuery(Games, { filter, first: PAGE_SIZE, after, lang: lang.value }, [
    useThrottled(changes),
    offline.value,
    useTick(REREAD_MS),
  ]);
  const listed = useRef(data);
  listed.current = data;
  useSubscription(
    GameChanged,
    { mine: filter.mine ?? false },
    {
      next({ games: changed }) {
        const shown = listed.current?.games.games.some(({ id }) => id === changed.id);
        if (shown || (filter.phase?.includes(changed.phase.kind) ?? true)) setChanges((count) => count + 1);
      },
    },
  );
  if (!data) return <Pending error={error} />;
  const { games, next } = data.games;
  return (
    <>
      {games.length === 0 && <Empty>{empty}</Empty>}
      <ul class="games">
        {games.map((game) => (
          <GameRow key={game.id} game={game} href={pathTo('game', game.id)} />
        ))}
      </ul>
      {turner(next)}
    </>
  );
}
