import { abilityOf, type Faction, type PERSONAS, roleOf, type Ruleset } from '#domain';
import { type Lang, say } from '#words';

export const rulesetName = (ruleset: Ruleset, lang: Lang): string => ruleset.name(lang);
export const rulesetDescription = (ruleset: Ruleset, lang: Lang): string => ruleset.description(lang);
export const roleName = (ruleset: Ruleset, code: string, lang: Lang): string => roleOf(ruleset, code).name(lang);
export const abilityName = (ruleset: Ruleset, code: string, lang: Lang): string => abilityOf(ruleset, code).name(lang);
export const abilityDescription = (ruleset: Ruleset, code: string, lang: Lang): string =>
  abilityOf(ruleset, code).description(lang);
export const personaName = (code: string, lang: Lang): string =>
  say(lang, `personas.${code as (typeof PERSONAS)[number]}`);
export const factionName = (faction: Faction, lang: Lang): string => say(lang, 'common.faction', { faction });

/** What the role does, and how its team wins. */
export function roleDescription(ruleset: Ruleset, code: string, lang: Lang): string {
  const { description, team } = roleOf(ruleset, code);
  return `${description(lang)} ${team.description(lang)}`.trim();
}
