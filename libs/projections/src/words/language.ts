import type { Lang } from '#words';

export type { Lang };

/** One thing, said in each language. */
export type Phrase = Readonly<Record<Lang, string>>;

/** Joins the sentences that there are. */
export const sentences = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');
