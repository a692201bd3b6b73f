import type Database from 'libsql';

export type Value = string | number | boolean | null | undefined;

// libsql takes no booleans, and ends the process when it is given one.
const bound = (value: Value): string | number | null =>
  typeof value === 'string' || typeof value === 'number' ? value : value == null ? null : Number(value);

/** Runs SQL in which `@` stands for the prefix of one set of tables. */
export class Sql {
  private readonly statements = new Map<string, Database.Statement>();

  constructor(
    private readonly db: Database.Database,
    readonly prefix = '',
  ) {}

  script(sql: string): void {
    this.db.exec(sql.replaceAll('@', this.prefix));
  }

  run(sql: string, ...values: Value[]): void {
    this.statement(sql).run(values.map(bound));
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(values.map(bound)) as Row[];
  }

  transaction<T>(work: () => T): T {
    this.db.exec('BEGIN');
    try {
      const result = work();
      this.db.exec('COMMIT');
      return result;
    } finally {
      if (this.db.inTransaction) this.db.exec('ROLLBACK');
    }
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql.replaceAll('@', this.prefix));
    this.statements.set(sql, statement);
    return statement;
  }
}
