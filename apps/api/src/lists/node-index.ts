import { Inject, Injectable, Module, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { type EventStore, StoreUnavailable, STREAM_DELETED } from '#event-store';
import { COUNTED_EVENTS, HISTORY_EVENTS } from '#projections/lists';
import { DEFINITION_KEPT } from '#record';
import { ApiError } from '../errors.js';
import { SERIES_EVENTS } from '../games/series-events.js';
import { LOG, SETTINGS, STORE } from '../providers.js';
import type { Settings } from '../settings.js';
import { ERASURE_EVENTS } from './erasure-events.js';
import type { ListingChange } from './index-file/games.js';
import type { ProjectionName } from './index-file/index-file.js';
import { Projector, rest } from './projector.js';
import { type RemoteIndex, startIndexWorker } from './remote.js';

type ChangeListener = (changes: readonly ListingChange[]) => Promise<void>;
type Question<Name extends ProjectionName, T> = (projection: RemoteIndex['live'][Name]) => Promise<T>;

const RETRY_MS = 1000;
/** How long a request waits for the index. Making it anew from a large store takes far longer. */
const PATIENCE_MS = 10_000;
const RECENT_MS = 86_400_000;

/** This node's lists, due times and statistics. They follow the store, a little behind it. */
@Injectable()
export class NodeIndex implements OnModuleInit, OnApplicationShutdown {
  readonly projectors: { readonly games: Projector<ListingChange>; readonly statistics: Projector };
  private readonly file: RemoteIndex;
  private readonly stopWorker: () => Promise<void>;
  private readonly stopping = new AbortController();
  private mending: Promise<void> | undefined;
  private listener: ChangeListener | undefined;

  constructor(
    @Inject(STORE) private readonly store: EventStore,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOG) private readonly log: Logger,
  ) {
    ({ file: this.file, stop: this.stopWorker } = startIndexWorker());
    const types = [...HISTORY_EVENTS, ...ERASURE_EVENTS, STREAM_DELETED];
    const onNews: ChangeListener = (changes) => this.announce(changes);
    this.projectors = {
      games: new Projector({ name: 'games', types, restMs: 100, onNews }, store, this.file, log),
      statistics: new Projector(
        { name: 'statistics', types: [...COUNTED_EVENTS, ...SERIES_EVENTS, DEFINITION_KEPT], restMs: 1000 },
        store,
        this.file,
        log,
      ),
    };
  }

  /** For the node's own chores, which try again by themselves. A request uses `read` or `readLatest`. */
  get games(): RemoteIndex['live']['games'] {
    return this.file.live.games;
  }

  /** May be a little behind the store. In an outage or a first build, it answers with what there is. */
  async read<Name extends ProjectionName, T>(name: Name, question: Question<Name, T>): Promise<T> {
    // Behind a balancer, a node that lagged would take back what another had just shown.
    if (this.store.shared && this.projectors[name].caughtUp) await this.catchUp(name).catch(() => {});
    return this.ask(name, question);
  }

  /** Shows every command that any node has answered, or fails. */
  async readLatest<Name extends ProjectionName, T>(name: Name, question: Question<Name, T>): Promise<T> {
    await this.catchUp(name);
    return this.ask(name, question);
  }

  /** The next batch waits for the listener, so changes reach it in order. */
  onChange(listener: ChangeListener): void {
    this.listener = listener;
  }

  async onModuleInit(): Promise<void> {
    try {
      await this.start().catch(async (error: unknown) => {
        if (!(await this.file.isDamaged())) throw error;
        await this.mend(error);
      });
    } catch (error) {
      await this.onApplicationShutdown();
      throw error;
    }
    void this.keepWhole();
  }

  async onApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await this.mending;
    await Promise.all(Object.values(this.projectors).map((projector) => projector.stop()));
    await this.stopWorker();
  }

  /** A question that fails, as on a damaged page, is put again once the index is whole. */
  private ask<Name extends ProjectionName, T>(name: Name, question: Question<Name, T>): Promise<T> {
    return question(this.file.live[name]).catch(async () => {
      await this.catchUp(name);
      return question(this.file.live[name]);
    });
  }

  /** The projector logs why it cannot, as on a full disk. */
  private catchUp(name: ProjectionName): Promise<void> {
    return new Promise((resolve, reject) => {
      const fail = (cause?: unknown): void =>
        reject(cause instanceof StoreUnavailable ? cause : new ApiError('UNAVAILABLE', 'lists.indexBehind'));
      const timer = setTimeout(fail, PATIENCE_MS);
      void this.projectors[name]
        .sync()
        .then(resolve, fail)
        .finally(() => clearTimeout(timer));
    });
  }

  private async start(): Promise<void> {
    await this.file.open(this.settings.dataDir, this.store.id);
    for (const projector of Object.values(this.projectors)) await projector.start();
  }

  private async keepWhole(): Promise<void> {
    while (!this.stopping.signal.aborted) await (this.mending = this.mend(await this.file.whenDamaged()));
  }

  /** It is only a cache, so it is made anew. A full disk can put that off. */
  private async mend(cause: unknown): Promise<void> {
    const { signal } = this.stopping;
    this.log.warn({ err: cause }, 'The index is damaged, and is made anew');
    while (!signal.aborted) {
      await Promise.all(Object.values(this.projectors).map((projector) => projector.pause()));
      try {
        return await this.start();
      } catch (err) {
        this.log.error({ err }, 'The index cannot be made');
        await rest(RETRY_MS, signal);
      }
    }
  }

  /** An index that is being made anew goes through every game there ever was, and the old ones are news to nobody. */
  private async announce(changes: readonly ListingChange[]): Promise<void> {
    const oldest = this.projectors.games.caughtUp ? 0 : Date.now() - RECENT_MS;
    await this.listener?.(changes.filter(({ listing }) => listing.createdAt >= oldest));
  }
}

@Module({ providers: [NodeIndex], exports: [NodeIndex] })
export class IndexModule {}
