import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import type { Ruleset } from '#domain';
import type { EventStore, StoredEvent } from '#event-store';
import { DEFINITION_STREAM, definitionEvent, type RulesName, storedDefinition, StoredRules } from '#record';
import { ApiError } from '../errors.js';
import { LOG, STORE } from '../providers.js';
import { turns } from '../turns.js';
import { appendOnce } from './events.js';

/** The definitions that games are played by. Each is stored once, under its hash. */
@Injectable()
export class Definitions {
  private readonly kept = new WeakMap<Ruleset, Promise<void>>();
  private readonly stored: StoredRules;

  constructor(
    @Inject(STORE) private readonly store: EventStore,
    @Inject(LOG) private readonly log: Logger,
  ) {
    const read = async (stream: string): Promise<StoredEvent[]> => {
      const events = await store.read(stream);
      // Compiling follows, and many reads can come back at once.
      if (!turns.free) await turns.wait({ address: 'store', id: stream });
      return events;
    };
    this.stored = new StoredRules({ read });
  }

  /** Resolves once the store holds the ruleset's definition. Only the first call asks the store. */
  keep(ruleset: Ruleset): Promise<void> {
    let keeping = this.kept.get(ruleset);
    if (!keeping) {
      const { text, hash } = storedDefinition(ruleset);
      keeping = appendOnce(this.store, DEFINITION_STREAM + hash, [definitionEvent(text)]);
      this.kept.set(ruleset, keeping);
      keeping.catch(() => this.kept.delete(ruleset));
    }
    return keeping;
  }

  async of({ ruleset, definition }: RulesName): Promise<Ruleset> {
    const found = await this.stored.of({ ruleset, definition });
    if (found) return found;
    this.log.error({ ruleset, definition }, 'A definition is missing from the store, or damaged');
    throw new ApiError('UNAVAILABLE', 'ruleset.damaged');
  }
}
