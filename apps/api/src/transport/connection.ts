import type { Duplex } from 'node:stream';
import { CloseCode, type Server, type WebSocket as ProtocolSocket } from 'graphql-ws';
import { type RawData, WebSocket } from 'ws';
import type { Lang } from '#words';
import type { Limits } from '../limit-table.js';
import { TRUSTED } from '../limits/addresses.js';
import type { Budgets } from '../limits/budgets.js';
import type { Stream } from '../limits/streams.js';
import type { Metrics } from '../metrics.js';
import { type Client, turns } from '../turns.js';
import { encoded, Outbox, type Recipient } from './outbox.js';

export interface ConnectionServices {
  readonly protocol: Server<Connection>;
  readonly limits: Limits;
  readonly budgets: Budgets;
  readonly metrics: Metrics;
}

/** The stock clients reconnect after this code. */
const TRY_AGAIN_LATER = 1013;
const LONGEST_REASON = 120;

let opened = 0;

/** One client's socket, as graphql-ws sees it. */
export class Connection implements ProtocolSocket, Recipient, Stream, Client {
  readonly id = `socket ${++opened}`;
  readonly protocol: string;
  readonly outbox: Outbox;
  authorization: unknown;
  accountId: string | undefined;
  /** The length of the message that is being handled. */
  messageLength = 0;
  /** Set while a message's sender is being looked up. The next message waits for it, so that they start in order. */
  admitting: Promise<unknown> | undefined;
  private readonly inbox: RawData[] = [];
  private readonly mostBacklog: number;
  private readonly keepAlive: NodeJS.Timeout;
  private silentTicks = 0;
  private handle!: (message: string) => Promise<void>;
  private endOperations: ((code?: number, reason?: string) => Promise<void>) | undefined;

  constructor(
    private readonly socket: WebSocket,
    wire: Duplex,
    readonly address: string,
    public lang: Lang,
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
    socket.on('ping', (data) => this.hear() && this.accepts(wire.writableLength) && socket.pong(data));
    // On a slow line a ping waits behind what the client is still reading.
    wire.on('drain', () => (this.silentTicks = 0));
    this.endOperations = services.protocol.opened(this, this);
  }

  onMessage(handle: (message: string) => Promise<void>): void {
    this.handle = handle;
    this.socket.on('message', (data) => {
      if (!this.hear()) return;
      if (this.inbox.length === 0 && !this.obstacle() && turns.free) this.start(data);
      else if (this.inbox.push(data) === 1) void this.workOffInbox();
      else this.socket.pause();
    });
  }

  /** Without the payload, which graphql-ws would echo, however deeply it is nested. */
  onPing(): void {
    this.send('{"type":"pong"}');
  }

  send(message: string): void {
    this.outbox.add(encoded(message));
  }

  close(code: number, reason: string): void {
    this.outbox.flush();
    // A reason may quote the client, and a frame has little room for one.
    this.socket.close(code, reason.replace(/[^ -~]/g, '?').slice(0, LONGEST_REASON));
    this.release();
  }

  displace(): void {
    this.drop('crowded', 'Too many sockets from this address');
  }

  accepts(backlog: number): boolean {
    if (this.socket.readyState !== WebSocket.OPEN) return false;
    if (backlog <= this.mostBacklog) return true;
    this.drop('slow', 'Too far behind: resume from your cursor');
    return false;
  }

  /** What the next message must wait for. */
  private obstacle(): Promise<unknown> | undefined {
    return this.admitting ?? this.outbox.longQueue();
  }

  private async workOffInbox(): Promise<void> {
    const { inbox, socket } = this;
    for (let data; (data = inbox[0]); inbox.shift()) {
      for (let obstacle; (obstacle = this.obstacle());) await obstacle;
      // In its account's line, so that no answer overtakes an update that was due before it was asked for.
      if (!turns.free) await turns.wait({ address: this.address, id: this.accountId ?? this.id });
      if (this.endOperations) this.start(data);
    }
    if (socket.isPaused) socket.resume();
  }

  private start(data: RawData): void {
    const message = data.toString();
    this.messageLength = message.length;
    // Our hooks never throw, so graphql-ws has: the message is one that only a server may send.
    this.handle(message).catch(() => this.close(CloseCode.BadRequest, 'Unexpected message'));
  }

  /** Whether to act on a frame that has just come. */
  private hear(): boolean {
    if (this.socket.readyState !== WebSocket.OPEN) return false;
    this.silentTicks = 0;
    if (this.services.budgets.allows('frames', this)) return true;
    this.drop('flood', 'Too many frames from this address');
    return false;
  }

  private drop(reason: 'slow' | 'flood' | 'crowded', explanation: string): void {
    this.services.metrics.dropped.inc({ reason });
    this.socket.close(TRY_AGAIN_LATER, explanation);
    this.release();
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
