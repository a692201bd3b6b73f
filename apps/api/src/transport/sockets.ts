import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import type { ExecutionArgs, ExecutionResult, GraphQLError } from 'graphql';
import { handleProtocols, makeServer, type SubscribePayload } from 'graphql-ws';
import { type ServerOptions, WebSocketServer } from 'ws';
import type { Lang } from '#words';
import { ApiError } from '../errors.js';
import { Addresses, TRUSTED } from '../limits/addresses.js';
import { Streams } from '../limits/streams.js';
import { SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';
import { turns } from '../turns.js';
import { Connection, type ConnectionServices } from './connection.js';
import type { Call } from './executor.js';
import { langNamed, langOfRequest } from './language.js';
import { SocketResults } from './socket-results.js';
import { Subscription, SubscriptionServices } from './subscription.js';
import { countValues } from './variables.js';

const GOING_AWAY = 1001;
const CLOSE_TIMEOUT_MS = 5000;

/** What graphql-ws carries from `onSubscribe` to `execute` or `subscribe`. */
interface Accepted {
  readonly id: string;
  readonly call: Call;
  readonly connection: Connection;
  readonly length: number;
}

type Verdict = ExecutionArgs | GraphQLError[];

/** graphql-transport-ws, for every operation. */
@Injectable()
export class Sockets {
  private readonly connections = new Set<Connection>();
  private readonly upgrader: WebSocketServer;
  private readonly trustedUpgrader: WebSocketServer;
  private readonly forConnections: ConnectionServices;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly addresses: Addresses,
    private readonly streams: Streams,
    private readonly services: SubscriptionServices,
  ) {
    const { limits } = settings;
    const most = limits.sizes.variableValues;
    const protocol = makeServer<Record<string, unknown>, Connection>({
      connectionInitWaitTimeout: limits.times.handshakeMs,
      onConnect({ connectionParams: params = {}, extra }) {
        extra.authorization = params.authorization ?? params.Authorization;
        extra.lang = langNamed(params.lang) ?? extra.lang;
        // graphql-ws keeps them for the socket's life, and parsed JSON can be many times its length.
        return countValues(params, most) <= most;
      },
      onSubscribe: ({ extra }, id, payload) => this.accept(extra, id, payload),
      execute: ({ contextValue }) => this.execute(contextValue as Accepted),
      subscribe: ({ contextValue }) => this.subscribe(contextValue as Accepted),
    });
    this.forConnections = { protocol, limits, budgets: services.budgets, metrics: services.metrics };
    const options = {
      noServer: true,
      clientTracking: false,
      autoPong: false,
      perMessageDeflate: false,
      maxPayload: limits.sizes.requestBytes,
      closeTimeout: CLOSE_TIMEOUT_MS,
      handleProtocols,
    } as ServerOptions;
    // One packet can hold ten thousand frames, so they are read one a turn. That would starve a bridge on a busy node.
    this.upgrader = new WebSocketServer({ ...options, allowSynchronousEvents: false });
    this.trustedUpgrader = new WebSocketServer(options);
  }

  async upgrade(request: IncomingMessage, wire: Duplex, head: Buffer): Promise<void> {
    const { executor, metrics } = this.services;
    const address = this.addresses.ofRequest(request);
    const lang = langOfRequest(request);
    if (!turns.free) await turns.wait({ address });
    if (executor.draining) return refuseUpgrade(wire, 503);
    if (!this.admitsOrigin(request)) return refuseUpgrade(wire, 403);
    try {
      this.streams.makeRoom(address);
    } catch (error) {
      return refuseUpgrade(wire, 429, JSON.stringify(executor.refusal(error, lang).result));
    }
    (address === TRUSTED ? this.trustedUpgrader : this.upgrader).handleUpgrade(request, wire, head, (socket) => {
      const connection = new Connection(socket, wire, address, lang, this.forConnections);
      const free = this.streams.add(address, connection);
      this.connections.add(connection);
      metrics.sockets.inc();
      socket.once('close', () => {
        free();
        this.connections.delete(connection);
        metrics.sockets.dec();
      });
    });
  }

  closeAll(): void {
    for (const connection of this.connections) connection.close(GOING_AWAY, 'The server is stopping');
  }

  /** Browsers leave it to the server to apply CORS to a socket. */
  private admitsOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
    const { corsOrigins } = this.settings;
    return !corsOrigins || !origin || corsOrigins.includes(origin) || origin.split('//')[1] === host;
  }

  private accept(connection: Connection, id: string, payload: SubscribePayload): Verdict | Promise<Verdict> {
    const { query, operationName, variables, extensions } = payload;
    const { address, messageLength: length } = connection;
    const lang = langNamed(extensions?.lang) ?? connection.lang;
    try {
      if (id.length > this.settings.limits.sizes.stringLength)
        throw new ApiError('BAD_USER_INPUT', 'request.idTooLong');
      const authorization = extensions?.authorization ?? connection.authorization;
      const call = this.services.executor.admit({ query, operationName, variables, authorization, address, lang });
      if (!('then' in call)) return this.accepted({ id, call, connection, length });
      return (connection.admitting = call
        .then((admitted) => this.accepted({ id, call: admitted, connection, length }))
        .catch((error: unknown) => this.refused(error, lang))
        .finally(() => (connection.admitting = undefined)));
    } catch (error) {
      return this.refused(error, lang);
    }
  }

  private accepted(contextValue: Accepted): Verdict {
    const { call, connection } = contextValue;
    connection.accountId = call.client.id ?? connection.accountId;
    const { schema } = this.services.executor;
    return { schema, document: call.operation.document, rootValue: undefined, contextValue };
  }

  private refused(error: unknown, lang: Lang): Verdict {
    return [this.services.publicErrors.toPublic(error, lang)];
  }

  private async execute({ id, call, connection }: Accepted): Promise<ExecutionResult | SocketResults> {
    const { executor, publicErrors } = this.services;
    const answer = await executor.run(call);
    if (!answer.isLong) return answer.result;
    return new SocketResults(id, connection, call.client, (outlet) => {
      outlet.send(answer)?.then(
        () => outlet.end(),
        (error: unknown) => outlet.end(publicErrors.toPublic(error, call.lang)),
      );
      return undefined;
    });
  }

  private subscribe({ id, call, connection, length }: Accepted): SocketResults {
    return new SocketResults(
      id,
      connection,
      call.client,
      (outlet) => new Subscription(call, length, outlet, this.services),
    );
  }
}

export function refuseUpgrade(wire: Duplex, status: number, body = ''): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: ${Buffer.byteLength(body)}`;
  wire.end(`${head}\r\n\r\n${body}`, () => wire.destroy());
}
