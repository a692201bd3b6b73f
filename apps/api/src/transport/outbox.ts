import type { Duplex } from 'node:stream';

const FINAL_TEXT_FRAME = 0x81;
const EARLY_FLUSH_BYTES = 65_536;

const headerBytes = (length: number): number => (length < 126 ? 2 : length < 65_536 ? 4 : 10);

export interface Recipient {
  /** Whether the socket takes more. */
  accepts(): boolean;
}

/**
 * Holds a socket's messages until the event loop's turn ends, and sends them in one write.
 * It frames them itself (RFC 6455, 5.2), because `ws` makes two writes of each, and writes are most of a command's cost.
 */
export class Outbox {
  private static waiting: Outbox[] = [];
  private messages: string[] = [];
  private lengths: number[] = [];
  private bytes = 0;

  constructor(
    private readonly wire: Duplex,
    private readonly recipient: Recipient,
  ) {}

  private static flushAll(): void {
    const outboxes = Outbox.waiting;
    Outbox.waiting = [];
    for (const outbox of outboxes) outbox.flush();
  }

  /** Returns the message's size in bytes. */
  add(message: string): number {
    if (this.bytes === 0 && Outbox.waiting.push(this) === 1) setImmediate(Outbox.flushAll);
    const length = Buffer.byteLength(message);
    this.messages.push(message);
    this.lengths.push(length);
    this.bytes += headerBytes(length) + length;
    if (this.bytes > EARLY_FLUSH_BYTES) this.flush();
    return length;
  }

  flush(): void {
    const { messages, lengths, bytes } = this;
    if (bytes === 0) return;
    this.messages = [];
    this.lengths = [];
    this.bytes = 0;
    if (!this.recipient.accepts()) return;

    const frames = Buffer.allocUnsafe(bytes);
    let at = 0;
    for (let i = 0; i < messages.length; i++) {
      at = writeHeader(frames, at, lengths[i] as number);
      at += frames.write(messages[i] as string, at);
    }
    this.wire.write(frames);
  }
}

function writeHeader(frames: Buffer, at: number, length: number): number {
  const size = headerBytes(length);
  frames[at] = FINAL_TEXT_FRAME;
  frames[at + 1] = size === 2 ? length : size === 4 ? 126 : 127;
  if (size === 4) frames.writeUInt16BE(length, at + 2);
  if (size === 10) frames.writeBigUInt64BE(BigInt(length), at + 2);
  return at + size;
}
