import { Inject, Injectable } from '@nestjs/common';
import type { Ruleset } from '#domain';
import { Conflict, type EventStore } from '#event-store';
import { storedCommandId } from '../codes.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../identity/caller.js';
import { Limiter } from '../limits/limiter.js';
import { STORE } from '../providers.js';
import { Checker } from './checker.js';
import { AUTHOR_STREAM, type CatalogueEvents, eventOf } from './events.js';
import { Rulesets } from './rulesets.js';

export type Listed = CatalogueEvents['RulesetListed'];

/** Each account's list of what it has published, which is also its quota on every node. */
@Injectable()
export class Publisher {
  constructor(
    @Inject(STORE) private readonly store: EventStore,
    private readonly rulesets: Rulesets,
    private readonly checker: Checker,
    private readonly limiter: Limiter,
  ) {}

  /** Oldest first. */
  async listOf({ id }: Caller): Promise<Listed[]> {
    return (await this.store.read(AUTHOR_STREAM + id)).map(({ data }) => JSON.parse(data) as Listed);
  }

  /** Resolves to the ruleset's id. The list is written last, so that asking again finishes what a failure cut short. */
  async publish(author: Caller, address: string, source: string, given?: string | null): Promise<string> {
    const commandId = given == null ? undefined : storedCommandId(author, given);
    let ruleset: Ruleset | undefined;
    for (;;) {
      const list = await this.listOf(author);
      const repeated = commandId && list.find((listed) => listed.commandId === commandId);
      if (repeated) return repeated.id;

      const isFirstTry = !ruleset;
      const { id } = (ruleset ??= await this.checker.accept(source, address));
      if (list.some((listed) => listed.id === id)) return id;
      this.requireRoom(author, list);
      if (isFirstTry) this.pay(author, address);
      await this.rulesets.add(ruleset, source);
      try {
        const listed = eventOf('RulesetListed', { id, at: Date.now(), commandId });
        await this.store.append(AUTHOR_STREAM + author.id, list.length, [listed]);
        return id;
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
      }
    }
  }

  private requireRoom({ admin }: Caller, list: readonly Listed[]): void {
    const most = this.limiter.limits.sizes.rulesetsPerAuthor;
    if (!admin && list.length >= most) throw new ApiError('FORBIDDEN', 'ruleset.quota', { most });
  }

  private pay({ admin, id }: Caller, address: string): void {
    if (admin) return;
    this.limiter.check(['rulesetsPerAccount', id], ['rulesetsPerAddress', address]);
    this.limiter.charge('rulesetsPerAccount', id);
    this.limiter.charge('rulesetsPerAddress', address);
  }
}
