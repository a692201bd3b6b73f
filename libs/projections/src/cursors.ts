import type { Notice } from './notices.js';

const DIGITS = 6;
const CURSOR = new RegExp(`^\\d{${DIGITS + 2}}(\\.\\d{${DIGITS}})?$`);

/**
 * Counts the public notices, then the viewer's private ones since the last of those. So a public notice is the same
 * for everybody, and no cursor tells of a notice that its holder did not get.
 */
export function cursorAt(publicCount: number, privateSince: number): string {
  const head = String(publicCount).padStart(DIGITS + 2, '0');
  return privateSince === 0 ? head : `${head}.${String(privateSince).padStart(DIGITS, '0')}`;
}

export const isPublicCursor = (cursor: string): boolean => !cursor.includes('.');

export const isCursor = (text: string): boolean => CURSOR.test(text);

/** How many of the notices come before the cursor; `inclusive` counts the one at it too. */
export function countUpTo(notices: readonly Notice[], cursor: string, inclusive: boolean): number {
  let [low, high] = [0, notices.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = notices[middle]?.cursor ?? '';
    if (found < cursor || (inclusive && found === cursor)) low = middle + 1;
    else high = middle;
  }
  return low;
}
