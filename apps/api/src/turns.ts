/** More than a client has connections: only one that pipelines gets there, and its line must not grow without end. */
const LONGEST_LINE = 1000;

/**
 * Lets each address start one piece of work in a turn of the event loop. A burst that its rate allows would otherwise
 * run in one go, while everybody else waited.
 */
export class Turns {
  private readonly lines = new Map<string, (() => void)[]>();

  take(address: string, work: () => void): void {
    const line = this.lines.get(address);
    if (!line) {
      this.lines.set(address, [work]);
      this.advance(address);
    } else if (line.push(work) > LONGEST_LINE) line.shift()?.();
  }

  private advance(address: string): void {
    const work = this.lines.get(address)?.shift();
    if (!work) return void this.lines.delete(address);
    setImmediate(() => this.advance(address));
    work();
  }
}
