// Walks what a host typed along the schema. It mends letter case and stray spaces, and reports all else that is wrong.
import { z } from 'zod';
import { type Phrase, phrase } from '#words';
import { excerpt, type Faults, type Path } from './faults.js';
import { formsOf, keysOf, lengthsOf, requiredKeysOf, type Schema, type Shape } from './forms.js';
import { folded, notes, type RefKind } from './terms.js';

type Data = Readonly<Record<string, unknown>>;

/** Hears of each code that names something, and may put another in its place. */
export type OnRef = (kind: RefKind, code: string, path: Path) => string;

const MOST_DEPTH = 24;
const MOST_VALUES = 50_000;

/** How many levels of each section are merged. */
const MERGED: Readonly<Record<string, number>> = {
  ...{ teams: 2, circles: 2, roles: 2, abilities: 2, setups: 2 },
  ...{ settings: 1, lists: 1, defaultLists: 1 },
};

const FLAGS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export const isMap = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether the map at a path is merged with the inherited one, key by key. In such a map, null takes a key away. */
export const isMerged = ([section = '', ...rest]: Path): boolean =>
  section === '' || rest.length < (MERGED[section] ?? 0);

const shapeName = (shape: Shape = 'word'): Phrase => phrase('faults.shape', { shape });

/** The shapes that a value could be meant as, the likeliest first. */
function shapesOf(value: unknown): Shape[] {
  if (Array.isArray(value)) return ['list'];
  if (isMap(value)) return ['map'];
  if (typeof value === 'number') return ['number', 'word'];
  if (typeof value === 'boolean' || FLAGS.has(folded(String(value)))) return ['flag', 'word'];
  return /^\s*-?\d+\s*%?\s*$/.test(String(value)) ? ['number', 'word'] : ['word'];
}

function spelling(word: string, choices: readonly string[]): string | undefined {
  if (choices.includes(word)) return word;
  const typed = folded(excerpt(word));
  return choices.find((choice) => folded(choice) === typed);
}

export class Tidier {
  private values = 0;

  constructor(
    private readonly faults: Faults,
    private readonly onRef: OnRef = (_, code) => code,
  ) {}

  /** What it returns fits the schema if it has found no fault. */
  tidy<T>(schema: z.ZodType<T>, value: unknown, path: Path = []): T {
    return this.value(schema, value, path) as T;
  }

  private value(schema: Schema, value: unknown, path: Path): unknown {
    if (this.isSpent()) return undefined;
    if (path.length > MOST_DEPTH) return this.faults.add(path, 'faults.tooDeep', { most: MOST_DEPTH });
    if (value === null) return this.faults.add(path, 'faults.empty');

    const forms = formsOf(schema);
    const shape = shapesOf(value).find((one) => forms.has(one));
    const fitting = (shape && forms.get(shape)) ?? [];
    const form = isMap(value) && fitting.length > 1 ? this.kindOf(fitting, value, path) : fitting[0];
    if (form instanceof z.ZodObject) return this.object(form, value as Data, path);
    if (form instanceof z.ZodRecord) return this.record(form, value as Data, path);
    if (form instanceof z.ZodArray) return this.list(form, value as unknown[], path);
    if (form instanceof z.ZodEnum) return this.choice(form.options.map(String), String(value), path);
    if (form instanceof z.ZodString) return this.word(form, String(value), path);
    if (form instanceof z.ZodNumber) return this.number(form, Number.parseFloat(String(value)), path);
    if (form instanceof z.ZodBoolean) return FLAGS.get(folded(String(value)));
    if (shape) return undefined;
    const wanted = [...forms.keys()];
    return this.faults.add(path, 'faults.wrongShape', {
      wanted: (lang) => wanted.map((one) => shapeName(one)(lang)).join(' / '),
      found: shapeName(shapesOf(value)[0]),
    });
  }

  /** Aliases can make a short text stand for a huge one. */
  private isSpent(): boolean {
    if (++this.values === MOST_VALUES) this.faults.add([], 'faults.tooManyValues', { most: MOST_VALUES });
    return this.values >= MOST_VALUES;
  }

