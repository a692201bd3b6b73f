import type { Text } from '#domain';
import { Conflict, type EventStore, type StoredEvent } from '#event-store';
import { canonicalJson } from '#record';

/** `ruleset-<id>` holds `RulesetWritten` and then `RulesetPublished`, so that the short one can be read alone. */
export const RULESET_STREAM = 'ruleset-';

/** `rulesets-<account>` holds a `RulesetListed` for each ruleset that the account has published. */
export const AUTHOR_STREAM = 'rulesets-';

export interface CatalogueEvents {
  /** `source` is as its author sent it, and `builtIns` a hash of the rulesets that it could extend or borrow from. */
  RulesetWritten: { source: string; builtIns: string };
  RulesetPublished: { definition: string; name?: Text };
  RulesetListed: { id: string; at: number; commandId?: string };
}

export const eventOf = <T extends keyof CatalogueEvents>(type: T, data: CatalogueEvents[T]): StoredEvent => ({
  type,
  data: canonicalJson(data),
  metadata: '{}',
});

/** For a stream whose name follows from its content: whoever came first wrote the same. */
export const appendOnce = (store: EventStore, stream: string, events: readonly StoredEvent[]): Promise<void> =>
  store.append(stream, 0, events).catch((error: unknown) => {
    if (!(error instanceof Conflict)) throw error;
  });
