import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { RulesetFields, rulesetInView } from '../api/catalogue.js';
import { Refusal } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { joinCodeOf, pathFor, rememberCode } from '../invitations.js';
import { go } from '../router.js';
import { Field, Form, Pending, type Parent } from '../ui/parts.js';
import { lang, phaseName, t } from '../words.js';
import { useAlerts } from './alerts.js';
import { GameContext, useGame, type Game } from './context.js';
import { ErasureWatch } from './erasures.js';
import { useLiveGame } from './live.js';
import { Lobby } from './lobby.js';
import { useKeptReceipt } from './proof.js';
import { Follow } from './provide.js';
import { Table } from './table.js';

const Rules = graphql(
  `
    query Rules($id: ID!, $joinCode: String, $lang: Lang!) {
      game(id: $id, joinCode: $joinCode) {
        rules {
          ...RulesetFields
        }
      }
    }
  `,
  [RulesetFields],
);

/** For a game that would not open: most often an unlisted one, whose code the link lacked. */
const Locked = ({ page, id, error }: { page: string; id: string; error: unknown }): JSX.Element => (
  <div class="page narrow">
    <h1>{t('game.locked')}</h1>
    {error instanceof Refusal && error.code === 'NOT_FOUND' ? (
      <p class="lead">{t('game.notFound')}</p>
    ) : (
      <Pending error={error} />
    )}
    <Form
      class="inline"
      onSubmit={(fields) => {
        rememberCode(id, undefined);
        go(pathFor(page, id, String(fields.get('code'))));
      }}
    >
      <Field label={t('game.code')}>
        <input name="code" required />
      </Field>
      <button>{t('game.unlock')}</button>
    </Form>
    <a href="/">← {t('game.home')}</a>
  </div>
);

function Inside({ children, ...known }: Pick<Game, 'view' | 'dossiers' | 'joinCode'> & Parent): JSX.Element {
  const { data, error } = useQuery(Rules, { id: known.view.gameId, joinCode: known.joinCode, lang: lang.value });
  if (!data) return <Pending error={error} />;
  const game = { ...known, ruleset: data.game.rules, notices: [], live: false };
  return <GameContext.Provider value={game}>{children}</GameContext.Provider>;
}

type DoorProps = { page: string; id: string } & Parent;

function Visit({ page, id, children, onErasures }: DoorProps & { onErasures(count: number): void }): JSX.Element {
  const { data, error } = useLiveGame(id);
  const joinCode = joinCodeOf(id);
  useEffect(() => {
    rulesetInView.value = data?.view.ruleset;
    return () => void (rulesetInView.value = undefined);
  }, [data?.view.ruleset]);
  // Only a spectator is asked for the code, so only a spectator's is known to be right.
  useEffect(() => {
    if (data?.view.viewer === 'SPECTATOR' && !data.view.listed) rememberCode(id, joinCode);
  }, [data?.view.viewer]);
  if (error) return <Locked page={page} id={id} error={error} />;
  return data ? (
    <Inside {...data} joinCode={joinCode}>
      {children}
      {data.view.outcome && <ErasureWatch onCount={onErasures} />}
    </Inside>
  ) : (
    <Pending />
  );
}

/** Lets the caller into a game, for one of its pages. An ended game is read afresh after an erasure. */
export function Door(props: DoorProps): JSX.Element {
  const [erasures, setErasures] = useState(0);
  return <Visit key={erasures} {...props} onErasures={setErasures} />;
}

function Room(): JSX.Element {
  const { view } = useGame();
  useKeptReceipt();
  useAlerts();
  // A player who waits in another tab sees the phase change.
  const title = `${phaseName(view.phase)} · ${t('site.lichina')}`;
  useEffect(() => {
    document.title = title;
    return () => void (document.title = t('site.lichina'));
  }, [title]);
  return view.phase.kind === 'LOBBY' ? <Lobby /> : <Table />;
}

export const GamePage = ({ id }: { id: string }): JSX.Element => (
  <Door page="game" id={id}>
    <Follow live>
      <Room />
    </Follow>
  </Door>
);
