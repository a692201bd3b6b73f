import { isCursor, type Notice, type Snapshot } from '#projections';
import { ApiError } from '../../errors.js';
import type { Nullable } from '../inputs.js';

export type Page = Nullable<{ after: string; first: number; before: string; last: number }>;

export function checkedCursor(typed: string): string {
  const cursor = typed.trim();
  if (!isCursor(cursor)) throw new ApiError('BAD_USER_INPUT', 'game.badCursor');
  return cursor;
}

export function pageOf(snapshot: Snapshot, { after, first, before, last }: Page): Notice[] {
  if ((first ?? 0) < 0 || (last ?? 0) < 0) throw new ApiError('BAD_USER_INPUT', 'lists.negativeCount');
  const from = after == null ? 0 : snapshot.countUpTo(checkedCursor(after), true);
  const bound = before == null ? snapshot.noticeCount : snapshot.countUpTo(checkedCursor(before), false);
  const to = Math.min(bound, from + (first ?? Infinity));
  return snapshot.notices(Math.max(from, to - (last ?? Infinity)), to);
}
