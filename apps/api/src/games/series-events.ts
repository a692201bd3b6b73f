import type { StoredText } from '#record';

export const SERIES_STREAM = 'series-';

export type SeriesChange =
  | { readonly type: 'SeriesFounded'; readonly account: string; readonly name: StoredText }
  | { readonly type: 'OrganiserNamed'; readonly account: string; readonly organiser: boolean; readonly by: string }
  | { readonly type: 'GameStruck'; readonly game: string; readonly struck: boolean; readonly by: string };

/** The events of `series-<id>`. */
export type SeriesEvent = SeriesChange & { readonly at: number };

export const SERIES_EVENTS = ['SeriesFounded', 'OrganiserNamed', 'GameStruck'] as const;
