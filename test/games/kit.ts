/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { rmSync } from 'node:fs';
import { openStore } from '#event-store';
import { Games } from '../../apps/api/src/games/games.js';
import { LiveGames } from '../../apps/api/src/games/runtime/live-games.js';
import { type Client, type Run, startTestServer, tempDir, type TestServer } from '../kit/index.js';
import type { TestOptions } from '../kit/server.js';
import { mutation, NOTICE, viewQuery } from './documents.js';

export const CLASSIC = ['boss', 'commissioner', 'doctor', 'civilian', 'civilian'];
export const NO_DEADLINES = { nightSeconds: 0, daySeconds: 0 };

type Requester = Pick<Client, 'request'>;
type Host = Pick<TestServer, 'signUp'>;

export const send = async (by: Requester, command: string, input: object, fields = 'id') =>
  (await by.request(mutation(command, fields), { input })).result;

export const read = async (by: Requester, id: string, fields: string, more: object = {}) =>
  (await by.request(viewQuery(fields), { id, ...more })).game;

export const noticesOf = async (by: Requester, id: string, more: object = {}): Promise<any[]> =>
  (await read(by, id, `notices { ${NOTICE} }`, more)).notices;

/** All that a `notices` subscription has brought. */
export const heard = (run: Run): any[] => run.results.flatMap(({ notices }) => notices);

export const bodiesIn = (notices: any[]): string[] => notices.flatMap(({ body }) => body ?? []);

export async function create(host: Requester, input: object = {}): Promise<string> {
  return (await send(host, 'createGame', { ruleset: 'classic', settings: NO_DEADLINES, ...input })).id;
}

/** One game, seen from outside. */
export class Match {
  constructor(
    readonly id: string,
    readonly host: Client,
    /** In seat order. */
    readonly players: Client[],
  ) {}

  /** A moderated lobby with a fixed deal and every seat taken. */
  static async seated(server: Host, input: Record<string, any> = {}) {
    const { roles = CLASSIC, joinCode } = input;
    const host = await server.signUp('Moderator');
    const id = await create(host, { moderated: true, fixedDeal: true, roles, ...input });
    const players = await Promise.all(roles.map((_: string, i: number) => server.signUp(`Player ${i + 1}`)));
    for (const player of players) await send(player, 'joinGame', { gameId: id, joinCode });
    return new Match(id, host, players);
  }

  /** The same, in Night 1. */
  static async dealt(server: Host, input: Record<string, any> = {}) {
    const match = await Match.seated(server, input);
    await match.send(match.host, 'startGame');
    return match;
  }

  seat(number: number) {
    return this.players[number - 1]!;
  }

  send(by: Requester, command: string, input: object = {}, fields?: string) {
    return send(by, command, { gameId: this.id, ...input }, fields);
  }

  say(by: Requester, text: string, more: object = {}) {
    return this.send(by, 'say', { channel: 'PUBLIC', text, ...more });
  }

  advance() {
    return this.send(this.host, 'advancePhase');
  }

  /** The moderator removes the Boss, and the Town wins. */
  async finish() {
    await this.send(this.host, 'moderate', { seat: 1, ruling: 'REMOVE' });
    await this.advance();
  }

  async phase() {
    return (await read(this.host, this.id, 'phase { index }')).phase.index;
  }
}

/** A server for one file's tests. */
export function serverForAll(options?: TestOptions) {
  const server = {} as TestServer;
  beforeAll(async () => void Object.assign(server, await startTestServer(options)));
  afterAll(() => server.close());
  return server;
}

/** A server that can be stopped, and started again on the same port and folder. With `fresh`, each test has its own. */
export function restartableServer({ fresh = false } = {}) {
  const server = {
    async start() {
      const store = await openStore({ dataDir: server.dataDir });
      const env = { LICHINA_DATA_DIR: server.dataDir, PORT: server.url ? new URL(server.url).port : '0' };
      Object.assign(server, await startTestServer({ env, store }), { store });
    },
    async restart() {
      await server.close();
      await server.start();
    },
  } as TestServer & {
    store: Awaited<ReturnType<typeof openStore>>;
    start(): Promise<void>;
    restart(): Promise<void>;
  };
  (fresh ? beforeEach : beforeAll)(() => Object.assign(server, { dataDir: tempDir(), url: '' }).start());
  (fresh ? afterEach : afterAll)(async () => {
    await server.close();
    rmSync(server.dataDir, { recursive: true, force: true });
  });
  return server;
}

export const liveGamesOf = (server: TestServer) => server.app.get(LiveGames);

/** The commands of one type in a game's stored record. */
export async function recorded(server: TestServer, id: string, type: string) {
  const { chapters } = await server.app.get(Games).chapters(id);
  return chapters.filter(({ command }) => command.type === type);
}

/**
 * Lets a test put the clock of a server in this process forward. Time still runs by itself, and the timers that a
 * leap passes fire at once.
 */
export function leapingClock() {
  const { now } = Date;
  const { setTimeout: set, clearTimeout: clear } = globalThis;
  const timers = new Map<NodeJS.Timeout, { at: number; fire: () => void }>();
  let ahead = 0;
  beforeAll(() => {
    Date.now = () => now() + ahead;
    globalThis.clearTimeout = (timer) => void (timers.delete(timer as NodeJS.Timeout), clear(timer));
    globalThis.setTimeout = ((callback: (...args: unknown[]) => void, ms = 0, ...args: unknown[]) => {
      const fire = () => (clearTimeout(timer), callback(...args));
      const timer = set(fire, ms);
      timers.set(timer, { at: Date.now() + ms, fire });
      return timer;
    }) as typeof setTimeout;
  });
  afterAll(() => {
    Date.now = now;
    Object.assign(globalThis, { setTimeout: set, clearTimeout: clear });
  });
  /** `timersFire` false: as if the event loop had not got round to them yet. */
  return (ms: number, timersFire = true) => {
    ahead += ms;
    for (const [timer, { at, fire }] of timersFire ? [...timers] : []) {
      if (at <= Date.now() && timers.has(timer)) fire();
    }
  };
}
