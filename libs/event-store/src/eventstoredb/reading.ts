import type { Readable } from 'node:stream';
import type { Position, RecordedEvent, ResolvedEvent } from '@eventstore/db-client';

export interface Arrival {
  readonly events: RecordedEvent[];
  /** A filtered subscription has given every event up to here. */
  readonly checkpoint: Position | undefined;
  readonly caughtUp: boolean;
  readonly ended: boolean;
}

/** One read or subscription, in batches. A slow reader slows the server, and fills no memory. */
export class Reading {
  private checkpoint: Position | undefined;
  private caughtUp = false;
  private ended = false;
  private error?: Error;
  private hasNews = false;
  private wake?: () => void;

  constructor(
    private readonly source: Readable,
    private readonly hangUp: () => Promise<void>,
    private readonly onEnd: () => void,
  ) {
    source
      .on('readable', () => this.stir())
      .on('caughtUp', () => {
        this.caughtUp = true;
        this.stir();
      })
      .on('error', (error) => this.end(error))
      .on('end', () => this.end());
  }

  /** The client tells of a checkpoint while earlier events are still in its buffer, so `next` empties that first. */
  reached(checkpoint: Position): void {
    this.checkpoint = checkpoint;
    this.stir();
  }

  /** It may bring nothing but a sign of life. */
  async next(): Promise<Arrival> {
    if (!this.hasNews) await new Promise<void>((wake) => (this.wake = wake));
    if (this.error) throw this.error;
    const { checkpoint, caughtUp, ended } = this;
    this.hasNews = ended;
    const events: RecordedEvent[] = [];
    for (let next; (next = this.source.read() as ResolvedEvent | null);) if (next.event) events.push(next.event);
    return { events, checkpoint, caughtUp, ended };
  }

  cancel(error?: Error): void {
    if (!this.ended) this.hangUp().catch(() => {});
    this.end(error);
  }

  private end(error?: Error): void {
    if (this.ended) return;
    this.ended = true;
    this.error = error;
    this.onEnd();
    this.stir();
  }

  private stir(): void {
    this.hasNews = true;
    this.wake?.();
  }
}
