import { seatAt } from '#domain';
import type { Cast, State } from './cast.js';
import type { Files } from './files.js';
import { CHANGES, CONVERTS_A_NIGHT, DRIFTS } from './habits.js';
import type { RoleChange } from './profile.js';

/** However many ways a role has to change, it may not have. */
const MOST = 0.98;

/** What a viewer can tell of whether roles have changed unseen. */
export class Changes {
  private readonly byPhase = new Map<number, number[]>();

  constructor(
    private readonly cast: Cast,
    private readonly files: Files,
  ) {}

  /** For each state, the chance that a seat dealt its first role holds its second as a phase begins. */
  chancesIn(phase: number): readonly number[] {
    const known = this.byPhase.get(phase);
    if (known) return known;
    const { states } = this.cast;
    const chances = states.map((state) => this.chanceOf(state, phase));
    const changed = new Map<unknown, number>();
    for (const { index, dealt } of states) changed.set(dealt, (changed.get(dealt) ?? 0) + (chances[index] ?? 0));
    for (const { index, dealt, now } of states) {
      const total = changed.get(dealt) ?? 0;
      const scale = total > MOST ? MOST / total : 1;
      chances[index] = now === dealt ? 1 - total * scale : (chances[index] ?? 0) * scale;
    }
    this.byPhase.set(phase, chances);
    return chances;
  }

  /** The chance that the deaths which a change waits for came before a phase. */
  isDue({ after }: RoleChange, phase: number): number {
    if (!after) return 1;
    const dead = this.deadBefore(phase);
    const known = dead.filter((role) => role !== undefined && after.roles.includes(role)).length;
    const unnamed = dead.filter((role) => role === undefined).length;
    const dealt = this.files.snapshot.view.rolesInPlay?.filter((role) => after.roles.includes(role)).length ?? 1;
    const missing = (after.all ? dealt : 1) - known;
    if (missing <= 0) return 1;
    // A role can also be lost by a change.
    if (missing > unnamed) return after.all ? DRIFTS.indirect : 0;
    return Math.min(0.9, (Math.max(1, dealt) * unnamed) / this.files.seats.length) ** missing;
  }

  /** The role that each death took, where the viewer is sure of it. A seat may have been revived since. */
  private deadBefore(phase: number): (string | undefined)[] {
    return this.files.news.flatMap((notice) => {
      if (notice.type !== 'Died' || notice.phase >= phase) return [];
      const { held, seat } = seatAt(this.files.seats, notice.seat);
      const isStale = seat !== this.files.snapshot.seat && this.cast.changes.some(({ from }) => from === held.at(-1));
      return [notice.revealed ?? (isStale ? undefined : held.at(-1))];
    });
  }

  private chanceOf({ dealt, now, changes, indirect }: State, phase: number): number {
    if (now === dealt || phase <= 1) return 0;
    const drift = indirect ? DRIFTS.indirect * (phase - 1) : 0;
    return changes.reduce((sum, change) => sum + this.chanceOfChange(change, phase), drift);
  }

  private chanceOfChange(change: RoleChange, phase: number): number {
    switch (change.cause) {
      case 'automatic':
        return CHANGES.automatic * this.isDue(change, phase);
      // An offer is answered, and a dead seat named, in a later phase than the death.
      case 'offer':
        return CHANGES.offer * this.isDue(change, phase - 1);
      case 'choice':
        return (CHANGES.choice * this.isDue(change, phase - 1)) / Math.max(1, this.deadBefore(phase - 1).length);
      case 'conversion':
        return (CONVERTS_A_NIGHT * Math.floor(phase / 2)) / this.files.seats.length;
      case 'unknown':
        return DRIFTS.unknown * phase * this.isDue(change, phase);
    }
  }
}
