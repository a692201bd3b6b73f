/** How long work may go on before the event loop gets to look at the network and the timers. */
const SLICE_MS = 20;

/** Whose work it is. Addresses take turns, and so do the accounts or connections at each. */
export interface Client {
  /** As limits count it. */
  readonly address: string;
  /** An account's id, or a connection's. None: anybody else at the address. */
  readonly id?: string;
}

/**
 * Shares out the event loop. Whatever a client can ask for is done in short pieces, and each begins with
 * `if (!turns.free) await turns.wait(client)`. So a burst delays only its sender.
 */
export class Turns {
  private readonly lines = new Map<string, Map<Client['id'], (() => void)[]>>();
  private sliceEndsAt: number | undefined;

  constructor(private readonly now = (): number => performance.now()) {}

  /** Whether a piece of work may start at once: nobody waits, and this turn of the event loop has time left. */
  get free(): boolean {
    return this.lines.size === 0 && this.hasTime();
  }

  isWaiting({ address, id }: Client): boolean {
    return this.lines.size > 0 && this.lines.get(address)?.has(id) === true;
  }

  /** Resolves when it is the client's turn. One client's turns come in the order that it asked for them. */
  wait({ address, id }: Client): Promise<void> {
    if (this.sliceEndsAt === undefined) this.beginSlice();
    const atAddress = this.lines.get(address) ?? new Map<Client['id'], (() => void)[]>();
    const line = atAddress.get(id) ?? [];
    this.lines.set(address, atAddress.set(id, line));
    return new Promise((resolve) => line.push(resolve));
  }

  private hasTime(): boolean {
    return this.now() < (this.sliceEndsAt ?? this.beginSlice());
  }

  private beginSlice(): number {
    setImmediate(this.endSlice);
    return (this.sliceEndsAt = this.now() + SLICE_MS);
  }

  private readonly endSlice = (): void => {
    this.sliceEndsAt = undefined;
    this.serve();
  };

  private readonly serve = (): void => {
    if (this.lines.size === 0 || !this.hasTime()) return;
    const [address, atAddress] = sendToBack(this.lines);
    const [id, line] = sendToBack(atAddress);
    line.shift()?.();
    if (line.length === 0) atAddress.delete(id);
    if (atAddress.size === 0) this.lines.delete(address);
    // A tick that a microtask asks for comes after all microtasks, so the piece has run before the clock is read again.
    queueMicrotask(() => process.nextTick(this.serve));
  };
}

function sendToBack<K, V>(map: Map<K, V>): [K, V] {
  const [key, value] = map.entries().next().value as [K, V];
  map.delete(key);
  map.set(key, value);
  return [key, value];
}

/** One for the process, as the event loop is. */
export const turns = new Turns();
