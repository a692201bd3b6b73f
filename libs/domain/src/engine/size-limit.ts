import type { Draft } from '../table/draft.js';
import type { GameEvent } from '../table/events.js';

/** A command is stored in one append, and EventStoreDB takes 1 MiB at most, with what it adds to each event. */
const MOST_COMMAND_BYTES = 600_000;
/** Of those, for effects. More would hold up the server, and the orders' and the steps' own events need the rest. */
const MOST_BYTES = 200_000;
/** What is stored with each event. */
const OVERHEAD = 100;
/** Up to this many events always fit, so an ordinary phase is not measured. */
const FEW_EVENTS = 200;

const bytesOf = (event: GameEvent): number => JSON.stringify(event).length + OVERHEAD;

export const canBeStored = (events: readonly GameEvent[]): boolean =>
  events.length < FEW_EVENTS || events.reduce((sum, event) => sum + bytesOf(event), 0) <= MOST_COMMAND_BYTES;

/** Keeps the end of a phase small enough to store, whatever a definition does. */
export class SizeLimit {
  private bytes = 0;
  private measured = 0;

  constructor(private readonly draft: Draft) {}

  /** Once this is false, no further effect acts, and the record says so. */
  allowsMore(): boolean {
    const { events } = this.draft;
    if (events.length < FEW_EVENTS) return true;
    if (this.bytes > MOST_BYTES) return false;
    for (let event; (event = events[this.measured]); this.measured++) this.bytes += bytesOf(event);
    if (this.bytes > MOST_BYTES) this.draft.emit('EffectsCut', 'T6', {});
    return this.bytes <= MOST_BYTES;
  }
}
