import { type Phrase, phrase } from '#words';

/** The first thing in a log that does not hold. Lines count from 1, blank ones too. */
export class LogFault extends Error {
  readonly text: Phrase;

  constructor(
    readonly line: number,
    readonly reason: Phrase,
  ) {
    const text = phrase('log.at', { line, reason });
    super(text('EN'));
    this.text = text;
  }
}

/** A fault of the line that is being read, whichever that is. */
export class LineFault extends Error {
  constructor(readonly reason: Phrase) {
    super();
  }
}

export function ensure(holds: unknown, reason: Phrase): asserts holds {
  if (!holds) throw new LineFault(reason);
}
