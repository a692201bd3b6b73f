import { Injectable } from '@nestjs/common';
import type { Tally } from '#projections';
import { checkedRuleset } from '../lists/filters.js';
import type { Scope, Total } from '../lists/index-file/statistics.js';
import { NodeIndex } from '../lists/node-index.js';

/** What the API calls a total's `code`, `count` and `hits`. */
const FIELDS = {
  role: ['role', 'played', 'won'],
  faction: ['faction', 'played', 'won'],
  ability: ['ability', 'uses', 'games'],
  outcome: ['outcome', 'games', 'phases'],
} as const;

export type Stats = readonly Readonly<Record<string, Total[keyof Total]>>[];

@Injectable()
export class Statistics {
  constructor(private readonly index: NodeIndex) {}

  /** With an account, its own record. */
  async of(kind: Tally['kind'], scope: Scope, account?: string): Promise<Stats> {
    const ruleset = scope.ruleset == null ? null : checkedRuleset(scope.ruleset);
    const totals = await this.index.statistics.totals(kind, { ...scope, ruleset }, account);
    const [code, count, hits] = FIELDS[kind];
    return totals.map((total) => ({
      ruleset: total.ruleset,
      [code]: total.code,
      [count]: total.count,
      [hits]: total.hits,
    }));
  }
}
