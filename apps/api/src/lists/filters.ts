import { BUILT_INS, type Outcome, type PhaseKind } from '#domain';
import { OPEN_PHASES } from '#projections/lists';
import { isPublishedId } from '#record';
import { noSuchRuleset } from '../catalogue/rulesets.js';
import { code, optionalCode } from '../codes.js';
import { ApiError } from '../errors.js';
import type { GameFilter } from '../schema.generated.js';
import type { ListKey, Selection, Status } from './index-file/games.js';
import type { Period, Scope } from './index-file/totals.js';

export interface Paging {
  readonly first: number;
  readonly after?: string | null;
}

const MOST_PER_PAGE = 100;
const OUTCOMES: readonly Outcome[] = ['WON', 'DRAW', 'TIMEOUT', 'ABANDONED'];

/** Made of what the page's last game shows anyway, so it tells nothing, and holds on every node. */
export const cursorOf = ([createdAt, id]: ListKey): string => `${createdAt}.${id}`;

export function keyIn(cursor: string): ListKey {
  const [, createdAt, id] = /^(\d{1,15})\.(\S+)$/.exec(cursor.trim()) ?? [];
  if (id === undefined) throw new ApiError('BAD_USER_INPUT', 'lists.badCursor');
  return [Number(createdAt), id];
}

export function checkedRuleset(typed: string): string {
  const id = code(typed);
  if (BUILT_INS.has(id) || isPublishedId(id)) return id;
  throw noSuchRuleset('BAD_USER_INPUT', typed);
}

export function checkedPageSize(first: number, most = MOST_PER_PAGE): number {
  if (first >= 1 && first <= most) return first;
  throw new ApiError('BAD_USER_INPUT', 'lists.pageSize', { most, first });
}

export const checkedPeriod = ({ series, from, before }: Period): Period => ({
  series: optionalCode(series),
  from,
  before,
});

export function checkedScope(scope: Scope): Scope {
  return { ...scope, ...checkedPeriod(scope), ruleset: scope.ruleset == null ? null : checkedRuleset(scope.ruleset) };
}

/** Null: any. A client that knows only the built-in rulesets is shown no other's games unless it asks. */
export function rulesetsIn({ ruleset, anyRuleset, series }: GameFilter): readonly string[] | null {
  if (ruleset != null) return [checkedRuleset(ruleset)];
  return anyRuleset || series != null ? null : [...BUILT_INS.keys()];
}

function statusesIn({ phase, outcome, started }: GameFilter): Status[] {
  const inPhase = (kind: PhaseKind): boolean => phase?.includes(kind) ?? true;
  const outcomes = inPhase('OVER') ? new Set(outcome ?? OUTCOMES) : new Set<Outcome>();
  const statuses: Status[] = [...(outcome ? [] : OPEN_PHASES.filter(inPhase)), ...outcomes];
  if (outcomes.has('ABANDONED')) statuses.push('UNPLAYED');
  return statuses.filter((status) => started == null || started !== (status === 'LOBBY' || status === 'UNPLAYED'));
}

/** It asks for one game more than a page, to learn whether there is another. */
export function selectionOf(filter: GameFilter, { first, after }: Paging): Selection {
  const { createdFrom, createdBefore } = filter;
  const ceiling: ListKey = [createdBefore ?? Number.MAX_SAFE_INTEGER, ''];
  const resumed = after == null ? ceiling : keyIn(after);
  return {
    rulesets: rulesetsIn(filter),
    series: optionalCode(filter.series),
    statuses: statusesIn(filter),
    before: resumed[0] < ceiling[0] ? resumed : ceiling,
    createdFrom: createdFrom ?? 0,
    limit: checkedPageSize(first) + 1,
  };
}
