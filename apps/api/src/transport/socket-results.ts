import type { ExecutionResult, GraphQLError } from 'graphql';
import { CloseCode } from 'graphql-ws';
import type { Client } from '../turns.js';
import type { Answer } from './answer.js';
import type { Connection } from './connection.js';
import { encoded } from './outbox.js';
import type { Outlet, Subscription } from './subscription.js';

const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

/**
 * Results that are written straight to a socket, because they are serialised once for many sockets, or are too long to
 * serialise at once. To graphql-ws this is an iterator that yields nothing, and tells it how the operation ended.
 */
export class SocketResults implements Outlet, AsyncIterableIterator<ExecutionResult, undefined> {
  private readonly opening: string;
  private readonly encodedOpening: string;
  private settle: ((outcome: typeof DONE | Promise<never>) => void) | undefined;
  private subscription: Subscription | undefined;

  /** Nothing is opened until graphql-ws asks, which it does only for an operation that it will also close. */
  constructor(
    id: string,
    private readonly connection: Connection,
    private readonly client: Client,
    private open: ((outlet: Outlet) => Subscription | undefined) | undefined,
  ) {
    this.opening = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
    this.encodedOpening = encoded(this.opening);
  }

  send(answer: Answer): Promise<void> | undefined {
    const { connection } = this;
    if (!answer.isLong) return void connection.outbox.add(`${this.encodedOpening}${answer.bytes}}`);
    const slices = answer.inSlices(`${this.opening}${JSON.stringify(answer.result)}}`, this.client);
    return connection.outbox.addInSlices(slices).catch((error: unknown) => {
      connection.close(CloseCode.InternalServerError, 'Internal server error');
      throw error;
    });
  }

  congestion(): Promise<void> | undefined {
    return this.connection.outbox.congestion();
  }

  end(error?: GraphQLError): void {
    this.settle?.(error ? Promise.reject(error) : DONE);
    this.settle = undefined;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<typeof DONE> {
    const { open } = this;
    this.open = undefined;
    if (!open) return Promise.resolve(DONE);
    return new Promise((settle) => {
      this.settle = settle;
      this.subscription = open(this);
    });
  }

  async return(): Promise<typeof DONE> {
    this.open = undefined;
    this.subscription?.close();
    this.end();
    return DONE;
  }
}
