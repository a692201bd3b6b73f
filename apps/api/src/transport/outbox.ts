import type { Duplex } from 'node:stream';
import { congestionOf } from './congestion.js';

/** The first byte of a frame: RFC 6455, 5.2. */
const WHOLE_TEXT = 0x81;
const FIRST_OF_TEXT = 0x01;
const CONTINUATION = 0x00;
const LAST_CONTINUATION = 0x80;
const EARLY_FLUSH_BYTES = 16_384;

/**
 * A text's UTF-8, one byte to a character. Such strings are joined for free and written without a buffer,
 * so what many sockets are sent is encoded only once.
 */
export function encoded(text: string): string {
  return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1');
}

function frame(kind: number, bytes: string): string {
  const { length } = bytes;
  if (length < 126) return String.fromCharCode(kind, length) + bytes;
  const low = [(length >> 8) & 0xff, length & 0xff] as const;
  if (length < 65_536) return String.fromCharCode(kind, 126, low[0], low[1]) + bytes;
  return String.fromCharCode(kind, 127, 0, 0, 0, 0, length >> 24, (length >> 16) & 0xff, ...low) + bytes;
}

export interface Recipient {
  /** Whether more may be sent to a client that has yet to take so many bytes. */
  accepts(backlog: number): boolean;
}

/**
 * Holds a socket's messages until the event loop's turn ends, and sends them in one write.
 * It frames them itself, because `ws` would encode each for every socket and hand it to the stream in two parts.
 * When a table votes at once, that made a vote cost 243 µs in place of 172.
 */
export class Outbox {
  private static waiting: Outbox[] = [];
  private frames = '';
  /** Whole messages that wait for the end of one that is being sent in fragments. */
  private behind: string | undefined;
  private longMessages = 0;
  private fragmenting: Promise<void> | undefined;
  private draining: Promise<void> | undefined;
  private closed = false;

  constructor(
    private readonly wire: Duplex,
    private readonly recipient: Recipient,
  ) {}

  private static flushAll(): void {
    const outboxes = Outbox.waiting;
    Outbox.waiting = [];
    for (const outbox of outboxes) outbox.flush();
  }

  /** Takes a message that is already `encoded`. */
  add(bytes: string): void {
    if (this.behind === undefined) this.append(frame(WHOLE_TEXT, bytes));
    else if (this.recipient.accepts(this.behind.length)) this.behind += frame(WHOLE_TEXT, bytes);
  }

  /** Sends one message in fragments, as fast as the client takes them. If `slices` throws, the socket must close. */
  addInSlices(slices: AsyncIterable<string>): Promise<void> {
    this.longMessages += 1;
    const sending = (this.fragmenting ?? Promise.resolve())
      .then(() => this.fragment(slices))
      .finally(() => {
        if (--this.longMessages === 0) this.fragmenting = undefined;
      });
    return (this.fragmenting = sending);
  }

  /** A promise while a long message waits behind another. Each holds its list in memory. */
  longQueue(): Promise<void> | undefined {
    return this.longMessages > 1 ? this.fragmenting?.catch(() => {}) : undefined;
  }

  /** A promise while more would only wait in memory. */
  congestion(): Promise<void> | undefined {
    return this.fragmenting ?? this.drained();
  }

  flush(): void {
    const { frames, wire } = this;
    this.frames = '';
    if (frames.length > 0 && !this.closed && this.recipient.accepts(wire.writableLength)) wire.write(frames, 'latin1');
  }

  /** No message may follow a socket's closing frame. */
  close(): void {
    this.closed = true;
  }

  private append(frames: string): void {
    if (this.frames.length === 0 && Outbox.waiting.push(this) === 1) setImmediate(Outbox.flushAll);
    this.frames += frames;
    if (this.frames.length > EARLY_FLUSH_BYTES) this.flush();
  }

  private drained(): Promise<void> | undefined {
    return (this.draining ??= congestionOf(this.wire)?.then(() => (this.draining = undefined)));
  }

  private async fragment(slices: AsyncIterable<string>): Promise<void> {
    let kind = FIRST_OF_TEXT;
    this.behind = '';
    for await (const slice of slices) {
      if (this.closed) return;
      this.append(frame(kind, encoded(slice)));
      kind = CONTINUATION;
      await this.drained();
    }
    this.append(frame(LAST_CONTINUATION, '') + this.behind);
    this.behind = undefined;
  }
}
