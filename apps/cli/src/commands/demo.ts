import { Command } from 'commander';
import { t } from '#words/process';
import type { Request } from '../demo/watch.js';
import { languageOption, wholeNumber, word } from '../options.js';
import { endpoint } from '../remote.js';

export const demo = new Command('demo')
  .description(t('cli.demo.about'))
  .option('--ruleset <id>', t('cli.demo.ruleset'), word, 'noir')
  .addOption(languageOption())
  .option('--seats <count>', t('cli.demo.seats'), wholeNumber(), 10)
  .option('--seat <number>', t('cli.demo.seat'), wholeNumber())
  .option('--url <url>', t('cli.demo.url'), endpoint)
  .action(async ({ url, ...wanted }: Request & { readonly url?: string }) => {
    const [{ watchGame }, { storyOf }, { withOwnServer }] = await Promise.all([
      import('../demo/watch.js'),
      import('../demo/story.js'),
      import('../demo/own-server.js'),
    ]);
    const game = await (url ? watchGame(url, wanted) : withOwnServer((own) => watchGame(own, wanted)));
    process.stdout.write(storyOf(game, wanted.lang));
    if (url) console.log(`\n  lichina export ${encodeURIComponent(game.gameId)} --url ${url}`);
  });
