/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { setTimeout } from 'node:timers/promises';
import { Refusal, Socket } from '../kit/index.js';

const RETRY_MS = 150;

export interface Route {
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly signal: AbortSignal;
}

/** A client's socket, opened again whenever it is lost. */
export class Line {
  private opening: Promise<Socket> | undefined;

  constructor(
    private readonly route: Route,
    private readonly token?: string,
  ) {}

  /** Repeats `attempt` until it succeeds, or is refused for good. */
  async persist<T>(attempt: (socket: Socket) => Promise<T>): Promise<T> {
    const { url, headers, signal } = this.route;
    for (;;) {
      const opening = (this.opening ??= Socket.open(url, this.token && `Bearer ${this.token}`, headers));
      try {
        return await attempt(await opening);
      } catch (error) {
        const socket = await opening.catch(() => undefined);
        if (!socket || socket.ws.readyState !== socket.ws.OPEN) {
          if (this.opening === opening) this.opening = undefined;
        } else if (!(error instanceof Refusal && error.code === 'UNAVAILABLE')) throw error;
        await setTimeout(RETRY_MS, undefined, { signal });
      }
    }
  }

  request(query: string, variables?: object): Promise<any> {
    return this.persist((socket) => socket.request(query, variables));
  }

  async close() {
    await (await this.opening?.catch(() => undefined))?.close();
  }
}
