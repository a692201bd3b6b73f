import { writeSync } from 'node:fs';
import type { Duplex } from 'node:stream';

const FINAL_TEXT_FRAME = 0x81;
const EARLY_FLUSH_BYTES = 65_536;

/**
 * A text's UTF-8, one byte to a character. Such strings are joined for free and written without a buffer,
 * so what many sockets are sent is encoded only once.
 */
export function encoded(text: string): string {
  return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1');
}

/** RFC 6455, 5.2. */
function frameHeader(length: number): string {
  if (length < 126) return String.fromCharCode(FINAL_TEXT_FRAME, length);
  const low = [(length >> 8) & 0xff, length & 0xff] as const;
  if (length < 65_536) return String.fromCharCode(FINAL_TEXT_FRAME, 126, low[0], low[1]);
  return String.fromCharCode(FINAL_TEXT_FRAME, 127, 0, 0, 0, 0, length >> 24, (length >> 16) & 0xff, ...low);
}

export interface Recipient {
  /** Whether more may wait for the socket to take it. */
  accepts(): boolean;
}

/**
 * Holds a socket's messages until the event loop's turn ends, and sends them in one write.
 * It frames them itself, because `ws` would encode each for every socket and hand it to the stream in two parts.
 */
export class Outbox {
  private static waiting: Outbox[] = [];
  private frames = '';
  private closed = false;
  /** Negative on Windows, whose sockets have none. */
  private readonly descriptor: number;

  constructor(
    private readonly wire: Duplex,
    private readonly recipient: Recipient,
  ) {
    this.descriptor = (wire as Duplex & { _handle?: { fd: number } })._handle?.fd ?? -1;
  }

  private static flushAll(): void {
    const outboxes = Outbox.waiting;
    Outbox.waiting = [];
    for (const outbox of outboxes) outbox.flush();
  }

  /** Takes a message that is already `encoded`. */
  add(bytes: string): void {
    if (this.frames.length === 0 && Outbox.waiting.push(this) === 1) setImmediate(Outbox.flushAll);
    this.frames += frameHeader(bytes.length) + bytes;
    if (this.frames.length > EARLY_FLUSH_BYTES) this.flush();
  }

  flush(): void {
    const { frames } = this;
    this.frames = '';
    if (frames.length === 0 || this.closed) return;
    const taken = this.writeAtOnce(frames);
    if (taken < frames.length && this.recipient.accepts()) this.wire.write(frames.slice(taken), 'latin1');
  }

  /** No message may follow a socket's closing frame. */
  close(): void {
    this.closed = true;
  }

  /** Gives the system what it will take now, which costs much less than the stream's own bookkeeping. */
  private writeAtOnce(frames: string): number {
    const { wire, descriptor } = this;
    // A destroyed socket's descriptor may be another client's by now, and a backlog must go first.
    if (descriptor < 0 || !wire.writable || wire.writableLength > 0) return 0;
    try {
      return writeSync(descriptor, frames, null, 'latin1');
    } catch {
      // The socket is full or broken, and the stream deals with either.
      return 0;
    }
  }
}
