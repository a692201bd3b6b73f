import type { LoggedEvent, LogQuery, Position } from '../port.js';
import type { Link } from './link.js';
import { eventsIn, subscribeRequest } from './messages.js';
import type { Reading } from './reading.js';

/** A subscription to `$all` that moves from link to link, each time resuming after the last event that it gave. */
export class Subscription {
  caughtUp = false;
  private after: Position | undefined;
  private current?: { readonly link: Link; readonly reading: Reading };
  private cancelled = false;

  constructor(
    private readonly query: LogQuery,
    private readonly prefix: string,
  ) {
    this.after = query.after;
  }

  /** May be none, when the server only gave a sign of life. */
  async next(link: Link): Promise<LoggedEvent[]> {
    if (this.current?.link !== link) {
      this.current = { link, reading: await link.read(subscribeRequest(this.after, this.query.types, this.prefix)) };
      this.caughtUp = false;
    }
    if (this.cancelled) return [];
    // Once caught up, silence is normal. The connection's heartbeat finds a dead server.
    const arriving = this.current.reading.next();
    const responses = await (this.caughtUp ? arriving : link.timed(arriving));
    if (responses.length === 0 && !this.cancelled) throw new Error('The server ended the subscription');
    this.caughtUp ||= responses.some((response) => response.hasCaughtUp());
    const events = eventsIn(responses);
    this.after = events.at(-1)?.position ?? this.after;
    return events;
  }

  cancel(): void {
    this.cancelled = true;
    this.current?.reading.cancel();
  }
}
