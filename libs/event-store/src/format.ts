import type { Phrase } from '#words';
import { t } from '#words/process';
import { StoreRefused } from './port.js';

/** The version of everything that Lichina stores: tables, streams and events. */
export const FORMAT = 2;

export function requireKnownFormat(format: number, where: Phrase): void {
  if (format <= FORMAT) return;
  throw new StoreRefused(t('store.newerFormat', { where, format, known: FORMAT }));
}
