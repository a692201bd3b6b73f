import { type LiveGame, RETRY_MS } from './live-game.js';

/** The longest delay that `setTimeout` takes. */
const LONGEST_MS = 2 ** 31 - 1;

/** Fires a game's deadlines while it is in memory. */
export class Alarm {
  private timer: NodeJS.Timeout | undefined;
  private setFor = Infinity;
  private stopped = false;

  constructor(private readonly live: LiveGame) {}

  /** Each command puts abandonment off. The timer is left to ring early then, which is cheaper than moving it. */
  review(due = this.live.dueAt): void {
    if (due >= this.setFor || this.stopped) return;
    clearTimeout(this.timer);
    this.setFor = due;
    this.timer = setTimeout(() => this.ring(), Math.min(due - Date.now(), LONGEST_MS)).unref();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private ring(): void {
    this.setFor = Infinity;
    // Any job with work lets an overdue deadline come first.
    this.live
      .submit(() => {})
      .then(
        () => this.review(),
        () => this.review(Date.now() + RETRY_MS),
      );
  }
}
