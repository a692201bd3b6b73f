import { BUILT_INS, compile, type Ruleset, rulesetOf } from '#domain';
import { readDefinition, rulesetsNamedIn } from '#domain/format';
import { isPublishedId } from '#record';
import { type Lang, say } from '#words';
import { word } from './options.js';
import { request } from './remote.js';
import { plain } from './terminal/plain.js';
import { fileName, readText } from './text-file.js';

interface Options {
  /** The server that has the published rulesets, if any is named. */
  readonly url: string;
  readonly lang: Lang;
}

const DEFINITION = 'query ($id: ID!) { ruleset(id: $id) { definition } }';

/** Prints each fault to standard error, as compilers do, so that an editor can jump to it. Throws if there is any. */
async function rulesetIn(source: string, name: string, options: Options): Promise<Ruleset> {
  const library = new Map(BUILT_INS);
  for (const id of rulesetsNamedIn(source).filter(isPublishedId)) {
    library.set(id, (await fetchRuleset(id, options)).definition);
  }
  const { definition, faults } = readDefinition(source, library);
  if (definition) return compile(definition, name);
  for (const { line, path, message } of faults) {
    console.error(plain([line ? `${name}:${line}` : name, path, message(options.lang)].filter(Boolean).join(': ')));
  }
  throw new Error(say(options.lang, 'rules.faults', { file: name, count: faults.length }));
}

async function fetchRuleset(id: string, options: Options): Promise<Ruleset> {
  const { ruleset } = await request<{ ruleset: { definition: string } }>(options.url, undefined, DEFINITION, { id });
  return rulesetIn(ruleset.definition, id, options);
}

export async function readRules(file: string, options: Options): Promise<{ source: string; ruleset: Ruleset }> {
  const source = await readText(file, options.lang);
  return { source, ruleset: await rulesetIn(source, fileName(file, options.lang), options) };
}

/** A built-in or a published ruleset by its id, or else the one in a file. */
export async function rulesetAt(idOrFile: string, options: Options): Promise<Ruleset> {
  const id = word(idOrFile);
  if (isPublishedId(id)) return fetchRuleset(id, options);
  return BUILT_INS.has(id) ? rulesetOf(id) : (await readRules(idOrFile, options)).ruleset;
}
