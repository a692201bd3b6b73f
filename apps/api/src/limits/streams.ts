import { Injectable } from '@nestjs/common';
import { Limiter, tooMany } from './limiter.js';

/** A socket, or a stream of Server-Sent Events. */
export interface Stream {
  /** The account that last used it. */
  readonly accountId: string | undefined;
  /** Closes it so that its client tries again later. */
  displace(): void;
}

/** Counts each address's streams. One is opened before anybody knows whose it is, so it has no allowance to go by. */
@Injectable()
export class Streams {
  private readonly byAddress = new Map<string, Set<Stream>>();

  constructor(private readonly limiter: Limiter) {}

  /** At a full address, displaces the oldest stream of whoever has more than its own share; else throws RATE_LIMITED. */
  makeRoom(address: string): void {
    const streams = this.byAddress.get(address);
    const { socketsPerAddress, ownSockets } = this.limiter.limits.counts;
    if (!streams || streams.size < socketsPerAddress) return;
    const held = new Map<Stream['accountId'], Stream[]>();
    for (const stream of streams) held.set(stream.accountId, [...(held.get(stream.accountId) ?? []), stream]);
    const most = [...held.values()].reduce((a, b) => (b.length > a.length ? b : a));
    const [oldest] = most;
    if (!oldest || most.length <= ownSockets) throw tooMany('socketsPerAddress');
    streams.delete(oldest);
    oldest.displace();
  }

  /** Comes after `makeRoom`. Returns how to free the place. */
  add(address: string, stream: Stream): () => void {
    const streams = this.byAddress.get(address) ?? new Set();
    if (this.limiter.applies(address)) this.byAddress.set(address, streams.add(stream));
    return () => {
      if (streams.delete(stream) && streams.size === 0) this.byAddress.delete(address);
    };
  }
}
