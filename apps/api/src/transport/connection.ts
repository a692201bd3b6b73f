import type { Duplex } from 'node:stream';
import { CloseCode, type Server, type WebSocket as ProtocolSocket } from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocket } from 'ws';
import type { Lang } from '#words';
import { TRUSTED } from '../limits/addresses.js';
import type { Limiter } from '../limits/limiter.js';
import type { Limits } from '../limit-table.js';
import type { Metrics } from '../metrics.js';
import { Outbox, encoded, type Recipient } from './outbox.js';

export interface ConnectionServices {
  readonly protocol: Server<Connection>;
  readonly limits: Limits;
  readonly limiter: Limiter;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** The stock clients reconnect after this code. */
const TRY_AGAIN_LATER = 1013;
const LONGEST_REASON = 120;

/** One client's socket, as graphql-ws sees it. */
export class Connection implements ProtocolSocket, Recipient {
  authorization: unknown;
  lang: Lang = 'EN';
  /** The length of the message that is being handled. */
  messageLength = 0;
  readonly protocol: string;
  private readonly outbox: Outbox;
  private readonly mostBacklog: number;
  private readonly keepAlive: NodeJS.Timeout;
  /** A long game's backlog is one message, and nobody is slow for being in the middle of it. */
  private longest = 0;
  private silentTicks = 0;
  private endOperations: ((code?: number, reason?: string) => Promise<void>) | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly wire: Duplex,
    readonly address: string,
    private readonly services: ConnectionServices,
  ) {
    const { sizes, times } = services.limits;
    this.protocol = socket.protocol;
    this.outbox = new Outbox(wire, this);
    this.mostBacklog = address === TRUSTED ? sizes.trustedBacklogBytes : sizes.backlogBytes;
    this.keepAlive = setInterval(() => this.probe(), times.keepAliveMs);
    // `ws` closes the socket itself, with the code that names the fault.
    socket.on('error', () => this.release());
    socket.on('close', () => this.release());
    socket.on('pong', () => this.hear());
    socket.on('ping', (data) => this.hear() && this.accepts() && socket.pong(data));
    this.endOperations = services.protocol.opened(this, this);
  }

  onMessage(handle: (message: string) => Promise<void>): void {
    const fail = (err: unknown): void => {
      // graphql-ws throws this at a client that sends one of the server's own messages.
      if ((err as Error).message?.startsWith('Unexpected message'))
        return this.close(CloseCode.BadRequest, 'Unexpected message');
      this.services.log.error({ err }, 'A socket failed');
      this.close(CloseCode.InternalServerError, 'Internal server error');
    };
    this.socket.on('message', (data) => {
      if (!this.hear()) return;
      const message = data.toString();
      this.messageLength = message.length;
      handle(message).catch(fail);
    });
  }

  /** Without the payload, which graphql-ws would echo, however deeply it is nested. */
  onPing(): void {
    this.send('{"type":"pong"}');
  }

  /** An answer, which its address pays for by its size. */
  send(message: string): void {
    const bytes = encoded(message);
    this.deliver(bytes);
    this.services.limiter.chargeAnswer(this.address, bytes.length);
  }

  /** An update, already `encoded`. It is mostly another's doing, so it does not use up this client's work. */
  deliver(bytes: string): void {
    if (bytes.length > this.longest) this.longest = bytes.length;
    this.outbox.add(bytes);
  }

  close(code: number, reason: string): void {
    this.outbox.flush();
    // A reason may quote the client, and a frame has little room for one.
    this.socket.close(code, reason.replace(/[^ -~]/g, '?').slice(0, LONGEST_REASON));
    this.release();
  }

  accepts(): boolean {
    if (this.socket.readyState !== WebSocket.OPEN) return false;
    if (this.wire.writableLength <= this.mostBacklog + this.longest) return true;
    this.services.metrics.dropped.inc({ reason: 'slow' });
    this.socket.close(TRY_AGAIN_LATER, 'Too far behind: resume from your cursor');
    this.release();
    return false;
  }

  /** Whether to act on a frame that has just come. */
  private hear(): boolean {
    if (this.socket.readyState !== WebSocket.OPEN) return false;
    this.silentTicks = 0;
    if (this.services.limiter.allows('framesPerAddress', this.address)) return true;
    this.services.metrics.dropped.inc({ reason: 'flood' });
    this.close(TRY_AGAIN_LATER, 'Too many frames from this address');
    this.socket.pause();
    return false;
  }

  private probe(): void {
    this.silentTicks += 1;
    if (this.silentTicks === 1) return this.socket.ping();
    this.services.metrics.dropped.inc({ reason: 'dead' });
    this.socket.terminate();
  }

  /** Ends the operations without waiting for the peer, which may never finish closing. */
  private release(): void {
    clearInterval(this.keepAlive);
    this.outbox.close();
    void this.endOperations?.();
    this.endOperations = undefined;
  }
}
