import { signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { DossierFields, NoticeFields, ViewFields, type Notice, type View } from '../api/fragments.js';
import { graphql, type Document, type ResultOf } from '../api/graphql.js';
import { useChanges, useSubscription, type Answer } from '../api/hooks.js';
import { joinCodeOf } from '../invitations.js';
import { lang } from '../words.js';
import type { Game } from './context.js';

const Changes = graphql(
  `
    subscription Changes($id: ID!, $seat: Int, $borrowed: Boolean!, $joinCode: String, $lang: Lang!) {
      gameChanges(id: $id, seat: $seat, joinCode: $joinCode) {
        view {
          ...ViewFields
        }
        dossiers {
          ...DossierFields
        }
        ballots {
          seat
          choice
          nobody
        }
        claims {
          about
          cursor
          phase
          text(lang: $lang)
        }
      }
    }
  `,
  [ViewFields, DossierFields],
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

type Known = Pick<Game, 'view' | 'dossiers'>;

function apply(held: Known | undefined, { gameChanges: change }: ResultOf<typeof Changes>): Known | undefined {
  let view = change.view ?? held?.view;
  if (!view) return undefined;
  for (const { seat, choice, nobody } of change.ballots) {
    const ballots: View['ballots'] = view.ballots.filter((ballot) => ballot.seat !== seat);
    const sparing: number[] = view.sparing.filter((other) => other !== seat);
    if (choice) ballots.push({ seat, target: choice });
    if (nobody) sparing.push(seat);
    view = { ...view, ballots: ballots.sort((a, b) => a.seat - b.seat), sparing: sparing.sort((a, b) => a - b) };
  }
  const dossiers = (change.dossiers ?? held?.dossiers ?? []).map((dossier) => ({
    ...dossier,
    claims: [...dossier.claims, ...change.claims.filter(({ about }) => about === dossier.seat)],
  }));
  return { view, dossiers };
}

/** The game as the caller knows it, or as `seat` does. */
export function useLiveGame(id: string, seat?: number): Answer<Known> {
  const [completions, setCompletions] = useState(0);
  const [round, setRound] = useState(0);
  const { data, error } = useChanges(
    Changes,
    { id, seat, borrowed: seat !== undefined, joinCode: joinCodeOf(id), lang: lang.value },
    apply,
    { round, complete: () => setCompletions(round + 1) },
  );
  // A running game's subscriptions complete when a seat changes hands, and an ended one's when it closes.
  useEffect(() => {
    if (!data?.view.outcome) setRound(completions);
  }, [completions]);
  const closed = data?.view.outcome && completions > round;
  return { data: closed ? { ...data, view: { ...data.view, channels: [], powers: null } } : data, error };
}

/**
 * Gathers a subscription's notices. They are read afresh when the view comes to be somebody else's, and after an
 * erasure, which changes the old ones.
 */
export function useNoticeFeed<Result, Variables extends { after?: string | null }>(
  { viewer, outcome }: View,
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  noticesIn: (result: Result) => readonly Notice[],
): Answer<readonly Notice[]> {
  const [completed, setCompleted] = useState('');
  const [restarts, setRestarts] = useState(0);
  const [erasure, setErasure] = useState('');
  const round = `${viewer} ${restarts} ${erasure}`;
  const notices = useMemo(() => signal<readonly Notice[]>([]), [round, JSON.stringify(variables)]);
  useEffect(() => {
    if (completed === round && !outcome) setRestarts(restarts + 1);
  }, [completed]);
  const { error } = useSubscription(document, variables, {
    round,
    resume: () => ({ after: notices.peek().at(-1)?.cursor }) as Partial<Variables>,
    next(result) {
      const batch = noticesIn(result);
      const erased = batch.findLast((notice) => 'change' in notice && notice.change === 'ERASED');
      if (erased && erased.cursor > erasure && notices.peek().length > 0) setErasure(erased.cursor);
      notices.value = [...notices.peek(), ...batch];
    },
    complete: () => setCompleted(round),
  });
  return { data: notices.value, error };
}

/** All that the holder of `view` has been told. */
export const useLiveNotices = (view: View, seat?: number): Answer<readonly Notice[]> =>
  useNoticeFeed(
    view,
    LiveNotices,
    { id: view.gameId, seat, joinCode: joinCodeOf(view.gameId), lang: lang.value },
    ({ notices }) => notices,
  );
