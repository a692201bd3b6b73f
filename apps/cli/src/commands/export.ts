import { writeFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { endpoint, Refused, request } from '../remote.js';
import { plain } from '../terminal/plain.js';

interface Options {
  readonly url: string;
  readonly token?: string;
  readonly joinCode?: string;
  readonly out?: string;
}

const LOG = 'query ($gameId: ID!, $joinCode: String) { audit(gameId: $gameId, joinCode: $joinCode) { log } }';
const OUTCOME = 'query ($gameId: ID!, $joinCode: String) { game(id: $gameId, joinCode: $joinCode) { outcome } }';

async function fetchLog(gameId: string, { url, joinCode }: Options, token: string): Promise<string> {
  // Asked first, since the admin's read of a running game's audit would be recorded as a look.
  const { game } = await request<{ game: { outcome: string | null } }>(url, token, OUTCOME, { gameId, joinCode });
  if (game.outcome === null) throw new Error('the game has not ended, and has no log until it does');
  return (await request<{ audit: { log: string } }>(url, token, LOG, { gameId, joinCode })).audit.log;
}

async function fetchLogAsGuest(gameId: string, options: Options): Promise<string> {
  const signUp = 'mutation { signUp(name: "Auditor") { token } }';
  const guest = await request<{ signUp: { token: string } }>(options.url, undefined, signUp).catch((error: unknown) => {
    throw error instanceof Refused ? new Error(`the server admits no guest, so give --token: ${error.message}`) : error;
  });
  const { token } = guest.signUp;
  try {
    return await fetchLog(gameId, options, token);
  } finally {
    // A guest that is left behind does no harm.
    await request(options.url, token, 'mutation { deleteAccount }').catch(() => {});
  }
}

export const exportLog = new Command('export')
  .description("fetch an ended game's log from a server")
  .argument('<game>', "the game's id")
  .addOption(
    new Option('--url <url>', "the server's address")
      .env('LICHINA_URL')
      .default('http://127.0.0.1:4000/graphql')
      .argParser(endpoint),
  )
  .addOption(
    new Option('--token <token>', 'whom to ask as; with none, a guest that is then deleted').env('LICHINA_TOKEN'),
  )
  .option('--join-code <code>', 'for an unlisted game')
  .option('-o, --out <file>', 'where to save it, in place of standard output')
  .action(async (gameId: string, options: Options) => {
    const token = options.token?.trim().replace(/^bearer\s+/i, '');
    const log = await (token ? fetchLog(gameId, options, token) : fetchLogAsGuest(gameId, options));
    if (options.out) await writeFile(options.out, log);
    else process.stdout.write(process.stdout.isTTY ? log.split('\n').map(plain).join('\n') : log);
  });
