import { isDeepStrictEqual } from 'node:util';
import { BUILT_INS, FORMAT_1_DEFINITIONS, type Header, TABLE_RULES } from '#domain';
import { canonicalJson, hashIn, knownRules } from '#record';
import type { VerifiedLog } from '#record/verify';
import { type Lang, say } from '#words';

const hasUsualTable = ({ definition, table }: Header): boolean =>
  isDeepStrictEqual(table, definition === undefined ? undefined : TABLE_RULES);

export const hasKnownRules = ({ header }: VerifiedLog): boolean =>
  knownRules(header) !== undefined && hasUsualTable(header);

function definitionLine(
  { header: { ruleset: id, definition: hash }, ruleset: { name } }: VerifiedLog,
  lang: Lang,
): string {
  const builtIn = hash && [...BUILT_INS.keys()].find((one) => hashIn(BUILT_INS, one) === hash);
  if (builtIn) return say(lang, 'verify.rules.builtIn', { id: builtIn, hash });
  if (hash === undefined || hash === hashIn(FORMAT_1_DEFINITIONS, id)) return say(lang, 'verify.rules.first', { id });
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