  /** Of several kinds of map, the one whose first key the value has. */
  private kindOf(forms: readonly Schema[], value: Data, path: Path): Schema | undefined {
    const heads = forms.map((form) => keysOf(form)[0] ?? '');
    const common = keysOf(forms[0] as Schema).slice(1);
    const named = Object.keys(value).flatMap((key) => (common.includes(key) ? [] : (spelling(key, heads) ?? [])));
    const [head, second] = named;
    if (head !== undefined && second === undefined) return forms[heads.indexOf(head)];
    if (head !== undefined) return void this.faults.add(path, 'faults.twoEffects', { names: named.slice(0, 5) });

    const stray = Object.keys(value).find((key) => !spelling(key, common));
    if (stray === undefined) this.faults.add(path, 'faults.noEffect');
    else this.faults.addUnknown([...path, stray], stray, heads, 'faults.unknownEffect', { word: excerpt(stray) });
    return undefined;
  }

  private object(schema: z.ZodObject, value: Data, path: Path): Data {
    const { shape } = schema;
    const keys = keysOf(schema);
    const tidied = this.entries(value, path, (typed) => {
      const key = spelling(typed, keys);
      if (key !== undefined) return [key, shape[key]];
      const [word, barred] = [excerpt(typed), notes.get(schema)?.barred];
      if (barred && spelling(typed, barred.keys))
        this.faults.add([...path, typed], `faults.${barred.because}`, { word });
      else this.faults.addUnknown([...path, typed], typed, keys, 'faults.unknownKey', { word });
      return undefined;
    });
    for (const key of requiredKeysOf(schema)) if (!(key in tidied)) this.faults.add(path, 'faults.missing', { key });
    return tidied;
  }

  private record({ keyType, valueType }: z.ZodRecord, value: Data, path: Path): Data {
    if (Object.keys(value).length === 0 && path.length > 1) this.faults.add(path, 'faults.empty');
    return this.entries(value, path, (typed) => {
      const key = this.value(keyType, typed, [...path, typed]);
      return typeof key === 'string' ? [key, valueType] : undefined;
    });
  }

  private entries(value: Data, path: Path, read: (key: string) => [string, Schema] | undefined): Data {
    const tidied = new Map<string, unknown>();
    for (const [typed, item] of Object.entries(value)) {
      if (this.isSpent()) break;
      const [key, schema] = read(typed) ?? [];
      if (key === undefined || !schema) continue;
      if (tidied.has(key)) this.faults.add([...path, typed], 'faults.twice', { word: key });
      const unsets = item === null && isMerged(path);
      tidied.set(key, unsets ? null : this.value(schema, item, [...path, key]));
    }
    return Object.fromEntries(tidied);
  }

  private list(schema: z.ZodArray, items: readonly unknown[], path: Path): unknown[] {
    const { least, most } = lengthsOf(schema);
    if (items.length > most) this.faults.add(path, 'faults.tooMany', { most });
    if (items.length < least) this.faults.add(path, 'faults.tooFew', { least });
    return items.slice(0, most).map((item, i) => this.value(schema.element, item, [...path, i]));
  }

  private choice(choices: readonly string[], typed: string, path: Path): string | undefined {
    const word = spelling(typed, choices);
    if (word === undefined)
      this.faults.addUnknown(path, typed, choices, 'faults.unknownWord', { word: excerpt(typed) });
    return word;
  }

  private word(schema: z.ZodString, typed: string, path: Path): string | undefined {
    const { kind = 'text', ref } = notes.get(schema) ?? {};
    const spaced = typed.trim().replace(/\s+/g, ' ');
    const word = kind === 'text' || kind === 'rule' ? spaced : spaced.toLowerCase().replace(/[ _]/g, '-');
    if (schema.safeParse(word).success) return ref ? this.onRef(ref, word, path) : word;
    if (word === '') this.faults.add(path, 'faults.empty');
    else this.faults.add(path, 'faults.badWord', { kind, word: excerpt(word), most: schema.maxLength ?? 40 });
    return undefined;
  }

  private number(schema: z.ZodNumber, number: number, path: Path): number {
    if (!schema.safeParse(number).success) {
      this.faults.add(path, 'faults.outOfRange', { min: schema.minValue ?? 0, max: schema.maxValue ?? 0 });
    }
    return number;
  }
}
