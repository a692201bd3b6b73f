import { setMaxListeners } from 'node:events';
import { verifyLog } from '#record/verify';
import { NOTICE, viewQuery } from '../games/documents.js';
import { Dice } from '../kit/dice.js';
import { type Habits, Player, type Tally } from './player.js';

/** The form that CI runs: seconds long, and with no bar on time or memory. */
export const SHORT = process.env.SOAK === 'short';
export const MINUTE = 60_000;

const PEOPLE = 7;

let addresses = 0;
/** As a proxy would pass on a new client. The range is the one set aside for benchmarks, and nothing is sent to it. */
export const newAddress = () => ({ 'x-forwarded-for': `198.18.${(++addresses >> 8) & 255}.${addresses & 255}` });
export const BEHIND_PROXY = { LICHINA_RATE_LIMIT: '1' };

export const report = (run: string, figures: object) => process.stdout.write(`${run}: ${JSON.stringify(figures)}\n`);

export interface ClubOptions {
  readonly tables: number;
  readonly pauseMs: number;
  /** Every third game has the server's bots, and a player who lets the nights run out. */
  readonly slowGames: boolean;
}

/** Tables of clients that play game after game, each with new accounts, and check every game when it ends. */
export class Club {
  readonly tally: Tally = { games: 0, commands: 0, repeats: 0, notices: 0, resumptions: 0, waits: [] };
  readonly running = new Set<string>();
  private readonly stopping = new AbortController();
  private readonly playing: Promise<unknown>;
  private begun = 0;
  private open = true;

  constructor(
    private readonly url: string,
    private readonly options: ClubOptions,
  ) {
    setMaxListeners(0, this.stopping.signal);
    const table = async () => {
      while (this.open) await this.playGame(this.begun++);
    };
    this.playing = Promise.all(Array.from({ length: options.tables }, table));
  }

  /** Plays on while `work` lasts, and then to the end of each game. Rejects at the first fault. */
  async during<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    try {
      const working = work(this.stopping.signal).finally(() => (this.open = false));
      return (await Promise.all([working, this.playing]))[0];
    } finally {
      this.stopping.abort();
    }
  }

  private async playGame(number: number) {
    const { url, tally, stopping, options } = this;
    const habits: Habits = { dice: new Dice(number), tally, pauseMs: options.pauseMs };
    const signUp = () => Player.signUp({ url, headers: newAddress(), signal: stopping.signal }, habits);
    const players = await Promise.all(Array.from({ length: PEOPLE }, signUp));
    const [host, ...guests] = players as [Player, ...Player[]];
    const slow = options.slowGames && number % 3 === 0;

    const { id: gameId } = await host.send('createGame', {
      ruleset: number % 2 === 0 ? 'noir' : 'classic',
      settings: { maxNights: slow || SHORT ? 2 : 5, nightSeconds: slow ? 4 : 0, daySeconds: slow ? 30 : 0 },
    });
    this.running.add(gameId);
    await Promise.all(guests.map((guest) => guest.send('joinGame', { gameId })));
    if (slow) await host.send('addBots', { gameId, count: 2 });
    await Promise.all([
      host.send('startGame', { gameId }),
      ...players.map((player) => player.play(gameId, slow && player === host)),
    ]);
    this.running.delete(gameId);

    await check(gameId, players);
    await Promise.all(players.map(({ line }) => line.close()));
    tally.games += 1;
  }
}

async function check(id: string, players: Player[]) {
  const { audit } = await players[0]!.line.request('query ($id: ID!) { audit(gameId: $id) { log } }', { id });
  const { decisions, seals } = verifyLog(audit.log);

  const commands = decisions.slice(1).map(({ command }) => command);
  const recorded = commands.filter(({ by }) => by.kind === 'account').map((command) => command.id);
  expect(recorded.sort()).toEqual(players.flatMap(({ answered }) => answered).sort());

  for (const { line, feed } of players) {
    expect(feed).toEqual((await line.request(viewQuery(`notices { ${NOTICE} }`), { id })).game.notices);
    expect(feed.flatMap(({ seal }) => seal ?? [])).toEqual(seals.map(({ seal }) => seal));
  }
}

/** What the server logged above the level of a warning, or in no form that it means to. */
export const complaintsIn = (logs: readonly string[]) =>
  logs.filter((line) => !line.startsWith('{') || /"level":(50|60|"error"|"fatal")/.test(line));
