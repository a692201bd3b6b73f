import { LRUCache } from 'lru-cache';
import type { Ruleset } from '#domain';
import { compileStored, hashOfDefinition, knownRules, type RulesName } from '#record';
import type { Sql } from './sql.js';

/** A copy of the store's definitions, since the index's thread cannot ask the store. */
export class Definitions {
  static readonly schema = 'CREATE TABLE @definitions (hash TEXT PRIMARY KEY, text TEXT);';

  private readonly compiled = new LRUCache<string, Ruleset>({ max: 32 });

  constructor(private readonly sql: Sql) {}

  add(text: string): void {
    this.sql.run('REPLACE INTO @definitions VALUES (?, ?)', hashOfDefinition(text), text);
  }

  of(name: RulesName): Ruleset {
    const { ruleset: id, definition: hash } = name;
    let ruleset = knownRules(name) ?? this.compiled.get(`${id} ${hash}`);
    if (!ruleset) {
      const [row] = this.sql.rows<{ text: string }>('SELECT text FROM @definitions WHERE hash = ?', hash);
      if (!row) throw new Error(`The store has no definition ${hash}`);
      this.compiled.set(`${id} ${hash}`, (ruleset = compileStored(row.text, id)));
    }
    return ruleset;
  }
}
