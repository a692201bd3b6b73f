import type { JSX } from 'preact';
import { DossierFields, NoticeFields, ViewFields } from '../api/fragments.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { useGame } from '../game/context.js';
import { Board } from '../game/dossiers.js';
import { Feed } from '../game/feed.js';
import { Orders } from '../game/orders.js';
import { Provide } from '../game/page.js';
import { RoleCard } from '../game/role-card.js';
import { Seats } from '../game/seats.js';
import { Empty, Pending } from '../ui/parts.js';
import { lang, t } from '../words.js';

const SeenThen = graphql(
  `
    query SeenThen($id: ID!, $phase: Int!, $seat: Int, $joinCode: String, $lang: Lang!) {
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

/** The table as one seat had it when the phase ended, drawn by the parts that drew it then. */
export function Eyes({ phase, seat }: { phase: number; seat: number | undefined }): JSX.Element {
  const { view, joinCode } = useGame();
  const { data, error } = useQuery(SeenThen, { id: view.gameId, phase, seat, joinCode, lang: lang.value });
  if (!data) return <Pending error={error} />;
  const { me, notices, dossiers } = data.replay;
  return (
    <Provide view={data.replay} notices={notices} joinCode={joinCode} live={false}>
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
          <Seats dossiers={dossiers} />
          <Board dossiers={dossiers} />
        </div>
        <div class="side">
          <Feed />
        </div>
      </div>
    </Provide>
  );
}
