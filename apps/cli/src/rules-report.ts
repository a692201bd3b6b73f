import { isDeepStrictEqual } from 'node:util';
import { BUILT_INS, FORMAT_1_RULESETS, type Header, RULESETS, TABLE_RULES } from '#domain';
import { canonicalJson, knownRules, storedDefinition, type VerifiedLog } from '#record';
import { type Lang, say } from '#words';

const hasUsualTable = ({ definition, table }: Header): boolean =>
  isDeepStrictEqual(table, definition === undefined ? undefined : TABLE_RULES);

export const hasKnownRules = ({ header }: VerifiedLog): boolean =>
  knownRules(header) !== undefined && hasUsualTable(header);

function definitionLine(
  { header: { ruleset: id, definition: hash }, ruleset: { name } }: VerifiedLog,
  lang: Lang,
): string {
  const builtIn = RULESETS.find((ruleset) => storedDefinition(ruleset).hash === hash);
  if (builtIn && hash) return say(lang, 'verify.rules.builtIn', { id: builtIn.id, hash });
  const first = FORMAT_1_RULESETS.get(id);
  if (hash === undefined || (first && hash === storedDefinition(first).hash))
    return say(lang, 'verify.rules.first', { id });
  if (BUILT_INS.has(id)) return say(lang, 'verify.rules.notBuiltIn', { id, hash });
  return say(lang, 'verify.rules.own', { name, hash });
}

/** Which rules a log claims. It holds its own definition, so its name for them proves nothing. */
export function rulesReport(log: VerifiedLog, lang: Lang): string[] {
  const { header } = log;
  const rules = definitionLine(log, lang);
  return hasUsualTable(header)
    ? [rules]
    : [rules, say(lang, 'verify.rules.table', { table: canonicalJson(header.table ?? {}) })];
}
