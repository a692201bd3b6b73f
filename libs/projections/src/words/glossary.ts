import { type PERSONAS, roleOf, type Ruleset } from '#domain';
import { type Lang, say } from '#words';

export const personaName = (code: string, lang: Lang): string =>
  say(lang, `personas.${code as (typeof PERSONAS)[number]}`);

/** What the role does, and how its team wins. */
export function roleDescription(ruleset: Ruleset, code: string, lang: Lang): string {
  const { description, team } = roleOf(ruleset, code);
  return `${description(lang)} ${team.description(lang)}`.trim();
}
