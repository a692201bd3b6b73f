import { stored } from '../stored.js';
import { en, type Words } from './en.js';
import { ru } from './ru.js';

export const lang = stored<'EN' | 'RU'>('lang', navigator.language.startsWith('ru') ? 'RU' : 'EN');

/** The client's own words. Those of roles, abilities and notices come from the API. */
export const t = (): Words => (lang.value === 'RU' ? ru : en);

export const phaseName = ({ kind, number }: { kind: keyof Words['phase']; number: number }): string =>
  number ? `${t().phase[kind]} ${number}` : t().phase[kind];

/** As the schema defines `Phase.index`. */
export const phaseAt = (index: number): { kind: 'LOBBY' | 'NIGHT' | 'DAY'; number: number } => ({
  kind: index === 0 ? 'LOBBY' : index % 2 ? 'NIGHT' : 'DAY',
  number: Math.ceil(index / 2),
});

export const percent = (share: number): string => share.toLocaleString(t().locale, { style: 'percent' });

export const dateTime = (instant: string): string =>
  new Date(instant).toLocaleString(t().locale, { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });
