import type { ExecutionResult } from 'graphql';
import { type Client, turns } from '../turns.js';
import { encoded } from './outbox.js';

/** A value that is left out of a result, to be written in slices when the answer is sent. */
export interface LongValue {
  /** The string that stands for it in the result. No client can guess it. */
  readonly mark: string;
  readonly work: number;
  /** Its JSON. Each slice is a short piece of work. */
  slices(): Iterable<string | Promise<string>>;
}

/** A result that is fit to be shown. Subscribers with the same document share one. */
export class Answer {
  private cachedBytes: string | undefined;

  constructor(
    readonly result: ExecutionResult,
    readonly longValues: readonly LongValue[] = [],
  ) {}

  get isLong(): boolean {
    return this.longValues.length > 0;
  }

  /** What its long values will cost to write. */
  get work(): number {
    return this.longValues.reduce((sum, { work }) => sum + work, 0);
  }

  /** The result's JSON, `encoded`. */
  get bytes(): string {
    return (this.cachedBytes ??= encoded(JSON.stringify(this.result)));
  }

  /** Gives `message`, which holds the result's JSON, with the long values in their places: one slice a turn. */
  async *inSlices(message: string, client: Client): AsyncGenerator<string> {
    const places = this.longValues.map((value) => ({ value, at: message.indexOf(`"${value.mark}"`) }));
    let from = 0;
    // An error may have nulled a value's parent.
    for (const { value, at } of places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)) {
      yield message.slice(from, at);
      from = at + value.mark.length + 2;
      // Many subscribers' answers can begin together.
      if (!turns.free) await turns.wait(client);
      for (const slice of value.slices()) {
        yield slice;
        await turns.wait(client);
      }
    }
    yield message.slice(from);
  }
}
