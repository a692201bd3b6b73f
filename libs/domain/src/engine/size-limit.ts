import type { Draft } from '../table/draft.js';

/** A command is stored in one append, and EventStoreDB takes 1 MiB at most. The steps' own events need the rest. */
const MOST_BYTES = 400_000;
/** What is stored with each event. */
const OVERHEAD = 100;
/** Up to this many events always fit, so an ordinary phase is not measured. */
const FEW_EVENTS = 200;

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
    for (; this.measured < events.length; this.measured++) {
      this.bytes += JSON.stringify(events[this.measured]).length + OVERHEAD;
    }
    if (this.bytes > MOST_BYTES) this.draft.emit('EffectsCut', 'T6', {});
    return this.bytes <= MOST_BYTES;
  }
}
