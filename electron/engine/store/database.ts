import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import { type ErrorKind, messageOf, UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import type { Text } from '../../../shared/text';

export type SqlValue = string | number | null;
export type TransactionMode = 'IMMEDIATE' | 'DEFERRED';

export interface ConnectionOptions {
  readOnly?: boolean;
  waitMs?: number;
}

/** By SQLite's own wording, since the driver leaves the code off an error that is met while reading rows. */
const causes: [RegExp, (path: string) => Text, ErrorKind][] = [
  [/disk is full|disk I\/O error/, fileMessages.diskFull, 'stopped'],
  [/database is locked/, fileMessages.inUse, 'stopped'],
  [/readonly database|unable to open/, fileMessages.unwritable, 'stopped'],
  [/malformed/, fileMessages.damaged, 'input'],
  [/not a database/, fileMessages.notReview, 'input'],
];

function explain(error: unknown, path: string): unknown {
  const [, message, kind] = causes.find(([wording]) => wording.test(messageOf(error))) ?? [];
  return message ? new UserError(message(path), kind) : error;
}

/** The driver would silently cut a string at its first NUL. */
const storable = (value: SqlValue): SqlValue => (typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value);

/** One SQLite connection, with cached statements and errors in the user's terms. */
export class Database {
  readonly path: string;
  private readonly connection: DatabaseSyncInstance;
  private readonly statements = new Map<string, StatementSyncInstance>();

  constructor(path: string, { readOnly = false, waitMs = 30_000 }: ConnectionOptions = {}) {
    this.path = path;
    this.connection = this.guarded(
      () => new DatabaseSync(path, { readOnly, timeout: waitMs, enableForeignKeyConstraints: true }),
    );
    this.exec('PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON');
  }

  /** The file that the user knows, for messages about what it holds. */
  get shownPath(): string {
    return this.path;
  }

  /** How many rows this connection has inserted, updated or deleted. */
  get changedRows(): number {
    return this.value<number>('SELECT total_changes()') ?? 0;
  }

  exec(sql: string): void {
    this.guarded(() => this.connection.exec(sql));
  }

  /** Returns the id of the last inserted row, and how many rows changed. */
  run(sql: string, ...values: SqlValue[]): { id: number; changes: number } {
    const result = this.guarded(() => this.prepare(sql).run(...values.map(storable)));
    return { id: Number(result.lastInsertRowid), changes: Number(result.changes) };
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.guarded(() => this.prepare(sql).all(...values.map(storable))) as Row[];
  }

  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** The first column of the first row. */
  value<Value extends SqlValue>(sql: string, ...values: SqlValue[]): Value | undefined {
    return Object.values(this.get<Record<string, Value>>(sql, ...values) ?? {})[0];
  }

  /** For a query that builds its result as JSON, which is several times faster than reading many rows. */
  json<Value>(sql: string, ...values: SqlValue[]): Value {
    return JSON.parse(this.value<string>(sql, ...values) ?? 'null');
  }

  /** All or nothing. Inside another transaction it simply joins it. */
  transaction<Result>(work: () => Result, mode: TransactionMode = 'IMMEDIATE'): Result {
    if (this.connection.isTransaction) return work();
    this.guarded(() => this.connection.exec(`BEGIN ${mode}`));
    try {
      const result = work();
      this.guarded(() => this.connection.exec('COMMIT'));
      return result;
    } catch (error) {
      if (this.connection.isTransaction) this.guarded(() => this.connection.exec('ROLLBACK'));
      throw error;
    }
  }

  /** Fails with `file.inUse` where `work` would wait for another connection. */
  withoutWaiting<Result>(work: () => Result): Result {
    const waitMs = this.value<number>('PRAGMA busy_timeout');
    this.exec('PRAGMA busy_timeout = 0');
    try {
      return work();
    } finally {
      this.exec(`PRAGMA busy_timeout = ${waitMs}`);
    }
  }

  close(): void {
    if (this.connection.isOpen) this.connection.close();
  }

  private prepare(sql: string): StatementSyncInstance {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      // A statement that failed can report its old error again when it is next reset.
      this.statements.clear();
      throw explain(error, this.path);
    }
  }
}
