import { hash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { BUILT_INS, phraseOf, type Ruleset, rulesetOf } from '#domain';
import type { EventStore } from '#event-store';
import { hashIn, isPublishedId, storedDefinition } from '#record';
import type { Phrase } from '#words';
import { code } from '../codes.js';
import { ApiError, type ErrorCode } from '../errors.js';
import { STORE } from '../providers.js';
import { Definitions } from './definitions.js';
import { appendOnce, type CatalogueEvents, eventOf, RULESET_STREAM } from './events.js';

type Published = CatalogueEvents['RulesetPublished'];

const REMEMBERED = 10_000;

const BUILT_INS_HASH = hash('sha256', [...BUILT_INS.keys()].map((id) => hashIn(BUILT_INS, id)).join());

const builtIn = (id: string): Ruleset | undefined => (BUILT_INS.has(id) ? rulesetOf(id) : undefined);

export const noSuchRuleset = (error: ErrorCode, id: string): ApiError =>
  new ApiError(error, 'setup.noSuchRuleset', { id, known: [...BUILT_INS.keys()] });

/** What a ruleset's id stands for today. A published one never changes, so no node's cache can go stale. */
@Injectable()
export class Rulesets {
  private readonly published = new LRUCache<string, Published>({ maxSize: REMEMBERED, sizeCalculation: () => 1 });

  constructor(
    @Inject(STORE) private readonly store: EventStore,
    private readonly definitions: Definitions,
  ) {}

  async find(typed: string): Promise<Ruleset | undefined> {
    const id = code(typed);
    const published = await this.publicationOf(id);
    return published ? this.definitions.of({ ruleset: id, definition: published.definition }) : builtIn(id);
  }

  /** It compiles nothing, so a list can afford it. */
  async nameOf(id: string): Promise<Phrase> {
    return builtIn(id)?.name ?? phraseOf((await this.publicationOf(id))?.name ?? id);
  }

  /** The author's own text, unless an upgrade has changed what it builds on, so that it would now play otherwise. */
  async sourceOf(id: string): Promise<string | undefined> {
    const [event] = isPublishedId(id) ? await this.store.read(RULESET_STREAM + id) : [];
    const written = event && (JSON.parse(event.data) as CatalogueEvents['RulesetWritten']);
    return written?.builtIns === BUILT_INS_HASH ? written.source : undefined;
  }

  async add(ruleset: Ruleset, source: string): Promise<void> {
    await this.definitions.keep(ruleset);
    await appendOnce(this.store, RULESET_STREAM + ruleset.id, [
      eventOf('RulesetWritten', { source, builtIns: BUILT_INS_HASH }),
      eventOf('RulesetPublished', { definition: storedDefinition(ruleset).hash, name: ruleset.definition.name }),
    ]);
  }

  private async publicationOf(id: string): Promise<Published | undefined> {
    if (isPublishedId(id) && !this.published.has(id)) {
      const [event] = await this.store.read(RULESET_STREAM + id, 1);
      if (event) this.published.set(id, JSON.parse(event.data) as Published);
    }
    return this.published.get(id);
  }
}
