/** A string that is too long to make in one go. The transport asks for its lines as the client takes them. */
export class LongText {
  constructor(
    /** What it costs its reader, in the units of `workPerAddress`. */
    readonly work: number,
    readonly lines: () => Iterable<string>,
  ) {}
}
