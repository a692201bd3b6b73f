import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import {
  BUILT_INS,
  compile,
  type Definition,
  FORMAT_1_DEFINITIONS,
  format1RulesetOf,
  type Header,
  type Library,
  type Ruleset,
  rulesetOf,
} from '#domain';
import type { Row } from './chain.js';

/** A definition as a store and a log hold it. It is kept as text, since the order of its keys matters. */
export interface StoredDefinition {
  readonly text: string;
  /** What a game's header names it by. */
  readonly hash: string;
}

/** How a game names its rules. */
export type RulesName = Pick<Header, 'ruleset' | 'definition'>;

/** `definition-<hash>` holds one event, which comes before any game that names it. */
export const DEFINITION_STREAM = 'definition-';
export const DEFINITION_KEPT = 'DefinitionKept';

/** A compiled definition takes several times the memory of its text. */
const CACHED_CHARACTERS = 4_000_000;

const stored = new WeakMap<Definition, StoredDefinition>();

export const hashOfDefinition = (text: string): string => hash('sha256', text);

export function storedDefinition({ definition }: Pick<Ruleset, 'definition'>): StoredDefinition {
  let form = stored.get(definition);
  if (!form) {
    const text = JSON.stringify(definition);
    stored.set(definition, (form = { text, hash: hashOfDefinition(text) }));
  }
  return form;
}

export function hashIn(library: Library, id: string): string | undefined {
  const definition = library.get(id);
  return definition && storedDefinition({ definition }).hash;
}

export const definitionEvent = (text: string): Row => ({
  type: DEFINITION_KEPT,
  data: JSON.stringify({ text }),
  metadata: '{}',
});

export const definitionIn = ({ data }: Row): string => (JSON.parse(data) as { text: string }).text;

/** For a text that has been checked. */
export const compileStored = (text: string, id: string): Ruleset => compile(JSON.parse(text) as Definition, id);

/** The rules that need no reading: a built-in's as they are today, or the frozen ones of a game of format 1. */
export function knownRules({ ruleset: id, definition }: RulesName): Ruleset | undefined {
  if (definition === undefined) return FORMAT_1_DEFINITIONS.has(id) ? format1RulesetOf(id) : undefined;
  return hashIn(BUILT_INS, id) === definition ? rulesetOf(id) : undefined;
}

/** The rules that a store's games began with, whatever their rulesets' ids stand for today. */
export class StoredRules {
  private readonly compiled = new LRUCache<string, Ruleset, RulesName>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (ruleset) => storedDefinition(ruleset).text.length,
    fetchMethod: async (_key, _stale, { context: { ruleset, definition } }) => {
      const [kept] = await this.store.read(DEFINITION_STREAM + definition);
      const text = kept && definitionIn(kept);
      return text && hashOfDefinition(text) === definition ? compileStored(text, ruleset) : undefined;
    },
    // Or a read that is pushed out of a full cache would fail those who wait for it.
    ignoreFetchAbort: true,
  });

  constructor(private readonly store: { read(stream: string): Promise<readonly Row[]> }) {}

  /** Nothing if the definition is missing or damaged. */
  async of(name: RulesName): Promise<Ruleset | undefined> {
    return knownRules(name) ?? this.compiled.fetch(`${name.ruleset} ${name.definition}`, { context: name });
  }
}

const ID_DIGITS = 24;

/** It follows from what was written and what that came to, so publishing the same text again stores nothing. */
export const publishedId = (source: string, text: string): string =>
  hash('sha256', JSON.stringify([source, text])).slice(0, ID_DIGITS);

export const isPublishedId = (id: string): boolean => id.length === ID_DIGITS && /^[0-9a-f]+$/.test(id);
