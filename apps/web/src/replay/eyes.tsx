import type { JSX } from 'preact';
import { DossierFields, NoticeFields, ViewFields } from '../api/fragments.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { namesAt, useGame } from '../game/context.js';
import { Board } from '../game/dossiers.js';
import { Feed } from '../game/feed.js';
import { useLiveGame } from '../game/live.js';
import { Orders } from '../game/orders.js';
import { Follow, Provide } from '../game/provide.js';
import { RoleCard } from '../game/role-card.js';
import { Seats } from '../game/seats.js';
import { Empty, Pending } from '../ui/parts.js';
import { lang, t } from '../words.js';

const SeenThen = graphql(
  `
    query SeenThen($id: ID!, $phase: Int!, $seat: Int, $borrowed: Boolean = false, $joinCode: String, $lang: Lang!) {
      replay(gameId: $id, phase: $phase, seat: $seat, joinCode: $joinCode) {
        ...ViewFields
        notices {
          ...NoticeFields
        }
        dossiers {
          ...DossierFields
        }
      }
    }
  `,
  [ViewFields, NoticeFields, DossierFields],
);

/** One viewer's table, drawn by the parts that draw it in play. */
function Seen(): JSX.Element {
  const { me } = useGame().view;
  return (
    <div class="boards">
      <div class="column">
        {me?.role ? (
          <>
            <RoleCard me={me} />
            <Orders me={me} />
          </>
        ) : (
          <Empty>{t('replay.noRole')}</Empty>
        )}
      </div>
      <div class="column">
        <Seats />
        <Board />
      </div>
      <div class="side">
        <Feed />
      </div>
    </div>
  );
}

function Then({ phase, seat }: { phase: number; seat: number | undefined }): JSX.Element {
  const { view, joinCode } = useGame();
  const { data, error } = useQuery(
    SeenThen,
    { id: view.gameId, phase, seat, joinCode, lang: lang.value },
    namesAt(view),
  );
  if (!data) return <Pending error={error} />;
  return (
    <Provide view={data.replay} notices={data.replay.notices} dossiers={data.replay.dossiers}>
      <Seen />
    </Provide>
  );
}

function Now({ seat }: { seat: number | undefined }): JSX.Element {
  const { data, error } = useLiveGame(useGame().view.gameId, seat);
  if (!data) return <Pending error={error} />;
  return (
    <Follow {...data} seat={seat}>
      <Seen />
    </Follow>
  );
}

/** The table as one seat had it when the phase ended, or as it has it now. */
export function Eyes({ phase, seat }: { phase: number; seat: number | undefined }): JSX.Element {
  const { view } = useGame();
  return phase === view.phase.index && !view.outcome ? <Now seat={seat} /> : <Then phase={phase} seat={seat} />;
}
