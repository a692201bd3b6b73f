import { abilitiesOfRole, type Ruleset } from '#domain';
import { type Lang, say } from '#words';
import { Page } from '../terminal/page.js';

/** A ruleset's teams, roles and setups, for a reader. */
export function cardsOf({ name, description, teams, roles, setups }: Ruleset, lang: Lang): Page {
  const page = new Page();
  page.heading(name(lang));
  page.paragraph(description(lang));
  for (const team of teams) {
    page.heading(team.name(lang));
    page.paragraph(team.description(lang), 'dim');
    for (const role of roles.filter((role) => role.team === team)) {
      page.gap();
      page.paragraph(`${role.name(lang)} (${role.code})`, 'bold');
      page.paragraph(role.description(lang));
      page.table(abilitiesOfRole(role).map((ability) => [ability.name(lang), ability.description(lang)]));
    }
  }
  if (setups.length > 0) page.heading(say(lang, 'rules.setups'));
  page.table(setups.map((setup) => [setup.code, `${setup.name(lang)}: ${setup.roles.join(', ')}`]));
  return page;
}
