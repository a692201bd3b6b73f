import { correctedDeadline, dueAt, type Game } from '#domain';
import { type Appended, Conflict, StoreUnavailable } from '#event-store';
import type { Chronicle } from '#projections';
import type { Chapter } from '#record';
import { turns } from '../../turns.js';
import { GAME_STREAM } from '../streams.js';
import { Batch, BatchIsFull } from './batch.js';
import { Ledger } from './ledger.js';
import { oneAtATime } from './long-games.js';
import type { News, Watcher } from './news.js';
import { openRecord, type OpenRecord, readRecord, type Services, unlessDamaged } from './reading.js';

interface Job {
  readonly at: number;
  /** Run again if another node wrote first. None: the job only waits for the game to be current. */
  readonly work: ((batch: Batch) => void) | undefined;
  /** The length at which the game is current enough for it. */
  readonly needs: number;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
  refusal?: unknown;
}

/** No job is begun past this, so that a batch is a short piece of work. */
const BATCH_BYTES = 200_000;
const BATCH_JOBS = 64;
/** Many games' appends can come back at once, so taking in more rows than this is a piece of work by itself. */
const FEW_ROWS = 200;

export const RETRY_MS = 1000;

/** One game's queue. Commands are decided in order on cached state; those that wait together share one append. */
export class LiveGame {
  usedAt = Date.now();
  private readonly watchers = new Set<Watcher>();
  private following: AbortController | undefined;
  /** What the subscription has brought, until it is taken in. */
  private delivered: Appended | undefined;
  /** Erased while the queue was being worked, so their texts may still be on their way in. */
  private readonly erased = new Set<string>();
  private ledger = new Ledger();
  private queue: Job[] = [];
  private draining: Promise<void> | undefined;
  private recheck: NodeJS.Timeout | undefined;
  /** The store may hold more than the ledger. */
  private behind = true;
  /** The ledger must be built again from the store. */
  private spoiled = false;
  private readonly stream: string;

  constructor(
    readonly id: string,
    private readonly services: Services,
    /** Called after each append or catching up, with all of its news. */
    private readonly onSettled: (news: readonly News[]) => void,
  ) {
    this.stream = GAME_STREAM + id;
  }

  get chronicle(): Chronicle {
    return this.ledger.chronicle;
  }

  get game(): Game {
    return this.ledger.chronicle.game;
  }

  get length(): number {
    return this.ledger.length;
  }

  get erasedAuthors(): ReadonlySet<string> {
    return this.ledger.erasedAuthors;
  }

  get dueAt(): number {
    if (!this.chronicle.exists) return Infinity;
    const now = Date.now();
    return correctedDeadline(this.game, now) ? now : dueAt(this.game);
  }

  get watcherCount(): number {
    return this.watchers.size;
  }

  /** Pending while the queue is being worked. */
  get busy(): Promise<void> | undefined {
    return this.draining;
  }

  /** Whether a read may be answered without asking the store. */
  get isCurrent(): boolean {
    return !this.behind && !this.spoiled && !this.services.store.shared;
  }

  /** Resolves once what `work` decided is durable and told, or rejects with what it threw. */
  submit(work: (batch: Batch) => void): Promise<void> {
    this.usedAt = Date.now();
    return this.enqueue(work);
  }

  /** Resolves once the game holds `length` events; with none, every command that any node had answered. */
  refresh(length = Infinity): Promise<void> {
    return this.enqueue(undefined, length);
  }

  /** Returns how to stop. Only while a game has watchers does this node hear of what other nodes append to it. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    if (!this.following) void this.follow((this.following = new AbortController()).signal);
    return () => {
      if (!this.watchers.delete(watcher) || this.watchers.size > 0) return;
      this.following?.abort();
      this.following = undefined;
    };
  }

  /** Drops an erased author's texts before anything more is read or decided. False if there are none to drop. */
  forget(author: string): boolean {
    this.spoiled ||= this.ledger.authors.has(author);
    if (this.draining) this.erased.add(author);
    return this.spoiled;
  }

  private async follow(signal: AbortSignal): Promise<void> {
    for await (const appended of this.services.store.followStream?.(this.stream, this.length, signal) ?? []) {
      const length = appended.revision + appended.events.length;
      if (length <= this.length) continue;
      this.delivered = appended;
      // If it fails, the game tries again by itself.
      await this.refresh(length).catch(() => {});
      this.delivered = undefined;
    }
  }

  /** The delivered events that come next. */
  private get arrived(): Appended['events'] | undefined {
    if (!this.delivered) return undefined;
    const { revision, events } = this.delivered;
    const known = this.length - revision;
    return known >= 0 && known < events.length ? events.slice(known) : undefined;
  }

