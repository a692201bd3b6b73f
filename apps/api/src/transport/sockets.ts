import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import { parse, type ExecutionArgs, type GraphQLError } from 'graphql';
import { handleProtocols, makeServer, type SubscribePayload } from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocketServer, type ServerOptions } from 'ws';
import { Sessions } from '../identity/sessions.js';
import { Addresses } from '../limits/addresses.js';
import { Limiter } from '../limits/limiter.js';
import { Metrics } from '../metrics.js';
import { LOG, SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { ApiError } from '../errors.js';
import { Connection, type ConnectionServices } from './connection.js';
import { Executor, type Call } from './executor.js';
import { PublicErrors } from './public-errors.js';
import { HeldOperations } from './held-operations.js';
import { PATH } from './http.js';
import { langNamed, langOfRequest } from './language.js';
import { Subscription, type SubscriptionServices } from './subscription.js';

const GOING_AWAY = 1001;
const CLOSE_TIMEOUT_MS = 5000;
const NO_VARIABLES = {};
/** graphql-ws reads a document only to choose between `execute` and `subscribe`. */
const TO_EXECUTE = parse('{ __typename }');
const TO_SUBSCRIBE = parse('subscription { __typename }');

/** graphql-transport-ws, for every operation, on the path that HTTP uses. */
@Injectable()
export class Sockets {
  private readonly connections = new Set<Connection>();
  private readonly upgrader: WebSocketServer;
  private readonly services: ConnectionServices & SubscriptionServices;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOG) log: Logger,
    private readonly addresses: Addresses,
    executor: Executor,
    sessions: Sessions,
    limiter: Limiter,
    publicErrors: PublicErrors,
    metrics: Metrics,
  ) {
    const { limits } = settings;
    const protocol = makeServer<Record<string, unknown>, Connection>({
      connectionInitWaitTimeout: limits.times.handshakeMs,
      onConnect({ connectionParams: params = {}, extra }) {
        extra.authorization = textOrNull(params.authorization ?? params.Authorization);
        extra.lang = langNamed(params.lang) ?? extra.lang;
        // graphql-ws keeps them for the socket's life, and a client chooses their size.
        for (const name of Object.keys(params)) Reflect.set(params, name, undefined);
      },
      onSubscribe: ({ extra }, id, payload) => this.accept(extra, id, payload),
      execute: ({ contextValue }) => executor.run(contextValue as Call),
      subscribe: ({ contextValue }) => contextValue as Subscription,
    });
    this.services = {
      protocol,
      limits,
      executor,
      sessions,
      held: new HeldOperations(limiter),
      limiter,
      publicErrors,
      metrics,
      log,
    };
    this.upgrader = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      autoPong: false,
      perMessageDeflate: false,
      maxPayload: limits.sizes.requestBytes,
      closeTimeout: CLOSE_TIMEOUT_MS,
      handleProtocols,
    } as ServerOptions);
  }

  attach(server: Server): void {
    server.on('upgrade', (request, wire, head) => this.upgrade(request, wire, head));
  }

  closeAll(): void {
    for (const connection of this.connections) connection.close(GOING_AWAY, 'The server is stopping');
  }

  private upgrade(request: IncomingMessage, wire: Duplex, head: Buffer): void {
    const { executor, limiter, metrics } = this.services;
    const address = this.addresses.ofRequest(request);
    if (request.url?.split('?')[0] !== PATH) return refuse(wire, 404);
    if (executor.draining) return refuse(wire, 503);
    if (!this.admitsOrigin(request)) return refuse(wire, 403);
    try {
      limiter.take('workPerAddress', address);
      wire.once('close', limiter.hold('socketsPerAddress', address));
    } catch (error) {
      return refuse(
        wire,
        429,
        JSON.stringify({ errors: [this.services.publicErrors.toPublic(error, langOfRequest(request))] }),
      );
    }
    this.upgrader.handleUpgrade(request, wire, head, (socket) => {
      const connection = new Connection(socket, wire, address, this.services);
      this.connections.add(connection);
      metrics.sockets.inc();
      socket.once('close', () => {
        this.connections.delete(connection);
        metrics.sockets.dec();
      });
    });
  }

  /** Browsers leave it to the server to apply CORS to a socket. */
  private admitsOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
    const { corsOrigins } = this.settings;
    return !corsOrigins || !origin || corsOrigins.includes(origin) || origin.split('//')[1] === host;
  }

  private accept(connection: Connection, id: string, payload: SubscribePayload): ExecutionArgs | GraphQLError[] {
    const { executor, publicErrors, limits } = this.services;
    const { address } = connection;
    const lang = langNamed(payload.extensions?.lang) ?? connection.lang;
    try {
      const operation = executor.prepare(payload.query, payload.operationName, address);
      if (id.length > limits.sizes.stringLength) throw new ApiError('BAD_USER_INPUT', 'request.idTooLong');
      const authorization = payload.extensions?.authorization ?? connection.authorization;
      const call: Call = { operation, variables: payload.variables ?? NO_VARIABLES, authorization, address, lang };
      const { schema } = executor;
      if (operation.definition.operation !== 'subscription') {
        return { schema, document: TO_EXECUTE, rootValue: undefined, contextValue: call };
      }
      // graphql-ws keeps the payload for the subscription's life, and parsed JSON can be many times its length.
      for (const name of Object.keys(payload)) Reflect.set(payload, name, undefined);
      const contextValue = new Subscription(id, call, connection, this.services);
      return { schema, document: TO_SUBSCRIBE, rootValue: undefined, contextValue };
    } catch (error) {
      return [publicErrors.toPublic(error, lang)];
    }
  }
}

const textOrNull = (value: unknown): string | null => (typeof value === 'string' ? value : null);

function refuse(wire: Duplex, status: number, body = ''): void {
  wire.on('error', () => wire.destroy());
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: ${Buffer.byteLength(body)}`;
  wire.end(`${head}\r\n\r\n${body}`, () => wire.destroy());
}
