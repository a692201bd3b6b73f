import type { Ruleset } from '../table/ruleset.js';
import { compile } from './compile.js';
import { FORMAT_1_SOURCES, SOURCES } from './generated/rulesets.js';
import type { Library } from './resolve.js';
import type { Definition } from './schema.js';
import { withNeededStages } from './stage-lists.js';

/** The built-in definitions, by id, in every language. A test checks them, so that no start has to. */
export const BUILT_INS: Library = new Map(
  Object.entries(SOURCES).map(([id, own]) => [id, withNeededStages(own as Definition, [])]),
);

/** Classic and Noir as games of stored format 1 play them, by id. */
export const FORMAT_1_DEFINITIONS: Library = new Map(Object.entries(FORMAT_1_SOURCES as Record<string, Definition>));

/** Each is compiled at its first use, since a command or a worker needs one at most. */
function rulesetsIn(library: Library): (id: string) => Ruleset {
  const compiled = new Map<string, Ruleset>();
  return (id) => {
    const definition = library.get(id);
    if (!definition) throw new RangeError(`There is no built-in ruleset ${id}`);
    const ruleset = compiled.get(id) ?? compile(definition, id);
    compiled.set(id, ruleset);
    return ruleset;
  };
}

export const rulesetOf = rulesetsIn(BUILT_INS);
export const format1RulesetOf = rulesetsIn(FORMAT_1_DEFINITIONS);

export const builtInRulesets = (): Ruleset[] => [...BUILT_INS.keys()].map(rulesetOf);
