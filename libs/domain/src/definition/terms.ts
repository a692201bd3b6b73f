// The smallest parts of the format, which its sections and the primitives are made of.
import { z } from 'zod';
import type { Phrase } from '#words';
import type { Named } from '../table/ruleset.js';
import type { HelpKey } from './help.js';

export const MAX_SEATS = 24;

export type RefKind = 'role' | 'ability' | 'team' | 'circle' | 'tag' | 'counter' | 'stage';

interface Note {
  /** How what was typed is tidied, and what a fault says of it. */
  readonly kind?: 'code' | 'text' | 'rule' | 'language' | 'size' | 'source';
  /** What a code must name. */
  readonly ref?: RefKind;
  /** Keys that are good elsewhere, and that cannot be judged here. */
  readonly barred?: { readonly keys: readonly string[]; readonly because: 'secret' | 'notAboutRole' | 'ofAbility' };
}

/** What the reader of a definition needs to know of a schema, beyond its shape. */
export const notes = z.registry<Note>();

// Programs keep roles in objects by code, and every object has a "constructor".
const CODE = /^(?!constructor$)[a-z0-9][a-z0-9-]{0,39}$/;
// One line, and nothing that could reorder the sentence around it.
const PLAIN = /^[^\p{Cc}\u202a-\u202e\u2066-\u2069]+$/u;

export const code = z.string().regex(CODE).register(notes, { kind: 'code' });

const refTo = (ref: RefKind): z.ZodString => z.string().regex(CODE).register(notes, { kind: 'code', ref });

export const roleCode = refTo('role');
export const abilityCode = refTo('ability');
export const teamCode = refTo('team');
export const circleCode = refTo('circle');
export const tagCode = refTo('tag');
export const counterCode = refTo('counter');
export const stageCode = refTo('stage');

export const ruleId = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,39}$/)
  .register(notes, { kind: 'rule' });

const language = z
  .string()
  .regex(/^[a-z]{2,3}(-[a-z0-9]{2,8})?$/)
  .register(notes, { kind: 'language' });

/** One text for every reader, or one for each language. */
export type Text = string | Readonly<Record<string, string>>;

function text(id: string, length: number): z.ZodType<Text> {
  const line = z.string().max(length).regex(PLAIN).register(notes, { kind: 'text' });
  return z.union([line, z.record(language, line)]).meta({ id });
}

export const shortText = text('Name', 60);
export const longText = text('Text', 1000);

/** A language that the text lacks gets English, or else the first by the alphabet. */
export function phraseOf(words: Text): Phrase {
  if (typeof words === 'string') return () => words;
  const fallback = words.en ?? words[Object.keys(words).sort()[0] ?? ''] ?? '';
  return (lang) => words[lang.toLowerCase().replace('_', '-')] ?? fallback;
}

export const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);

export const flag = z.boolean();

/** A key that must be given. Its description is the key of its help text, until the reader's language is known. */
export const must = <S extends z.ZodType>(schema: S, help: HelpKey): S => schema.describe(help);

/** A key that may be left out. */
export const may = <S extends z.ZodType>(schema: S, help: HelpKey): z.ZodOptional<S> => must(schema.optional(), help);

/** Another ruleset, or something in it. */
export const source = z
  .string()
  .regex(/^[\w-]{1,80}(\/[a-z0-9-]{1,40})?$/)
  .register(notes, { kind: 'source' });

export const words = {
  name: may(shortText, 'named.name'),
  description: may(longText, 'named.description'),
};

export const from = may(source, 'borrowed.from');

export const seats = whole(1, MAX_SEATS);

/** A list of one may be written without its brackets. */
export const oneOrMore = <S extends z.ZodType>(item: S, most = 100): z.ZodUnion<[S, z.ZodArray<S>]> =>
  z.union([item, z.array(item).max(most)]);

export const listOf = <T>(items: T | readonly T[] | undefined): readonly T[] =>
  items === undefined ? [] : Array.isArray(items) ? items : [items as T];

export const bounds = {
  atLeast: may(whole(0, 1000), 'bounds.atLeast'),
  atMost: may(whole(0, 1000), 'bounds.atMost'),
};

export const isWithin = (
  { atLeast = 0, atMost = Infinity }: { atLeast?: number; atMost?: number },
  n: number,
): boolean => n >= atLeast && n <= atMost;

/** What two spellings of one keyword have in common. */
export const folded = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

/** What has no name goes by its code: `serial-killer` is "Serial killer". */
export const wordsOf = (code: string, { name, description = '' }: { name?: Text; description?: Text }): Named => ({
  code,
  name: phraseOf(name ?? code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' ')),
  description: phraseOf(description),
});
