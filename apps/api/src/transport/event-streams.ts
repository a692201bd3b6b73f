import { PassThrough } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import type { ExecutionResult, GraphQLError } from 'graphql';
import { createHandler, type RequestParams } from 'graphql-sse';
import { ApiError } from '../errors.js';
import { type Stream, Streams } from '../limits/streams.js';
import { SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import type { Client } from '../turns.js';
import { Answer } from './answer.js';
import { admit, type Exchange, langOfExchange, writeSlices } from './exchange.js';
import { Executor } from './executor.js';
import { type Outlet, Subscription, SubscriptionServices } from './subscription.js';

/** One operation's results, on their way through graphql-sse, which takes all that it is given. So it gets one at a time. */
class EventStream implements Outlet, Stream {
  readonly results = new PassThrough({ objectMode: true });
  client: Client;
  subscription: Subscription | undefined;
  private readonly unwritten: { readonly answer: Answer; readonly written: () => void }[] = [];

  constructor(readonly exchange: Exchange) {
    this.client = { address: exchange.address };
  }

  get accountId(): string | undefined {
    return this.client.id;
  }

  send(answer: Answer): Promise<void> {
    if (this.results.writable) this.results.write(answer.result);
    return new Promise((written) => this.unwritten.push({ answer, written }));
  }

  congestion(): undefined {
    return undefined;
  }

  end(error?: GraphQLError): void {
    if (error) void this.send(new Answer({ errors: [error] }));
    this.results.end();
  }

  displace(): void {
    this.exchange.response.destroy();
  }

  /** The events with their long values. A line that starts with a colon is a comment, sent to keep the line open. */
  async *inSlices(events: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const event of events) {
      const next = event.startsWith(':') ? undefined : this.unwritten.shift();
      yield* next ? next.answer.inSlices(event, this.client) : [event];
      next?.written();
    }
  }
}

/** Any operation over Server-Sent Events, each on a request of its own: graphql-sse's "distinct connections mode". */
@Injectable()
export class EventStreams {
  private readonly open = new Set<EventStream>();
  private readonly handler = createHandler<undefined, EventStream>({
    // With no token for a stream, there is no "single connection mode", whose requests would all need the same node.
    authenticate: () => null,
    onSubscribe: ({ context }, parameters) => {
      void this.start(context, parameters);
      return context.results as AsyncIterable<ExecutionResult>;
    },
  });

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly executor: Executor,
    private readonly streams: Streams,
    private readonly services: SubscriptionServices,
  ) {}

  async serve(exchange: Exchange): Promise<void> {
    const { request, response, address, body = null } = exchange;
    const { method = 'GET', url = '', headers } = request;
    if (response.destroyed) return;
    const stream = new EventStream(exchange);
    this.streams.makeRoom(address);
    const free = this.streams.add(address, stream);
    this.open.add(stream);
    response.once('close', () => {
      free();
      this.open.delete(stream);
      stream.subscription?.close();
      stream.end();
    });
    const get = (name: string): string | undefined => headers[name]?.toString();
    const [events, head] = await this.handler({ method, url, body, headers: { get }, raw: undefined, context: stream });
    // nginx would otherwise gather the events.
    response.writeHead(head.status, { ...head.headers, 'cache-control': 'no-store', 'x-accel-buffering': 'no' });
    if (events === null || typeof events === 'string') return void response.end(events);
    await writeSlices(response, stream.inSlices(events));
    response.end();
  }

  /** With no `complete` event, so that the clients reconnect. */
  closeAll(): void {
    for (const { exchange } of this.open) exchange.response.end();
  }

  private async start(stream: EventStream, parameters: RequestParams): Promise<void> {
    const { executor } = this;
    const { exchange, results } = stream;
    try {
      const call = await admit(executor, exchange, parameters, this.settings.limits);
      stream.client = call.client;
      if (!results.writable) return;
      if (call.operation.type === 'subscription') {
        stream.subscription = new Subscription(call, JSON.stringify(parameters).length, stream, this.services);
        return;
      }
      if (call.operation.type === 'mutation' && exchange.request.method === 'GET') {
        throw new ApiError('BAD_USER_INPUT', 'request.needsPost');
      }
      void stream.send(await executor.run(call));
    } catch (error) {
      void stream.send(executor.refusal(error, langOfExchange(exchange, parameters)));
    }
    stream.end();
  }
}
