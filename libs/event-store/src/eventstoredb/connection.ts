import { setTimeout as sleep } from 'node:timers/promises';
import { type ServiceError, status } from '@grpc/grpc-js';
import { Conflict, StoreUnavailable } from '../port.js';
import type { Address } from './address.js';
import { Link } from './link.js';

const RETRY_PAUSES_MS = [0, 50, 200];
const MAX_TIMEOUTS = 2;
const PROBE_PAUSE_MS = 200;
const GRACE_MS = 500;

/** Keeps a link to the leader. While there is none to be had, calls fail quickly and one probe looks for it. */
export class Connection {
  private link: Link | undefined;
  private leader: string | undefined;
  private outage: { readonly error: StoreUnavailable; readonly over: Promise<void> } | undefined;
  private closed = false;
  private readonly heartbeat: NodeJS.Timeout;

  constructor(private readonly address: Address) {
    // A node that only listens would not otherwise learn that its server has frozen, or leads no more.
    this.heartbeat = setInterval(
      () => void this.run((link) => link.head()).catch(() => undefined),
      address.timeoutMs,
    ).unref();
  }

  /** Tries `call` until it gets an answer, so it must be safe to repeat. */
  async run<T>(call: (link: Link) => Promise<T>): Promise<T> {
    if (this.outage) await Promise.race([this.outage.over, sleep(GRACE_MS)]);
    for (let failures = 0, timeouts = 0; ; failures++) {
      if (this.closed) throw this.unavailable('the connection is closed');
      if (this.outage) throw this.outage.error;
      try {
        return await this.attempt(call);
      } catch (error) {
        if (isFinal(error) || error instanceof StoreUnavailable) throw error;
        if ((error as ServiceError).code === status.DEADLINE_EXCEEDED) timeouts++;
        const pause = RETRY_PAUSES_MS[failures];
        if (pause !== undefined && timeouts < MAX_TIMEOUTS) await sleep(pause);
        else this.outage ??= { error: this.unavailable((error as Error).message), over: this.probe() };
      }
    }
  }

  close(): void {
    this.closed = true;
    clearInterval(this.heartbeat);
    this.link?.drop(new Error('Closed'));
  }

  private async attempt<T>(call: (link: Link) => Promise<T>): Promise<T> {
    const link = (this.link ??= new Link(this.address, this.leader, (cause) => {
      this.link = undefined;
      this.leader = leaderNamedBy(cause);
    }));
    try {
      return await call(link);
    } catch (error) {
      const { code } = error as ServiceError;
      if (code === status.UNAUTHENTICATED || code === status.PERMISSION_DENIED) {
        link.drop(error as Error);
        throw this.unavailable('it refuses the user name and password, or that user may not read $all and write');
      }
      if (!isFinal(error)) link.drop(error as Error);
      throw error;
    }
  }

  private async probe(): Promise<void> {
    for (let back = false; !back;) {
      await sleep(PROBE_PAUSE_MS);
      back =
        this.closed ||
        (await this.attempt((link) => link.head()).then(
          () => true,
          () => false,
        ));
    }
    this.outage = undefined;
  }

  private unavailable(cause: string): StoreUnavailable {
    return new StoreUnavailable(`EventStoreDB at ${this.address.hosts} is unavailable: ${cause}`);
  }
}

export function isStreamDeleted(error: unknown): boolean {
  return trailer(error, 'exception') === 'stream-deleted';
}

/** An answer, though not the one hoped for: asking again would not change it. */
function isFinal(error: unknown): boolean {
  return (
    error instanceof Conflict || isStreamDeleted(error) || (error as ServiceError).code === status.INVALID_ARGUMENT
  );
}

function leaderNamedBy(error: Error): string | undefined {
  const host = trailer(error, 'leader-endpoint-host');
  return host && `${host}:${trailer(error, 'leader-endpoint-port')}`;
}

function trailer(error: unknown, key: string): string | undefined {
  return (error as Partial<ServiceError>).metadata?.get(key)[0]?.toString();
}
