import { isPair, isSeq, parseDocument, visit } from 'yaml';

/** As much of JSON Schema as completion needs. */
export interface Schema {
  readonly $ref?: string;
  readonly definitions?: Readonly<Record<string, Schema>>;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  /** What kind of thing a code must name: a role, an ability, a team. */
  readonly 'x-names'?: string;
}

/** The codes that a definition has, by the kind of thing that they name. */
export type Codes = Readonly<Record<string, readonly string[]>>;

export interface Suggestion {
  readonly word: string;
  readonly isKey: boolean;
  readonly description?: string;
}

/** Null: an item of a list. */
type Path = readonly (string | null)[];

const CURSOR = 'CURSOR_IS_HERE';

/** Where the word that would follow `before` stands, and whether it can only be a key, or only a value. */
function placeAfter(before: string): { path: Path; keys: boolean; values: boolean } | undefined {
  let place;
  visit(parseDocument(before + CURSOR), {
    Scalar(role, node, ancestors) {
      if (node.value !== CURSOR) return;
      const parents = role === 'key' ? ancestors.slice(0, -1) : ancestors;
      const path = parents.flatMap((parent) => (isPair(parent) ? [String(parent.key)] : isSeq(parent) ? [null] : []));
      place = { path, keys: role === 'key' || !/:[ \t]+$/.test(before), values: role !== 'key' };
    },
  });
  return place;
}

/** The schema and all its alternatives, with references followed. */
function formsOf(root: Schema, schemas: readonly (Schema | boolean | undefined)[]): Schema[] {
  const forms = new Set(schemas.filter((schema) => typeof schema === 'object'));
  for (const { $ref, anyOf = [], oneOf = [], allOf = [] } of forms) {
    const named = $ref === undefined ? undefined : (root.definitions?.[$ref.replace('#/definitions/', '')] ?? root);
    for (const form of [named ?? [], anyOf, oneOf, allOf].flat()) forms.add(form);
  }
  return [...forms];
}

/** What may be typed after `before`. */
export function suggestionsAfter(before: string, root: Schema, codes: Codes): Suggestion[] {
  const place = placeAfter(before);
  if (!place) return [];
  let forms = formsOf(root, [root]);
  for (const key of place.path) {
    const inner = forms.map((form) =>
      key === null ? form.items : (form.properties?.[key] ?? form.additionalProperties),
    );
    forms = formsOf(root, inner);
  }

  const keys = forms.flatMap(({ properties = {} }) =>
    Object.entries(properties).map(([word, schema]) => ({
      word,
      isKey: true,
      description: formsOf(root, [schema]).find(({ description }) => description)?.description,
    })),
  );
  const values = forms.flatMap((form) => wordsOf(form, codes).map((word) => ({ word: String(word), isKey: false })));
  const all = [...(place.keys ? keys : []), ...(place.values ? values : [])];
  return [...new Map(all.map((suggestion) => [`${suggestion.isKey} ${suggestion.word}`, suggestion])).values()];
}

function wordsOf(form: Schema, codes: Codes): readonly unknown[] {
  if (form.const !== undefined) return [form.const];
  return form.enum ?? (form.type === 'boolean' ? [true, false] : (codes[form['x-names'] ?? ''] ?? []));
}
