import { seatAt } from '#domain';
import type { Snapshot } from '../snapshot.js';
import type { File } from './files.js';
import { SON_SUCCEEDS } from './habits.js';

/** What a viewer can tell of whether the Son has become the Boss unseen (C18). */
export class Succession {
  /** The phase in which the Boss died or, if that is not known, the first in which it may have. */
  private readonly orphanedIn: number;
  private readonly chanceOfOrphan: number;

  constructor(
    private readonly snapshot: Snapshot,
    files: readonly File[],
  ) {
    const boss = files.find(({ held }) => held[0] === 'boss');
    const unnamed = snapshot.view.seats.filter(({ alive, role }) => !alive && role === null);
    this.orphanedIn = boss ? this.diedIn(boss.seat) : Math.min(...unnamed.map(({ number }) => this.diedIn(number)));
    this.chanceOfOrphan = boss ? 1 : unnamed.length / files.length;
  }

  /** The Son is told who it is when the Boss dies, so a viewer who was told nothing is not the Son. */
  rulesOut({ seat }: File): boolean {
    return seat === this.snapshot.seat && this.chanceOfOrphan === 1 && this.diedIn(seat) > this.orphanedIn;
  }

  /** The chance that a Son in this seat is the Boss during a phase. */
  chance({ seat, held, shown }: File, phase: number): number {
    const { seat: viewer } = this.snapshot;
    const decidedIn = this.orphanedIn + 1;
    // Whoever knows the Son is told of its succession, unless dead by then.
    const wouldKnow = held.length > 0 && (viewer === null || this.diedIn(viewer) > decidedIn);
    if (seat === viewer || shown !== null || wouldKnow) return 0;
    return Math.min(phase, this.diedIn(seat)) > decidedIn ? this.chanceOfOrphan * SON_SUCCEEDS : 0;
  }

  private diedIn(seat: number): number {
    return seatAt(this.snapshot.view.seats, seat).diedIn ?? Infinity;
  }
}
