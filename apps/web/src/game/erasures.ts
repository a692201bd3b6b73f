import { useEffect } from 'preact/hooks';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { useTick } from '../api/tick.js';
import { useGame } from './context.js';

const ASK_EVERY_MS = 15_000;

const Erasures = graphql(`
  query Erasures($id: ID!, $joinCode: String) {
    erasures(gameId: $id, joinCode: $joinCode)
  }
`);

/** An ended game soon closes, and then no notice can tell of an erasure, so the page asks. */
export function ErasureWatch({ onCount }: { onCount(erasures: number): void }): null {
  const { view, joinCode } = useGame();
  const { data } = useQuery(Erasures, { id: view.gameId, joinCode }, useTick(ASK_EVERY_MS));
  useEffect(() => data && onCount(data.erasures), [data?.erasures]);
  return null;
}
