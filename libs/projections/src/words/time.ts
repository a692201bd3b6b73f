import { LANGUAGES, type Phrase } from '#words';

const STYLE = {
  day: 'numeric',
  month: 'long',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
  timeZone: 'UTC',
  timeZoneName: 'short',
} as const;

/** In UTC, since a sentence is the same for all its readers. */
export const utcTime =
  (at: number): Phrase =>
  (lang) =>
    new Date(at).toLocaleString(LANGUAGES[lang].locale, STYLE);