  private enqueue(work: Job['work'], needs = Infinity): Promise<void> {
    return new Promise((resolve, reject) => {
      this.queue.push({ at: Date.now(), work, needs, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  private async drain(): Promise<void> {
    while (this.queue.length > 0) {
      // Commands that arrive in one turn of the event loop then share an append, and their news one write to each socket.
      await new Promise(setImmediate);
      // Many games can have a long command at once. Each has a line of its own, so none waits behind all the others.
      if (!turns.free) await turns.wait({ address: this.stream });
      const jobs = this.queue.splice(0, BATCH_JOBS);
      try {
        const done = await this.commit(jobs);
        if (done < jobs.length) this.queue.unshift(...jobs.splice(done));
        for (const job of jobs) {
          if (job.refusal === undefined) job.resolve();
          else job.reject(job.refusal);
        }
      } catch (error) {
        // Those who wait behind a store that is away would each wait as long again.
        for (const job of [...jobs, ...this.queue.splice(0)]) job.reject(error);
        this.recheck ??= setTimeout(() => this.checkForWatchers(), RETRY_MS).unref();
      }
    }
    this.draining = undefined;
    if (this.erased.size > 0) this.erased.clear();
  }

  /** A failed append may have landed, and a failed read may have missed one. A failure here comes back here. */
  private checkForWatchers(): void {
    this.recheck = undefined;
    if (this.watchers.size > 0) this.refresh().catch(() => {});
  }

  /** Returns how many of the jobs it got through. */
  private async commit(jobs: readonly Job[]): Promise<number> {
    const { store } = this.services;
    for (let conflictAt; ;) {
      const caughtUp = this.behind || this.spoiled;
      const rows = caughtUp ? undefined : this.arrived;
      if (rows) this.settle(await this.takeIn(await openRecord(this.services, this.id, this.ledger.head, rows)));
      while (this.behind || this.spoiled) await this.catchUp();
      const batch = new Batch(this.id, this.ledger);
      const done = run(jobs, batch);

      if (batch.rows.length === 0) {
        if (caughtUp || !store.shared || jobs.every(({ needs }) => needs <= this.length)) return done;
        // With no append to vouch for it, a read or a refusal could rest on what another node has changed.
        this.behind = true;
        continue;
      }
      try {
        await store.append(this.stream, this.ledger.length, batch.rows);
      } catch (error) {
        this.behind = !(error instanceof Conflict && this.arrived);
        if (!(error instanceof Conflict)) throw error;
        // Catching up brought nothing, so the store has less than the ledger, as after a restore under a running node.
        if (conflictAt === this.length) throw new StoreUnavailable(`The store has lost events of ${this.stream}`);
        conflictAt = this.length;
        continue;
      }
      const isLarge = batch.rows.length > FEW_ROWS;
      if (isLarge) await this.nextTurn();
      this.settle(this.enter({ chapters: batch.chapters, texts: batch.opened, ruleset: batch.ruleset }));
      if (isLarge) await this.nextTurn();
      return done;
    }
  }

  private nextTurn(): Promise<void> {
    return turns.wait({ address: 'store', id: this.id });
  }

  private async catchUp(): Promise<void> {
    if (this.spoiled) await this.rebuild();
    const news: News[] = [];
    try {
      for await (const page of oneAtATime('play', readRecord(this.services, this.id, this.ledger)))
        news.push(...(await this.takeIn(page)));
      this.behind = false;
    } finally {
      this.settle(news);
    }
  }

  /** The watchers have heard all of this before, and their places in it stay the same. */
  private async rebuild(): Promise<void> {
    this.spoiled = false;
    // Reads must go on waiting, or they would get the old ledger.
    this.behind = true;
    try {
      const ledger = new Ledger();
      for await (const page of readRecord(this.services, this.id)) {
        for (const chapter of page.chapters) if (ledger.length < this.length) this.record(ledger, chapter, page);
      }
      this.ledger = ledger;
    } catch (error) {
      this.spoiled = true;
      throw error;
    }
  }

  private record(ledger: Ledger, chapter: Chapter, page: OpenRecord): News {
    try {
      return unlessDamaged(this.services.log, this.id, () => ledger.enter(chapter, page, this.erased));
    } catch (error) {
      this.spoiled = true;
      throw error;
    }
  }

  /** Clients read again when they are told of an erasure, which this node may not yet have heard of otherwise. */
  private async takeIn(page: OpenRecord): Promise<News[]> {
    for (const { command } of page.chapters) if (command.type === 'noteErasure') this.forget(command.account);
    if (this.spoiled) await this.rebuild();
    return this.enter(page);
  }

  private enter(page: OpenRecord): News[] {
    return page.chapters.map((chapter) => {
      const news = this.record(this.ledger, chapter, page);
      for (const watcher of this.watchers) watcher.hear(news);
      return news;
    });
  }

  private settle(news: readonly News[]): void {
    if (news.length > 0) this.onSettled(news);
  }
}

function run(jobs: readonly Job[], batch: Batch): number {
  let done = 0;
  for (const job of jobs) {
    if (batch.bytes > BATCH_BYTES) break;
    done += 1;
    job.refusal = undefined;
    if (!job.work) continue;
    try {
      batch.arrive(job.at);
      job.work(batch);
    } catch (error) {
      if (error instanceof BatchIsFull) return done - 1;
      job.refusal = error;
    }
  }
  return done;
}
