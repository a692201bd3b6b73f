import type Database from 'libsql';

export type Value = string | number | boolean | null | undefined;

// libsql takes no booleans, and ends the process when it is given one.
const bound = (value: Value): string | number | null =>
  typeof value === 'string' || typeof value === 'number' ? value : value == null ? null : Number(value);

const isDamage = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test(String((error as { code?: string }).code));

/** Runs SQL in which `@` stands for the prefix of one set of tables. */
export class Sql {
  private readonly statements = new Map<string, Database.Statement>();

  constructor(
    private readonly db: Database.Database,
    private readonly onDamage: (error: Error) => void,
    readonly prefix = '',
  ) {}

  withPrefix(prefix: string): Sql {
    return new Sql(this.db, this.onDamage, prefix);
  }

  script(sql: string): void {
    this.watching(() => this.db.exec(sql.replaceAll('@', this.prefix)));
  }

  run(sql: string, ...values: Value[]): void {
    this.watching(() => this.statement(sql).run(values.map(bound)));
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.watching(() => this.statement(sql).all(values.map(bound)) as Row[]);
  }

  /** JSON that was kept in this file. SQLite does not notice when the last page of a long text is zeroed. */
  parse<T>(text: string): T {
    try {
      return JSON.parse(text) as T;
    } catch (cause) {
      const error = Object.assign(new Error('A text in the index is cut short', { cause }), { code: 'SQLITE_CORRUPT' });
      this.onDamage(error);
      throw error;
    }
  }

  transaction<T>(work: () => T): T {
    this.script('BEGIN');
    try {
      const result = work();
      this.script('COMMIT');
      return result;
    } finally {
      if (this.db.inTransaction) this.db.exec('ROLLBACK');
    }
  }

  private watching<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (isDamage(error)) this.onDamage(error as Error);
      throw error;
    }
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql.replaceAll('@', this.prefix));
    this.statements.set(sql, statement);
    return statement;
  }
}
