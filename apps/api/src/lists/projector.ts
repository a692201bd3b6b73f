import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { type EventStore, type LoggedEvent, type LogQuery, StoreUnavailable, StreamTruncated } from '#event-store';
import type { ProjectionName } from './index-file/index-file.js';
import { digestOf, type Projection } from './index-file/projection.js';
import type { RemoteIndex, Remotely } from './remote.js';

export interface ProjectorOptions<News> {
  readonly name: ProjectionName;
  readonly types: readonly string[];
  /** The rest after each live batch, so that a busy server applies many events at a time. */
  readonly restMs: number;
  readonly onNews?: (news: readonly News[]) => Promise<void>;
}

export interface ProjectionStatus {
  readonly name: string;
  readonly applied: number;
  readonly lag: number;
  readonly rebuilding: boolean;
  readonly rebuilt: number | null;
}

const RETRY_MS = 1000;
const MOST_LAG = 10_000;

/** Feeds one projection from the log, and builds it again on demand. */
export class Projector<News = never> {
  /** It has reached the end of the log at least once, so what it shows as open was open lately. */
  caughtUp = false;
  private stopping = new AbortController();
  private interruption = new AbortController();
  private waiting: PromiseSettlers[] = [];
  private running: Promise<void> | undefined;
  private rebuilding: Promise<void> | undefined;
  private nextIsReady = false;
  private isStopped = false;

  constructor(
    private readonly options: ProjectorOptions<News>,
    private readonly store: EventStore,
    private readonly file: RemoteIndex,
    private readonly log: Logger,
  ) {}

  get name(): ProjectionName {
    return this.options.name;
  }

  async start(): Promise<void> {
    if (await this.isAheadOfStore()) {
      this.log.warn({ projection: this.name }, 'A projection has events that the store has not, and is made anew');
      await this.file.reset(this.name);
    }
    [this.stopping, this.caughtUp] = [new AbortController(), false];
    this.running = this.run();
  }

  /** Until the next `start`. Those who wait in `sync` go on waiting. */
  async pause(): Promise<void> {
    this.stopping.abort();
    this.interruption.abort();
    await Promise.all([this.running, this.rebuilding]);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.pause();
    for (const { reject } of this.waiting) reject(stopped());
  }

  /** Resolves once all that is in the store now has been applied. */
  sync(): Promise<void> {
    if (this.isStopped) return Promise.reject(stopped());
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.interruption.abort();
    });
  }

  /** The present copy serves, and keeps up, until the new one has drawn level with it. */
  async rebuild(): Promise<void> {
    if (this.rebuilding) return;
    const begun = this.file.beginNext(this.name);
    this.rebuilding = begun
      .then(async () => {
        await this.catchUp('next');
        this.nextIsReady = true;
        await this.sync();
        this.log.info({ projection: this.name }, 'A projection is rebuilt');
      })
      .catch((err: unknown) => this.report(err, 'A rebuild failed'))
      .finally(() => {
        this.rebuilding = undefined;
        this.nextIsReady = false;
      });
    await begun;
  }

  async status(): Promise<ProjectionStatus> {
    const rebuilt = this.rebuilding ? (await this.copy('next').progress()).applied : null;
    const { applied } = await this.copy('live').progress();
    let lag = 0;
    for await (const batch of this.store.readLog(await this.query('live'))) {
      if ((lag += batch.length) >= MOST_LAG) break;
    }
    return { name: this.name, applied, lag: Math.min(lag, MOST_LAG), rebuilding: rebuilt !== null, rebuilt };
  }

  private async run(): Promise<void> {
    while (!this.stopping.signal.aborted) {
      const { signal } = (this.interruption = new AbortController());
      const waiting = this.waiting.splice(0);
      const promote = this.nextIsReady;
      this.nextIsReady = false;
      try {
        await this.catchUp('live');
        // It may have been paused for a damaged file, and those who wait are to read the new one.
        if (this.stopping.signal.aborted) throw stopped();
        this.caughtUp = true;
        if (promote) await this.promoteNext();
        for (const { resolve } of waiting) resolve();
        await this.follow(signal);
      } catch (error) {
        if (await this.file.isDamaged()) this.waiting.push(...waiting);
        else for (const { reject } of waiting) reject(error);
        this.report(error, 'A projection cannot advance');
        await rest(RETRY_MS, this.stopping.signal);
      }
    }
  }

  private async catchUp(copy: 'live' | 'next'): Promise<void> {
    for await (const batch of this.store.readLog(await this.query(copy))) await this.apply(copy, batch);
  }

  private async follow(signal: AbortSignal): Promise<void> {
    for await (const batch of this.store.followLog(await this.query('live'), signal)) {
      await this.apply('live', batch);
      await rest(this.options.restMs, signal);
    }
    if (!signal.aborted) throw new StoreUnavailable('The store has closed.');
  }

  /** Takes the new copy exactly as far as the live one, so that no change is announced twice or missed. */
  private async promoteNext(): Promise<void> {
    const [{ after: goal }, query] = await Promise.all([this.query('live'), this.query('next')]);
    if (query.after !== goal) {
      for await (const batch of this.store.readLog(query)) {
        const end = batch.findIndex(({ position }) => position === goal) + 1;
        await this.apply('next', end > 0 ? batch.slice(0, end) : batch);
        if (end > 0) break;
      }
    }
    await this.file.promoteNext(this.name);
  }

  private async apply(copy: 'live' | 'next', batch: readonly LoggedEvent[]): Promise<void> {
    if (this.stopping.signal.aborted) throw stopped();
    const { news, faults } = await this.copy(copy).apply(batch, Date.now());
    for (const fault of faults) this.log.error({ ...fault, projection: this.name }, 'A stream is damaged');
    if (copy === 'live') await this.options.onNews?.(news);
  }

  /** As when the store's file was put back from an older copy. */
  private async isAheadOfStore(): Promise<boolean> {
    const { checkpoint } = await this.copy('live').progress();
    if (!checkpoint) return false;
    const [event] = await this.store.read(checkpoint.stream, checkpoint.revision, 1).catch((error: unknown) => {
      if (error instanceof StreamTruncated) return [];
      throw error;
    });
    return !event || digestOf(event) !== checkpoint.digest;
  }

  private async query(copy: 'live' | 'next'): Promise<LogQuery> {
    const { checkpoint } = await this.copy(copy).progress();
    return { after: checkpoint?.position, types: this.options.types };
  }

  private copy(copy: 'live' | 'next'): Remotely<Projection<News>> {
    return this.file[copy][this.name] as unknown as Remotely<Projection<News>>;
  }

  private report(err: unknown, message: string): void {
    if (this.stopping.signal.aborted) return;
    this.log[err instanceof StoreUnavailable ? 'warn' : 'error']({ err, projection: this.name }, message);
  }
}

interface PromiseSettlers {
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

const stopped = (): StoreUnavailable => new StoreUnavailable('The server is stopping.');

/** Ends early, and quietly, when `signal` aborts. */
export const rest = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => {});
