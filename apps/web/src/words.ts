import { type Arguments, type Key, type Lang, langOf, LANGUAGES, say } from '#words/web';
import { stored } from './stored.js';

export interface Phase {
  readonly kind: 'LOBBY' | 'NIGHT' | 'DAY' | 'OVER';
  readonly number: number;
}

export const lang = stored<Lang>('lang', navigator.languages.map(langOf).find(Boolean) ?? 'EN');

export const locale = (): string => LANGUAGES[lang.value].locale;

/** The client's own words, from locales/<lang>/web-*.yaml. Those of roles, abilities and notices come from the API. */
export const t = <K extends Key>(key: K, ...values: Arguments[K]): string => say(lang.value, key, ...values);

export const phaseName = ({ kind, number }: Phase): string => t(`terms.phase.${kind}`, { number });

/** As the schema defines `Phase.index`. */
export const phaseAt = (index: number): Phase => ({
  kind: index === 0 ? 'LOBBY' : index % 2 ? 'NIGHT' : 'DAY',
  number: Math.ceil(index / 2),
});

export const percent = (share: number): string => share.toLocaleString(locale(), { style: 'percent' });

export const dateTime = (instant: string): string =>
  new Date(instant).toLocaleString(locale(), { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });

export const timeOfDay = (instant: string): string => new Date(instant).toLocaleTimeString(locale());

/** 1 is Monday, as 1 January 2024 was. */
export const weekdayName = (day: number): string =>
  new Date(2024, 0, day).toLocaleDateString(locale(), { weekday: 'short' });

export const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** Such as "1d 2h". */
export function duration(seconds: number): string {
  let left = seconds;
  const parts = Object.entries(UNITS).flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left %= size;
    return count ? count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'narrow' }) : [];
  });
  return parts.join(' ');
}
