import { Command } from 'commander';
import type { Request } from '../demo/watch.js';
import { languageOption, wholeNumber, word } from '../options.js';
import { endpoint } from '../remote.js';

const WIDEST = 100;

export const demo = new Command('demo')
  .description('play a game of bots over the API, and print it as one seat saw it')
  .option('--ruleset <id>', 'noir or classic', word, 'noir')
  .addOption(languageOption())
  .option('--seats <count>', 'how many bots play', wholeNumber(), 10)
  .option('--seat <number>', 'whom to follow (default: the seat that learns the most)', wholeNumber())
  .option('--url <url>', 'a server to play on (default: a temporary one)', endpoint)
  .action(async ({ url, ...wanted }: Request & { readonly url?: string }) => {
    const [{ watchGame }, { storyOf }, { withOwnServer }] = await Promise.all([
      import('../demo/watch.js'),
      import('../demo/story.js'),
      import('../demo/own-server.js'),
    ]);
    const game = await (url ? watchGame(url, wanted) : withOwnServer((own) => watchGame(own, wanted)));
    process.stdout.write(storyOf(game, wanted.lang, Math.min(process.stdout.columns || WIDEST, WIDEST)));
    if (url) console.log(`\n  lichina export ${encodeURIComponent(game.gameId)} --url ${url}`);
  });
