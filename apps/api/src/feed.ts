/**
 * One result of a subscription. Subscribers that are pushed the same `Update` share its serialised form,
 * so it must hold nothing that any of them may not see.
 */
export class Update<T> {
  readonly rendered = new Map<string, string>();

  constructor(readonly value: T) {}
}

export interface Sink<T> {
  push(update: Update<T>): void;
  /** Completes the subscription, or fails it with `error`. */
  end(error?: unknown): void;
}

/** What a subscription's resolver returns. The transport opens it at most once; `open` returns how to close it. */
export class Feed<T> {
  constructor(readonly open: (sink: Sink<T>) => () => void) {}
}
