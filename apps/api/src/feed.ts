/**
 * One result of a subscription. Subscribers that are pushed the same `Update` share its serialised form,
 * so it must hold nothing that any of them may not see.
 */
export class Update<T> {
  /** The transport's own. */
  readonly rendered = new Map<string, unknown>();

  /** `isBrief`: it takes no longer to render than the command that caused it did to decide. */
  constructor(
    readonly value: T,
    readonly isBrief = false,
  ) {}
}

export interface Sink<T> {
  /** With `more`, the update is a page of a backlog: it waits until the client has room, and then `more` is called. */
  push(update: Update<T>, more?: () => void): void;
  /** Completes the subscription after what was pushed, or fails it at once with `error`. */
  end(error?: unknown): void;
}

/** What a subscription's resolver returns. The transport opens it at most once; `open` returns how to close it. */
export class Feed<T> {
  constructor(readonly open: (sink: Sink<T>) => () => void) {}
}
