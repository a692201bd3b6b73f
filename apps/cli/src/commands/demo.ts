import { Command, InvalidArgumentError } from 'commander';
import type { Lang } from '#projections';
import type { Request } from '../demo/watch.js';
import { endpoint } from '../remote.js';

const WIDEST = 100;

function language(typed: string): Lang {
  const lang = typed.trim().toUpperCase();
  if (lang !== 'EN' && lang !== 'RU') throw new InvalidArgumentError('It must be en or ru.');
  return lang;
}

function count(typed: string): number {
  if (!/^\s*0*[1-9]\d*\s*$/.test(typed)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(typed);
}

export const demo = new Command('demo')
  .description('play a game of bots over the API, and print it as one seat saw it')
  .option('--ruleset <id>', 'noir or classic', (typed) => typed.trim().toLowerCase(), 'noir')
  .option('--lang <lang>', 'en or ru', language, 'EN')
  .option('--seats <count>', 'how many bots play', count, 10)
  .option('--seat <number>', 'whom to follow (default: the seat that learns the most)', count)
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
