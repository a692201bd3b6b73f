import { Command } from 'commander';
import { t } from '#words/process';
import { languageOption } from '../options.js';
import { tokenOption, urlOption } from '../remote.js';
import type { Options } from '../rules/actions.js';

const check = new Command('check')
  .description(t('rules.check.about'))
  .argument('<file>', t('rules.file'))
  .addOption(urlOption())
  .addOption(languageOption())
  .action(async (file: string, options: Options) => (await import('../rules/actions.js')).check(file, options));

const show = new Command('show')
  .description(t('rules.show.about'))
  .argument('<ruleset>', t('rules.show.ruleset'))
  .option('--yaml', t('rules.show.yaml'))
  .option('--log', t('rules.show.log'))
  .addOption(urlOption())
  .addOption(languageOption())
  .action(async (what: string, options: Options) => (await import('../rules/actions.js')).show(what, options));

const publish = new Command('publish')
  .description(t('rules.publish.about'))
  .argument('<file>', t('rules.file'))
  .addOption(urlOption())
  .addOption(tokenOption(t('rules.publish.token')).makeOptionMandatory())
  .addOption(languageOption())
  .action(async (file: string, options: Options) => (await import('../rules/actions.js')).publish(file, options));

const schema = new Command('schema')
  .description(t('rules.schema.about'))
  .addOption(languageOption())
  .action(async ({ lang }: Options) => (await import('../rules/actions.js')).schema(lang));

export const rules = new Command('rules').description(t('rules.about'));
for (const command of [check, show, publish, schema]) rules.addCommand(command);
