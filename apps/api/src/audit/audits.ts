import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { TextId } from '#domain';
import { type Chronicle, ERASED, StepList } from '#projections';
import { type Chapter, EMPTY_HEAD, type OpenText, upToTheEnd } from '#record';
import { Games } from '../games/games.js';
import type { LiveGame } from '../games/runtime/live-game.js';
import { LONG_GAME } from '../games/runtime/long-games.js';
import { Budgets } from '../limits/budgets.js';
import { Limiter } from '../limits/limiter.js';
import { Sweeper, WHILE_IN_USE } from '../sweeper.js';
import { type Client, turns } from '../turns.js';
import { Audit, EVENTS_PER_WORK } from './audit.js';

/** An audit takes about 2 kB of memory for each event, three times as much as its game. */
const KEPT_EVENTS = 40_000;

/** One game's record, read from the store once however many ask, and then only as far as it has grown. */
class Reader {
  /** How many events somebody has paid to have read. */
  paidFor = 0;
  private readonly chapters: Chapter[] = [];
  private readonly texts = new Map<TextId, OpenText>();
  private readonly story: StepList;
  private length = 0;
  private reading: Promise<Audit> | undefined;

  constructor(
    private readonly games: Games,
    private readonly live: LiveGame,
  ) {
    this.story = new StepList(live.chronicle.ruleset, (id) => this.texts.get(id)?.text ?? ERASED);
  }

  get hasEnded(): boolean {
    return Boolean(this.story.game?.ending);
  }

  /** The record with at least `length` events, or up to the game's end. */
  read(length: number): Promise<Audit> {
    return (this.reading = Promise.resolve(this.reading).then(async () => {
      if (this.length < length && !this.hasEnded) await this.readOn();
      return new Audit(this.story, this.chapters, this.texts);
    }));
  }

  private async readOn(): Promise<void> {
    const from = { head: this.chapters.at(-1)?.head ?? EMPTY_HEAD, length: this.length };
    for await (const { chapters, texts } of this.games.pages(this.live.id, from)) {
      for (const [id, text] of texts) this.texts.set(id, text);
      for (const chapter of upToTheEnd(chapters)) {
        if (!turns.free) await turns.wait({ address: 'store', id: this.live.id });
        this.story.add(chapter);
        this.chapters.push(chapter);
        this.length += chapter.events.length;
      }
      if (this.hasEnded) return;
    }
  }
}

@Injectable()
export class Audits {
  /** By the game's chronicle, which an erasure replaces. */
  private readonly readers = new LRUCache<Chronicle, Reader>({ maxSize: KEPT_EVENTS, ...WHILE_IN_USE });

  constructor(
    private readonly games: Games,
    private readonly budgets: Budgets,
    private readonly limiter: Limiter,
    sweeper: Sweeper,
  ) {
    sweeper.add(() => this.readers.purgeStale());
  }

  async of(live: LiveGame, client: Client): Promise<Audit> {
    const { chronicle, length } = live;
    const reader = this.readers.get(chronicle) ?? new Reader(this.games, live);
    if (length > reader.paidFor && !reader.hasEnded) {
      const unread = length - reader.paidFor;
      this.budgets.spend('work', client, unread / EVENTS_PER_WORK);
      // An answer keeps its audit for as long as it is left unread, and accounts multiply the allowance for work.
      if (unread > LONG_GAME) this.limiter.take('auditedPerAddress', client.address, unread - LONG_GAME);
      reader.paidFor = length;
      // The cache weighs an entry only when it is new.
      this.readers.delete(chronicle);
      this.readers.set(chronicle, reader, { size: Math.min(length, KEPT_EVENTS) });
    }
    try {
      return await reader.read(length);
    } catch (error) {
      this.readers.delete(chronicle);
      throw error;
    }
  }
}
