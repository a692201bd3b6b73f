import type { EventStoreDBClient } from '@eventstore/db-client';
import stubs from '@eventstore/db-client/generated/streams_grpc_pb.js';
import type streams from '@eventstore/db-client/generated/streams_pb.js';
import { type CallOptions, type ClientDuplexStream, credentials, type Metadata, status } from '@grpc/grpc-js';
import type { Position } from '../port.js';
import type { Address } from './address.js';
import { eventsIn, headRequest } from './messages.js';
import { Reading } from './reading.js';

const timeout = (): Error => Object.assign(new Error('No answer in time'), { code: status.DEADLINE_EXCEEDED });

/** A server that answers other calls is only busy, and gets this many timeouts' time. */
const BUSY_PATIENCE = 5;

/** One channel to one server. After a failure it is dropped, with all its calls, and never used again. */
export class Link {
  private readonly client: EventStoreDBClient;
  private readonly connected: Promise<stubs.StreamsClient>;
  private readonly calls = new Set<{ cancel(): void }>();
  private readonly waits = new Set<(error: Error) => void>();
  private readonly replies = new Map<string | undefined, (reply: streams.BatchAppendResp) => void>();
  private open?: stubs.StreamsClient;
  private appends?: ClientDuplexStream<streams.BatchAppendReq, streams.BatchAppendResp>;
  private answers = 0;
  private dropped?: Error;

  constructor(
    private readonly address: Address,
    leader: string | undefined,
    private readonly onDrop: (cause: Error) => void,
  ) {
    this.client = address.client(leader);
    this.connected = this.client['getChannel']().then(
      // The channel has the address and the TLS settings; the first two arguments are ignored.
      (channelOverride) => new stubs.StreamsClient('', credentials.createInsecure(), { channelOverride }),
    );
  }

  /**
   * All appends share one call. That is cheaper than a call each, and an append is then a single message,
   * which no cancellation can cut in half.
   */
  async append(request: streams.BatchAppendReq): Promise<streams.BatchAppendResp> {
    const stub = await this.stub();
    this.appends ??= this.openAppends(stub);
    const reply = new Promise<streams.BatchAppendResp>((resolve) => {
      this.replies.set(request.getCorrelationId()?.getString(), resolve);
    });
    this.appends.write(request);
    return this.timed(reply);
  }

  async read(request: streams.ReadReq): Promise<Reading> {
    return new Reading(this.track((await this.stub()).read(request, ...this.callArguments())));
  }

  /** This is the health check, so its answer is no sign that the server is busy. */
  async head(): Promise<Position | undefined> {
    const reading = await this.read(headRequest());
    return eventsIn(await this.timed(reading.next(), { work: false }))[0]?.position;
  }

  async tombstone(request: streams.TombstoneReq): Promise<void> {
    const stub = await this.stub();
    await this.timed(
      new Promise((resolve, reject) => {
        this.track(
          stub.tombstone(request, ...this.callArguments(), (error) => (error ? reject(error) : resolve(null))),
        );
      }),
    );
  }

  /** Like `answer`, but fails if the server stays silent or the link is dropped. */
  timed<T>(answer: Promise<T>, { work } = { work: true }): Promise<T> {
    return new Promise((resolve, reject) => {
      let [answers, patience] = [this.answers, BUSY_PATIENCE];
      const timer = setInterval(() => {
        if (answers === this.answers || --patience === 0) this.drop(timeout());
        answers = this.answers;
      }, this.address.timeoutMs).unref();
      const finish = (): void => {
        clearInterval(timer);
        this.waits.delete(fail);
      };
      const fail = (error: Error): void => {
        finish();
        reject(error);
      };
      this.waits.add(fail);
      if (this.dropped) fail(this.dropped);
      answer.then((value) => {
        finish();
        if (work) this.answers++;
        resolve(value);
      }, fail);
    });
  }

  drop(cause: Error): void {
    if (this.dropped) return;
    this.dropped = cause;
    this.onDrop(cause);
    for (const fail of this.waits) fail(cause);
    for (const call of this.calls) call.cancel();
    this.connected.then((stub) => stub.close()).catch(() => undefined);
  }

  private async stub(): Promise<stubs.StreamsClient> {
    this.open ??= await this.timed(this.connected);
    if (this.dropped) throw this.dropped;
    return this.open;
  }

  private openAppends(stub: stubs.StreamsClient): NonNullable<Link['appends']> {
    return this.track(stub.batchAppend(...this.callArguments()))
      .on('data', (reply: streams.BatchAppendResp) => {
        const id = reply.getCorrelationId()?.getString();
        this.replies.get(id)?.(reply);
        this.replies.delete(id);
      })
      .on('error', (error) => this.drop(error))
      .on('end', () => this.drop(new Error('The server ended the call')));
  }

  private track<Call extends NodeJS.EventEmitter & { cancel(): void }>(call: Call): Call {
    this.calls.add(call);
    return call.once('status', () => this.calls.delete(call));
  }

  /** A follower may be behind, so reads need the leader too. */
  private callArguments(): [Metadata, CallOptions] {
    const options = { credentials: this.address.credentials, requiresLeader: true };
    return this.client['callArguments'](options, { deadline: Infinity });
  }
}
