import type { Draft } from '../table/draft.js';

/** A command is stored in one append, and EventStoreDB takes 1 MiB at most. The steps' own events need the rest. */
const MOST_BYTES = 400_000;
/** What is stored with each event. */
const OVERHEAD = 100;
/** So few cannot be too many, and an ordinary phase is never weighed. */
const FEW_EVENTS = 200;

/** Keeps the end of a phase small enough to store, whatever a definition does. */
export class Room {
  private bytes = 0;
  private weighed = 0;

  constructor(private readonly draft: Draft) {}

  /** Once this is false, no further effect acts, and the record says so. */
  isLeft(): boolean {
    const { events } = this.draft;
    if (events.length < FEW_EVENTS) return true;
    if (this.bytes > MOST_BYTES) return false;
    for (; this.weighed < events.length; this.weighed++) {
      this.bytes += JSON.stringify(events[this.weighed]).length + OVERHEAD;
    }
    if (this.bytes > MOST_BYTES) this.draft.emit('EffectsCut', 'T6', {});
    return this.bytes <= MOST_BYTES;
  }
}
