import { definitionJsonSchema, writeDefinition } from '#domain/format';
import { type Lang, say } from '#words';
import { readLog } from '../logs/log-file.js';
import { request } from '../remote.js';
import { readRules, rulesetAt } from '../rules-file.js';
import { plain } from '../terminal/plain.js';
import { cardsOf } from './cards.js';

export interface Options {
  readonly lang: Lang;
  readonly url: string;
  readonly token?: string;
  readonly log?: boolean;
  readonly yaml?: boolean;
}

const PUBLISH = 'mutation ($source: String!) { publishRuleset(definition: $source) { id } }';

export async function check(file: string, { url, lang }: Options): Promise<void> {
  const { name, roles, setups } = (await readRules(file, { url, lang })).ruleset;
  console.log(plain(say(lang, 'rules.sound', { name, roles: roles.length, setups: setups.length })));
}

export async function show(what: string, options: Options): Promise<void> {
  const ruleset = options.log ? (await readLog(what, options.lang)).ruleset : await rulesetAt(what, options);
  process.stdout.write(options.yaml ? writeDefinition(ruleset.definition) : String(cardsOf(ruleset, options.lang)));
}

export async function publish(file: string, { url, token, lang }: Options): Promise<void> {
  const { source } = await readRules(file, { url, lang });
  const { id } = (await request<{ publishRuleset: { id: string } }>(url, token, PUBLISH, { source })).publishRuleset;
  console.log(plain(id));
  console.error(plain(say(lang, 'rules.published', { link: new URL(`/new?ruleset=${id}`, url).href })));
}

export const schema = (lang: Lang): void => console.log(JSON.stringify(definitionJsonSchema(lang), null, 2));
