import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { rulesetInView, useRulesets } from '../api/catalogue.js';
import { Refusal } from '../api/client.js';
import { joinCodeOf, pathFor, rememberCode } from '../invitations.js';
import { go } from '../router.js';
import { Field, Form, Pending } from '../ui/parts.js';
import { phaseName, t } from '../words.js';
import { useAlerts } from './alerts.js';
import { GameContext, useGame } from './context.js';
import { useLiveGame } from './live.js';
import { Lobby } from './lobby.js';
import { useKeptReceipt } from './proof.js';
import { Follow } from './provide.js';
import { Table } from './table.js';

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

/** Lets the caller into a game, for one of its pages. */
export function Door({ page, id, children }: { page: string; id: string; children: JSX.Element }): JSX.Element {
  const { data, error } = useLiveGame(id);
  const ruleset = useRulesets().find((known) => known.id === data?.view.ruleset);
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
  if (!data || !ruleset) return <Pending />;
  const game = { ...data, ruleset, joinCode, notices: [], live: false };
  return <GameContext.Provider value={game}>{children}</GameContext.Provider>;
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
