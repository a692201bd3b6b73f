import { badInput } from '../table/refusal.js';
import type { Ruleset } from '../table/ruleset.js';
import { compile } from './compile.js';
import { Faults } from './faults.js';
import { FORMAT_1_SOURCES, SOURCES } from './generated/rulesets.js';
import { type Library, resolve } from './resolve.js';
import type { Definition } from './schema.js';

// The files of rulesets/ are tidy and faultless, and a test holds them to that, so they are not checked at each start.
const resolved = (own: unknown): Definition => resolve(own as Definition, new Map(), new Faults());

/** The built-in definitions, by id, in every language. */
export const BUILT_INS: Library = new Map(Object.entries(SOURCES).map(([id, own]) => [id, resolved(own)]));

export const RULESETS: readonly Ruleset[] = [...BUILT_INS].map(([id, definition]) => compile(definition, id));

export function rulesetOf(id: string): Ruleset {
  const ruleset = RULESETS.find((candidate) => candidate.id === id);
  if (ruleset) return ruleset;
  throw badInput('T3', 'setup.noSuchRuleset', { id, known: [...BUILT_INS.keys()] });
}

/** Classic and Noir as games of stored format 1 play them, by id. */
export const FORMAT_1_RULESETS: ReadonlyMap<string, Ruleset> = new Map(
  Object.entries(FORMAT_1_SOURCES).map(([id, whole]) => [id, compile(whole as Definition, id)]),
);
