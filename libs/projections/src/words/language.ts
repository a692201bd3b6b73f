import type { Lang } from '#words';

export type { Lang };

/** One thing, said in each language. */
export type Phrase = Readonly<Record<Lang, string>>;

const LISTS = { EN: new Intl.ListFormat('en-GB'), RU: new Intl.ListFormat('ru') };
const PLURALS = { EN: new Intl.PluralRules('en'), RU: new Intl.PluralRules('ru') };

type Forms = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>>;

const noun = (one: string, other: string, ...[ruOne, few, many]: readonly string[]): Record<Lang, Forms> => ({
  EN: { one, other },
  RU: { one: ruOne, few, many },
});

const NOUNS = {
  card: noun('card', 'cards', 'карта', 'карты', 'карт'),
  /** Russian puts what is gained or lost in the accusative. */
  cardMoved: noun('card', 'cards', 'карту', 'карты', 'карт'),
  plan: noun('plan', 'plans', 'план', 'плана', 'планов'),
  vote: noun('vote', 'votes', 'голос', 'голоса', 'голосов'),
};

export const listed = (items: readonly string[], lang: Lang): string => LISTS[lang].format(items);

export const counted = (count: number, what: keyof typeof NOUNS, lang: Lang): string =>
  `${count} ${NOUNS[what][lang][PLURALS[lang].select(count)]}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Joins the sentences that there are. */
export const sentences = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** By a phase's index (T5). */
export const isNight = (phase: number): boolean => phase % 2 === 1;
