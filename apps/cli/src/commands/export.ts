import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { explain } from '#words';
import { LANG, t } from '#words/process';
import { request, tokenOption, urlOption } from '../remote.js';
import { plain } from '../terminal/plain.js';

interface Options {
  readonly url: string;
  readonly token?: string;
  readonly joinCode?: string;
  readonly out?: string;
}

const LOG = 'query ($gameId: ID!, $joinCode: String) { audit(gameId: $gameId, joinCode: $joinCode) { log } }';
const PUBLIC_LOG = 'query ($gameId: ID!, $joinCode: String) { gameLog(gameId: $gameId, joinCode: $joinCode) }';
const OUTCOME = 'query ($gameId: ID!, $joinCode: String) { game(id: $gameId, joinCode: $joinCode) { outcome } }';

async function fetchLog(gameId: string, { url, joinCode }: Options, token: string): Promise<string> {
  // Asked first, since the admin's read of a running game's audit would be recorded as a look.
  const { game } = await request<{ game: { outcome: string | null } }>(url, token, OUTCOME, { gameId, joinCode });
  if (game.outcome === null) throw new Error(explain('log.notEnded')(LANG));
  return (await request<{ audit: { log: string } }>(url, token, LOG, { gameId, joinCode })).audit.log;
}

async function fetchPublicLog(gameId: string, { url, joinCode }: Options): Promise<string> {
  return (await request<{ gameLog: string }>(url, undefined, PUBLIC_LOG, { gameId, joinCode })).gameLog;
}

export const exportLog = new Command('export')
  .description(t('cli.export.about'))
  .argument('<game>', t('cli.export.game'))
  .addOption(urlOption())
  .addOption(tokenOption(t('cli.export.token')))
  .option('--join-code <code>', t('cli.export.joinCode'))
  .option('-o, --out <file>', t('cli.export.out'))
  .action(async (gameId: string, options: Options) => {
    const { token } = options;
    const log = await (token ? fetchLog(gameId, options, token) : fetchPublicLog(gameId, options));
    if (options.out) await writeFile(options.out, log);
    else process.stdout.write(process.stdout.isTTY ? log.split('\n').map(plain).join('\n') : log);
  });
