import { type Arguments, type Key, type Lang, langOf, LANGUAGES, say } from '#words/web';
import { stored } from './stored.js';

type PhaseKind = 'LOBBY' | 'NIGHT' | 'DAY' | 'OVER';

export const lang = stored<Lang>('lang', navigator.languages.map(langOf).find(Boolean) ?? 'EN');

export const locale = (): string => LANGUAGES[lang.value].locale;

/** The client's own words, from locales/<lang>/web-*.yaml. Those of roles, abilities and notices come from the API. */
export const t = <K extends Key>(key: K, ...values: Arguments[K]): string => say(lang.value, key, ...values);

export const phaseName = ({ kind, number }: { kind: PhaseKind; number: number }): string =>
  t(`terms.phase.${kind}`, { number });

/** As the schema defines `Phase.index`. */
export const phaseAt = (index: number): { kind: PhaseKind; number: number } => ({
  kind: index === 0 ? 'LOBBY' : index % 2 ? 'NIGHT' : 'DAY',
  number: Math.ceil(index / 2),
});

export const percent = (share: number): string => share.toLocaleString(locale(), { style: 'percent' });

export const dateTime = (instant: string): string =>
  new Date(instant).toLocaleString(locale(), { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });
