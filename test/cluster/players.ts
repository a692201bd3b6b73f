import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { storedCommandId } from '../../apps/api/src/codes.js';
import { type Client, Refusal, type Socket } from '../kit/index.js';
import { FEED, mutate, type Notice } from './cluster.js';

const PAUSE_MS = 20;

const isPassing = (error: unknown) => !(error instanceof Refusal) || error.code === 'UNAVAILABLE';

/** Asks again, as a client should, until there is an answer. */
export async function insist<T>(request: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!isPassing(error)) throw error;
      await sleep(PAUSE_MS, undefined, { signal });
    }
  }
}

/** A client that sends every command twice at once, and resumes its feed whenever it is cut. */
export class Player {
  readonly feed: Notice[] = [];
  /** The ids, as stored, of the commands that were answered. */
  readonly answered: string[] = [];
  sockets = 0;

  constructor(
    readonly client: Client,
    private readonly signal: AbortSignal,
    private readonly onAnswer: () => void,
  ) {}

  async send(name: string, input: object) {
    const commandId = randomUUID();
    const once = () => insist(() => mutate(this.client, name, { ...input, commandId }), this.signal);
    const [gameId, again] = await Promise.all([once(), once()]);
    expect(again).toBe(gameId);
    if (name !== 'createGame') this.answered.push(storedCommandId(this.client as never, commandId));
    this.onAnswer();
    return gameId;
  }

  async view(gameId: string) {
    const moves = 'moves { ability targets { min options } roles { min } text }';
    const query = `query ($gameId: ID!) { game(id: $gameId) { phase { index kind } seats { alive } me { seat voteOptions ${moves} } } }`;
    return (await insist(() => this.client.request(query, { gameId }), this.signal)).game;
  }

  /** Resolves once the feed has told of the game's end. */
  follow(gameId: string) {
    return insist(async () => {
      const socket: Socket = await this.client.connect();
      this.sockets += 1;
      try {
        const run = socket.run(FEED, { gameId, after: this.feed.at(-1)?.cursor });
        while (!this.feed.some(({ __typename }) => __typename === 'GameEnded')) {
          this.feed.push(...(await run.next()).notices);
        }
      } finally {
        socket.ws.terminate();
      }
    }, this.signal);
  }
}
