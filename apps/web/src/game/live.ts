import { signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { NoticeFields, ViewFields, type Notice, type View } from '../api/fragments.js';
import { graphql } from '../api/graphql.js';
import { useSubscription, type Answer } from '../api/hooks.js';
import { joinCodeOf } from '../invitations.js';
import { lang } from '../words.js';

const LiveView = graphql(
  `
    subscription LiveView($id: ID!, $seat: Int, $joinCode: String, $lang: Lang!) {
      game(id: $id, seat: $seat, joinCode: $joinCode) {
        ...ViewFields
      }
    }
  `,
  [ViewFields],
);
const LiveNotices = graphql(
  `
    subscription LiveNotices($id: ID!, $seat: Int, $joinCode: String, $after: Cursor, $lang: Lang!) {
      notices(gameId: $id, seat: $seat, joinCode: $joinCode, after: $after) {
        ...NoticeFields
      }
    }
  `,
  [NoticeFields],
);

/** The game as the caller knows it, or as `seat` does. */
export function useLiveView(id: string, seat?: number): Answer<View> {
  const [completions, setCompletions] = useState(0);
  const [round, setRound] = useState(0);
  const { data, error } = useSubscription(
    LiveView,
    { id, seat, joinCode: joinCodeOf(id), lang: lang.value },
    { round, complete: () => setCompletions(round + 1) },
  );
  const view = data?.game;
  // A running game's subscriptions complete when a seat changes hands, and an ended one's when its chat closes.
  useEffect(() => {
    if (!view?.outcome) setRound(completions);
  }, [completions]);
  return { data: view?.outcome && completions > round ? { ...view, channels: [] } : view, error };
}

/** All that the holder of `view` has been told. It is read afresh when the view comes to be somebody else's. */
export function useLiveNotices({ gameId: id, viewer, outcome }: View, seat?: number): Answer<readonly Notice[]> {
  const [rereads, setRereads] = useState(0);
  const reread = (): void => setRereads((count) => count + 1);
  const round = `${viewer} ${rereads}`;
  const notices = useMemo(() => signal<readonly Notice[]>([]), [round, seat, lang.value]);
  const [completed, setCompleted] = useState('');
  useEffect(() => {
    if (completed === round && !outcome) reread();
  }, [completed]);
  const { error } = useSubscription(
    LiveNotices,
    { id, seat, joinCode: joinCodeOf(id), lang: lang.value },
    {
      round,
      resume: () => ({ after: notices.peek().at(-1)?.cursor }),
      next: (batch) => (notices.value = [...notices.peek(), ...batch.notices]),
      complete: () => setCompleted(round),
    },
  );
  return { data: notices.value, error };
}
