import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useRuleset } from '../api/catalogue.js';
import { Refusal } from '../api/client.js';
import { NoticeFields, ViewFields, type Notice } from '../api/fragments.js';
import { graphql } from '../api/graphql.js';
import { useSubscription } from '../api/hooks.js';
import { go, joinCodeOf, pathTo, rememberCode } from '../router.js';
import { Field, Form, Pending } from '../ui/parts.js';
import { lang, phaseName, t } from '../words.js';
import { GameContext, type Game } from './context.js';
import { Lobby } from './lobby.js';
import { Table } from './table.js';

const LiveView = graphql(
  `
    subscription LiveView($id: ID!, $joinCode: String, $lang: Lang!) {
      game(id: $id, joinCode: $joinCode) {
        ...ViewFields
      }
    }
  `,
  [ViewFields],
);
const LiveNotices = graphql(
  `
    subscription LiveNotices($id: ID!, $joinCode: String, $after: Cursor, $lang: Lang!) {
      notices(gameId: $id, joinCode: $joinCode, after: $after) {
        ...NoticeFields
      }
    }
  `,
  [NoticeFields],
);

export function Provide({ children, ...game }: Omit<Game, 'ruleset'> & { children: JSX.Element }): JSX.Element {
  const ruleset = useRuleset(game.view.ruleset);
  return <GameContext.Provider value={{ ...game, ruleset }}>{children}</GameContext.Provider>;
}

/** For a game that would not open: most often an unlisted one, whose code the link lacked. */
export const Locked = ({ page, id, error }: { page: string; id: string; error: unknown }): JSX.Element => (
  <div class="page narrow">
    <h1>{t('game.locked')}</h1>
    {error instanceof Refusal && error.code === 'NOT_FOUND' ? (
      <p class="lead">{t('game.notFound')}</p>
    ) : (
      <Pending error={error} />
    )}
    <Form class="inline" onSubmit={(fields) => go(pathTo(page, id, String(fields.get('code')).trim()))}>
      <Field label={t('game.code')}>
        <input name="code" required />
      </Field>
      <button>{t('game.unlock')}</button>
    </Form>
    <a href="/">← {t('game.home')}</a>
  </div>
);

function Watch({ id, restart }: { id: string; restart(): void }): JSX.Element {
  const joinCode = joinCodeOf(id);
  const variables = { id, joinCode, lang: lang.value };
  const notices = useMemo(() => signal<readonly Notice[]>([]), [joinCode, lang.value]);
  const [completed, setCompleted] = useState(false);
  const views = useSubscription(LiveView, variables, { complete: () => setCompleted(true) });
  const feed = useSubscription(LiveNotices, variables, {
    resume: () => ({ after: notices.peek().at(-1)?.cursor }),
    next: (batch) => (notices.value = [...notices.peek(), ...batch.notices]),
  });
  const view = views.data?.game;
  const error = views.error ?? feed.error;

  useEffect(() => {
    if (view) rememberCode(id, joinCode);
    // A running game's subscriptions complete when a seat changes hands, and the viewer then knows other things.
    if (completed && view && !view.outcome) restart();
  }, [completed, Boolean(view)]);

  // A player who waits in another tab sees the phase change.
  const title = view && `${phaseName(view.phase)} · ${t('site.lichina')}`;
  useEffect(() => {
    if (title) document.title = title;
    return () => void (document.title = t('site.lichina'));
  }, [title]);

  if (error) return <Locked page="game" id={id} error={error} />;
  if (!view) return <Pending />;
  return (
    <Provide view={completed ? { ...view, channels: [] } : view} notices={notices.value} joinCode={joinCode} live>
      {view.phase.kind === 'LOBBY' ? <Lobby /> : <Table />}
    </Provide>
  );
}

export function GamePage({ id }: { id: string }): JSX.Element {
  const [round, setRound] = useState(0);
  return <Watch key={round} id={id} restart={() => setRound(round + 1)} />;
}
