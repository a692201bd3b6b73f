// text -> parse -> tidy -> resolve -> check -> a definition that `compile` takes
import { BUILT_INS } from './built-in.js';
import { checkCounts, checkRules } from './check-rules.js';
import { type Fault, Faults, type Path } from './faults.js';
import { usesOfPrimitives } from './parts.js';
import { idsNamedIn, type Library, resolve, SECTION_OF } from './resolve.js';
import { type Definition, definitionSchema } from './schema.js';
import { listOf, type RefKind } from './terms.js';
import { Tidier } from './tidy.js';
import { MOST_BYTES, parseText } from './yaml.js';

export interface Reading {
  /** Self-contained. There is none if there is a fault. */
  readonly definition: Definition | undefined;
  /** By line. */
  readonly faults: readonly Fault[];
}

/** Reads what a host wrote, in YAML or JSON. */
export function readDefinition(text: string, library: Library = BUILT_INS): Reading {
  const parsed = parseText(text);
  if (Array.isArray(parsed)) return { definition: undefined, faults: parsed };
  const faults = new Faults(parsed.lineOf);
  const definition = examine(parsed.value, library, faults);
  return { definition, faults: faults.found.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** The ids of the rulesets that a text extends or borrows from, which its library must hold. */
export function rulesetsNamedIn(text: string): string[] {
  const parsed = parseText(text);
  const faults = new Faults();
  const own = Array.isArray(parsed) ? {} : new Tidier(faults).tidy(definitionSchema, parsed.value);
  return faults.any ? [] : idsNamedIn(own);
}

/** The faults of a value that is said to be what `readDefinition` gave, such as one from a stranger's log. */
export function checkDefinition(value: unknown): readonly Fault[] {
  const faults = new Faults();
  const definition = examine(value, new Map(), faults);
  if (definition && JSON.stringify(definition) !== JSON.stringify(value)) faults.add([], 'faults.notResolved');
  return faults.found;
}

function examine(value: unknown, library: Library, faults: Faults): Definition | undefined {
  const labels: [RefKind, string, Path][] = [];
  const own = new Tidier(faults, (kind, code, path) => {
    if (kind === 'tag' || kind === 'counter') labels.push([kind, code, path]);
    return code;
  }).tidy(definitionSchema, value);
  if (!faults.any) checkCounts(own, faults);
  if (faults.any) return undefined;
  let definition = resolve(own, library, faults);
  // Aliases and borrowing can make a short text stand for a long one, and it is the long one that is stored.
  if (Buffer.byteLength(JSON.stringify(definition)) > MOST_BYTES)
    faults.add([], 'faults.tooLarge', { most: MOST_BYTES / 1024 });
  if (faults.any) return undefined;

  // A borrowed ability may ask about a tag or a counter that nothing here has. In the host's own text, that is a slip.
  const asked = library.size > 0 ? labels : [];
  // An inherited setup that the host's changes have broken is left behind, and is no fault of the host's.
  for (
    let inherited;
    (inherited = Object.keys(definition.setups ?? {}).filter((code) => !own.setups?.[code])).length > 0;
  ) {
    const trial = new Faults();
    checkResolved(definition, asked, trial, {});
    if (!trial.any) return definition;
    const broken = inherited.filter((code) => trial.found.some(({ path }) => `${path}.`.startsWith(`setups.${code}.`)));
    if (broken.length === 0) break;
    const kept = Object.entries(definition.setups ?? {}).filter(([code]) => !broken.includes(code));
    definition = { ...definition, setups: Object.fromEntries(kept) };
  }
  checkResolved(definition, asked, faults, own);
  return faults.any ? undefined : definition;
}

function checkResolved(
  definition: Definition,
  labels: readonly [RefKind, string, Path][],
  faults: Faults,
  own: Definition,
): void {
  const known = new Map<RefKind, string[]>();
  const lookUp = (kind: RefKind, code: string, path: Path): string => {
    const codes = known.get(kind) ?? codesOf(definition, kind);
    known.set(kind, codes);
    const section = SECTION_OF[kind];
    if (section && (own[section]?.[code] as unknown) === null) {
      faults.add([section, code], 'faults.stillNamed', { word: code, by: path.slice(0, 2).join('.') });
    } else if (!codes.includes(code)) faults.addUnknown(path, code, codes, 'faults.noSuch', { kind, word: code });
    return code;
  };
  for (const label of labels) lookUp(...label);
  new Tidier(faults, (kind, code, path) => (SECTION_OF[kind] ? lookUp(kind, code, path) : code)).tidy(
    definitionSchema,
    definition,
  );
  if (!faults.any) checkRules(definition, faults);
}

function codesOf(definition: Definition, kind: RefKind): string[] {
  const section = SECTION_OF[kind];
  if (section) return Object.keys(definition[section] ?? {});
  if (kind === 'tag') return [...new Set(Object.values(definition.roles ?? {}).flatMap(({ tags }) => listOf(tags)))];
  const counts = Object.values(definition.abilities ?? {}).flatMap((ability) => usesOfPrimitives(ability, 'count'));
  return [...new Set(counts.map(({ counter }) => String(counter)))];
}
