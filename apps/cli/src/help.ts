import type { Command } from 'commander';
import { t } from '#words/process';

/** Commander's headings. */
const TITLES: Readonly<Record<string, string>> = {
  'Usage:': t('cli.help.usage'),
  'Arguments:': t('cli.help.arguments'),
  'Options:': t('cli.help.options'),
  'Commands:': t('cli.help.commands'),
};

/** Puts the help of a command, and of all under it, into the user's language. */
export function wordHelp(command: Command): void {
  command
    .configureHelp({ styleTitle: (title) => TITLES[title] ?? title })
    .helpOption('-h, --help', t('cli.help.about'));
  if (command.commands.length > 0) command.helpCommand('help [command]', t('cli.help.about'));
  command.commands.forEach(wordHelp);
}
