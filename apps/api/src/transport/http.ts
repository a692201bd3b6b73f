import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import cors from 'cors';
import { Addresses } from '../limits/addresses.js';
import { Limiter } from '../limits/limiter.js';
import { SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { Apollo } from './apollo.js';
import { Bodies } from './bodies.js';
import { EventStreams } from './event-streams.js';
import { Executor } from './executor.js';
import { langOfRequest } from './language.js';
import { refuseUpgrade, Sockets } from './sockets.js';
import { headOf } from './statuses.js';

export const PATH = '/graphql';

const AT_PATH = new RegExp(`^${PATH}/?(\\?|$)`, 'i');
const PREFLIGHT_SECONDS = 7200;
/** Real clients send one request at a time on a connection. */
const MOST_PIPELINED = 16;
const LAST_WRITES_MS = 1000;

/** Whoever opens the endpoint in a browser gets a page. */
const isBrowsing = ({ method, url = '', headers: { accept = '' } }: IncomingMessage): boolean =>
  method === 'GET' && accept.startsWith('text/html') && !/[?&]query=/.test(url);

/** The listening server. It takes GraphQL to its transport, and all else to Express, which costs more than a vote does. */
@Injectable()
export class HttpServer {
  private readonly server: Server;
  private readonly unanswered = new WeakMap<Socket, number>();

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly addresses: Addresses,
    private readonly bodies: Bodies,
    private readonly executor: Executor,
    private readonly apollo: Apollo,
    private readonly eventStreams: EventStreams,
    private readonly sockets: Sockets,
    limiter: Limiter,
  ) {
    const { handshakeMs, idleMs } = settings.limits.times;
    this.server = createServer({
      headersTimeout: handshakeMs,
      requestTimeout: handshakeMs,
      connectionsCheckingInterval: handshakeMs / 4,
      keepAliveTimeout: idleMs,
    });
    this.server.on('connection', (socket) => {
      const free = limiter.tryHold('connectionsPerAddress', addresses.ofConnection(socket.remoteAddress));
      if (free) socket.once('close', free);
      else socket.destroy();
    });
    this.server.on('upgrade', (request, wire, head) => {
      wire.on('error', () => wire.destroy());
      if (AT_PATH.test(request.url ?? '')) void sockets.upgrade(request, wire, head);
      else refuseUpgrade(wire, 404);
    });
  }

  /** Resolves to the port. */
  async listen(express: RequestListener): Promise<number> {
    const { server } = this;
    const { corsOrigins, limits, port, host } = this.settings;
    const withCors = cors({ origin: corsOrigins ? [...corsOrigins] : '*', maxAge: PREFLIGHT_SECONDS });
    server.on('request', (request, response) => {
      if (!this.count(request, response)) return void request.socket.destroy();
      // For each request, since a timeout set for the server would burden every write to a socket too.
      request.setTimeout(2 * limits.times.keepAliveMs);
      withCors(request, response, () => {
        if (AT_PATH.test(request.url ?? '') && !isBrowsing(request)) void this.serve(request, response);
        else express(request, response);
      });
    });
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    const { server } = this;
    this.sockets.closeAll();
    this.eventStreams.closeAll();
    const patience = setTimeout(() => server.closeAllConnections(), LAST_WRITES_MS);
    await new Promise((closed) => server.close(closed));
    clearTimeout(patience);
  }

  /** False if the connection has too many requests that wait for their answers. */
  private count({ socket }: IncomingMessage, response: ServerResponse): boolean {
    const { unanswered } = this;
    const waiting = unanswered.get(socket) ?? 0;
    unanswered.set(socket, waiting + 1);
    response.once('finish', () => unanswered.set(socket, Number(unanswered.get(socket)) - 1));
    return waiting < MOST_PIPELINED;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const exchange = await this.bodies.read(request, response, this.addresses.ofRequest(request));
      await (request.headers.accept === 'text/event-stream' ? this.eventStreams : this.apollo).serve(exchange);
    } catch (error) {
      const { result } = this.executor.refusal(error, langOfRequest(request));
      if (response.headersSent) return void response.destroy();
      const { status, headers } = headOf(result);
      response.writeHead(status, Object.fromEntries([...headers, ['content-type', 'application/json; charset=utf-8']]));
      response.end(JSON.stringify(result));
    }
  }
}
