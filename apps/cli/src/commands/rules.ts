import { Command } from 'commander';
import { abilitiesOfRole, definitionJsonSchema, type Ruleset, writeDefinition } from '#domain';
import { type Lang, say } from '#words';
import { readLog } from '../log-file.js';
import { languageOption } from '../options.js';
import { request, tokenOption, urlOption } from '../remote.js';
import { readRules, rulesetAt } from '../rules-file.js';
import { Page } from '../terminal/page.js';
import { plain } from '../terminal/plain.js';
import { t } from '../words.js';

interface Options {
  readonly lang: Lang;
  readonly url: string;
  readonly token?: string;
  readonly log?: boolean;
  readonly yaml?: boolean;
}

const PUBLISH = 'mutation ($source: String!) { publishRuleset(definition: $source) { id } }';

function cardsOf({ name, description, teams, roles, setups }: Ruleset, lang: Lang): Page {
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

const check = new Command('check')
  .description(t('rules.check.about'))
  .argument('<file>', t('rules.file'))
  .addOption(urlOption())
  .addOption(languageOption())
  .action(async (file: string, { url, lang }: Options) => {
    const { name, roles, setups } = (await readRules(file, { url, lang })).ruleset;
    console.log(plain(say(lang, 'rules.sound', { name, roles: roles.length, setups: setups.length })));
  });

const show = new Command('show')
  .description(t('rules.show.about'))
  .argument('<ruleset>', t('rules.show.ruleset'))
  .option('--yaml', t('rules.show.yaml'))
  .option('--log', t('rules.show.log'))
  .addOption(urlOption())
  .addOption(languageOption())
  .action(async (what: string, options: Options) => {
    const ruleset = options.log ? (await readLog(what, options.lang)).ruleset : await rulesetAt(what, options);
    process.stdout.write(options.yaml ? writeDefinition(ruleset.definition) : String(cardsOf(ruleset, options.lang)));
  });

const publish = new Command('publish')
  .description(t('rules.publish.about'))
  .argument('<file>', t('rules.file'))
  .addOption(urlOption())
  .addOption(tokenOption(t('rules.publish.token')).makeOptionMandatory())
  .addOption(languageOption())
  .action(async (file: string, { url, token, lang }: Options) => {
    const { source } = await readRules(file, { url, lang });
    const { id } = (await request<{ publishRuleset: { id: string } }>(url, token, PUBLISH, { source })).publishRuleset;
    console.log(plain(id));
    console.error(plain(say(lang, 'rules.published', { link: new URL(`/new?ruleset=${id}`, url).href })));
  });

const schema = new Command('schema')
  .description(t('rules.schema.about'))
  .action(() => console.log(JSON.stringify(definitionJsonSchema(), null, 2)));

export const rules = new Command('rules').description(t('rules.about'));
for (const command of [check, show, publish, schema]) rules.addCommand(command);
