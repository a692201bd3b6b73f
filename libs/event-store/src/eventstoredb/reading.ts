import type streams from '@eventstore/db-client/generated/streams_pb.js';
import type { ClientReadableStream } from '@grpc/grpc-js';

const BATCH = 1000;

/** The responses to one read or subscription, in batches. A slow reader slows the server, and fills no memory. */
export class Reading {
  private buffered: streams.ReadResp[] = [];
  private ended = false;
  private error?: Error;
  private wake?: () => void;

  constructor(private readonly call: ClientReadableStream<streams.ReadResp>) {
    call.on('data', (response: streams.ReadResp) => {
      if (this.buffered.push(response) >= BATCH) call.pause();
      this.wake?.();
    });
    call.on('error', (error) => this.end(error));
    call.on('end', () => this.end());
  }

  /** None once the call has ended. */
  async next(): Promise<streams.ReadResp[]> {
    if (this.buffered.length === 0 && !this.ended) {
      await new Promise<void>((wake) => (this.wake = wake));
      // Whatever came in the same packets joins the batch.
      await new Promise(setImmediate);
    }
    const responses = this.buffered;
    if (responses.length === 0 && this.error) throw this.error;
    this.buffered = [];
    this.call.resume();
    return responses;
  }

  cancel(): void {
    if (this.ended) return;
    this.end();
    this.call.cancel();
  }

  private end(error?: Error): void {
    if (this.ended) return;
    this.error = error;
    this.ended = true;
    this.wake?.();
  }
}
