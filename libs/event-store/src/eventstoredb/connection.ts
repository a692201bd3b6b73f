import { setTimeout as sleep } from 'node:timers/promises';
import {
  AccessDeniedError,
  type EndPoint,
  MaxAppendSizeExceededError,
  NotLeaderError,
  StreamDeletedError,
  WrongExpectedVersionError,
} from '@eventstore/db-client';
import { t } from '#words/process';
import { StoreUnavailable } from '../port.js';
import type { Address } from './address.js';
import { Link, NoAnswer } from './link.js';

/** Answers, though not those hoped for: asking again would not change them. */
const FINAL = [WrongExpectedVersionError, StreamDeletedError, MaxAppendSizeExceededError, StoreUnavailable];
/** Once every server has been tried. */
const RETRY_PAUSES_MS = [50, 200];
const MAX_TIMEOUTS = 2;
const PROBE_PAUSE_MS = 200;
const GRACE_MS = 500;

/** Keeps a link to the leader. While there is none to be had, calls fail quickly and one probe looks for it. */
export class Connection {
  private link: Link | undefined;
  /** As a server has named it. Without one, the address's servers are tried in turn. */
  private leader: EndPoint | undefined;
  private turn = 0;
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
        if (isFinal(error)) throw error;
        if (error instanceof NoAnswer) timeouts++;
        const { length } = this.address.servers;
        const pause = failures < length ? 0 : RETRY_PAUSES_MS[failures - length];
        if (pause !== undefined && timeouts < MAX_TIMEOUTS) await sleep(pause);
        else this.outage ??= { error: this.unavailable((error as Error).message), over: this.probe() };
      }
    }
  }

  get isClosed(): boolean {
    return this.closed;
  }

  close(): void {
    this.closed = true;
    clearInterval(this.heartbeat);
    this.link?.drop(new Error('Closed'));
  }

  private async attempt<T>(call: (link: Link) => Promise<T>): Promise<T> {
    const link = (this.link ??= this.connect());
    try {
      return await call(link);
    } catch (error) {
      if (error instanceof AccessDeniedError) {
        throw this.unavailable(t('store.denied'));
      }
      if (!isFinal(error)) link.drop(error as Error);
      throw error;
    }
  }

  private connect(): Link {
    const { servers } = this.address;
    return new Link(this.address, this.leader ?? (servers[this.turn++ % servers.length] as EndPoint), (cause) => {
      this.link = undefined;
      this.leader = cause instanceof NotLeaderError ? cause.leader : undefined;
    });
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
    return new StoreUnavailable(t('store.unavailable', { hosts: this.address.hosts, cause }));
  }
}

const isFinal = (error: unknown): boolean => FINAL.some((kind) => error instanceof kind);
