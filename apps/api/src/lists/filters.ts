import { type Outcome, type PhaseKind, RULESETS } from '#domain';
import { OPEN_PHASES } from '#projections';
import { ApiError } from '../errors.js';
import { code } from '../codes.js';
import { type Nullable } from '../games/inputs.js';
import type { ListKey, Selection, Status } from './index-file/games.js';

export type GameFilter = Nullable<{
  ruleset: string;
  phase: readonly PhaseKind[];
  outcome: readonly Outcome[];
  mine: boolean;
  player: string;
  createdFrom: number;
  createdBefore: number;
}>;

export interface Paging {
  readonly first: number;
  readonly after?: string | null;
}

const MOST_PER_PAGE = 100;
const OUTCOMES: readonly Outcome[] = ['WON', 'DRAW', 'TIMEOUT', 'ABANDONED'];

/** Made of what the page's last game shows anyway, so it tells nothing, and holds on every node. */
export const cursorOf = ([createdAt, id]: ListKey): string => `${createdAt}.${id}`;

function keyIn(cursor: string): ListKey {
  const [, createdAt, id] = /^(\d{1,15})\.(\S+)$/.exec(cursor.trim()) ?? [];
  if (id === undefined) throw new ApiError('BAD_USER_INPUT', 'lists.badCursor');
  return [Number(createdAt), id];
}

export function checkedRuleset(typed: string): string {
  const known = RULESETS.map(({ id }) => id);
  if (known.includes(code(typed))) return code(typed);
  throw new ApiError('BAD_USER_INPUT', 'setup.noSuchRuleset', { id: typed, known });
}

export function checkedPageSize(first: number): number {
  if (first >= 1 && first <= MOST_PER_PAGE) return first;
  throw new ApiError('BAD_USER_INPUT', 'lists.pageSize', { most: MOST_PER_PAGE, first });
}

/** It asks for one game more than a page, to learn whether there is another. */
export function selectionOf(filter: GameFilter, { first, after }: Paging): Selection {
  const { ruleset, phase, outcome, createdFrom, createdBefore } = filter;
  const inPhase = (kind: PhaseKind): boolean => phase?.includes(kind) ?? true;
  const statuses: Status[] = [
    ...(outcome ? [] : OPEN_PHASES.filter(inPhase)),
    ...(inPhase('OVER') ? new Set(outcome ?? OUTCOMES) : []),
  ];
  const ceiling: ListKey = [createdBefore ?? Number.MAX_SAFE_INTEGER, ''];
  const resumed = after == null ? ceiling : keyIn(after);
  return {
    rulesets: ruleset == null ? RULESETS.map(({ id }) => id) : [checkedRuleset(ruleset)],
    statuses,
    before: resumed[0] < ceiling[0] ? resumed : ceiling,
    createdFrom: createdFrom ?? 0,
    limit: checkedPageSize(first) + 1,
  };
}
