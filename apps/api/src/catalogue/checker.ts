import { Injectable } from '@nestjs/common';
import type { Ruleset } from '#domain';
import { compileStored, isPublishedId, publishedId, storedDefinition } from '#record';
import type { Lang } from '#words';
import { ApiError } from '../errors.js';
import { CheckThread } from './check-thread.js';
import type { Checked } from './check-worker.js';
import { Rulesets } from './rulesets.js';

export interface Preview {
  readonly faults: Checked['faults'];
  /** Under the id that publishing would give it. None if there is a fault. */
  readonly ruleset: Ruleset | undefined;
}

/** A source with nothing like a published id in it need not be parsed twice. */
const MAY_NAME_PUBLISHED = /[0-9a-f]{24}/i;
const MOST_PUBLISHED = 8;

/** Between what hosts write and rulesets, without holding up the event loop. */
@Injectable()
export class Checker {
  private readonly sources = new WeakMap<Ruleset, string>();

  constructor(
    private readonly thread: CheckThread,
    private readonly rulesets: Rulesets,
  ) {}

  async check(source: string, address: string): Promise<Preview> {
    const published = await this.publishedIn(source, address);
    const { text, faults } = await this.thread.inTurn(address, (tasks) => tasks.check(source, published));
    return { faults, ruleset: text === null ? undefined : compileStored(text, publishedId(source, text)) };
  }

  /** Throws BAD_USER_INPUT, with the first fault. */
  async accept(source: string, address: string): Promise<Ruleset> {
    const { ruleset, faults } = await this.check(source, address);
    if (ruleset) return ruleset;
    const [{ line, messages }] = faults as [Preview['faults'][number]];
    const message = (lang: Lang): string => messages[lang];
    throw new ApiError('BAD_USER_INPUT', 'ruleset.faulty', { line: line ?? 0, message, more: faults.length - 1 });
  }

  /** A text that would publish as the same rules. */
  async sourceOf(ruleset: Ruleset, address: string): Promise<string> {
    const source =
      this.sources.get(ruleset) ??
      (await this.rulesets.sourceOf(ruleset.id)) ??
      (await this.thread.inTurn(address, (tasks) => tasks.write(storedDefinition(ruleset).text)));
    this.sources.set(ruleset, source);
    return source;
  }

  private async publishedIn(source: string, address: string): Promise<Record<string, string>> {
    if (!MAY_NAME_PUBLISHED.test(source)) return {};
    const ids = (await this.thread.inTurn(address, (tasks) => tasks.rulesetsNamedIn(source))).filter(isPublishedId);
    if (ids.length > MOST_PUBLISHED)
      throw new ApiError('BAD_USER_INPUT', 'ruleset.tooManyBases', { most: MOST_PUBLISHED });
    const texts: Record<string, string> = {};
    for (const id of ids) {
      const ruleset = await this.rulesets.find(id);
      if (ruleset) texts[id] = storedDefinition(ruleset).text;
    }
    return texts;
  }
}
