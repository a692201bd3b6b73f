import type { Notice } from '#projections';
import { Update } from '../../feed.js';

const NOT_ROUTINE = new Set(['SeatsChanged', 'PhaseBegan', 'GameEnded']);

/** What one durable command brings, in the forms that its subscribers share. */
export class News {
  readonly notices: Update<readonly Notice[]>;
  /** Every viewer gets just the public notices, and keeps its seat and its phase. Most commands are so. */
  readonly isRoutine: boolean;
  private shared: Map<string, Update<unknown>> | undefined;

  constructor(
    readonly published: readonly Notice[],
    hasPrivate: boolean,
  ) {
    this.notices = new Update(published, true);
    this.isRoutine = !hasPrivate && !published.some(({ type }) => NOT_ROUTINE.has(type));
  }

  /** One update for all who ask with the same key. */
  share<T>(key: string, make: () => T): Update<T> {
    const update = (this.shared ??= new Map()).get(key) ?? new Update(make());
    this.shared.set(key, update);
    return update as Update<T>;
  }
}

export interface Watcher {
  hear(news: News): void;
}
