import { StoreRefused } from './port.js';

/** The version of everything that Lichina stores: tables, streams and events. */
export const FORMAT = 2;

export function requireKnownFormat(format: number, where: string): void {
  if (format <= FORMAT) return;
  throw new StoreRefused(
    `${where} has stored format ${format}, and this version of Lichina reads up to format ${FORMAT}. Upgrade Lichina.`,
  );
}
