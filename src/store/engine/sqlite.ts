import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { SqliteAdapter, SqliteDriver, SqliteIntrospector, SqliteQueryCompiler, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import { deadlineIn } from '../../support/clock.ts';
import { codeOf } from '../../support/errors.ts';
import { retry } from '../../support/waiting.ts';
import type { Driver, Listeners } from './driver.ts';
import { SqliteFile } from './sqlite-file.ts';
import { lockDatabase } from './sqlite-lock.ts';
import { decoded, prepareForBytes } from './sqlite-text.ts';

const OPENING_MS = 5000;

/**
 * A flush is costly, so the writes of one turn of the event loop share a commit, within which a transaction is a
 * savepoint. Each writer lets go of the connection, and then waits for that commit before it goes on.
 */
class LibsqlDriver extends SqliteDriver {
  readonly #statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: (text) => this.#compile(text) });
  #commit: Promise<void> | undefined;
  /** Whether the one who holds the connection has written. */
  #hasWritten = false;

  constructor(private readonly file: SqliteFile) {
    super({ database: { prepare: (text) => this.#statements.memo(text), close: () => file.close() } });
  }

  override async beginTransaction(): Promise<void> {
    this.#write(() => this.file.db.exec('savepoint work'));
  }

  override async commitTransaction(): Promise<void> {
    this.file.db.exec('release work');
  }

  override async rollbackTransaction(): Promise<void> {
    this.#hasWritten = false;
    if (this.file.db.inTransaction) this.file.db.exec('rollback to work; release work');
  }

  override async releaseConnection(): Promise<void> {
    const commit = this.#hasWritten ? this.#commit : undefined;
    this.#hasWritten = false;
    await Promise.all([super.releaseConnection(), commit]);
  }

  #compile(text: string): SqliteStatement {
    const statement = prepareForBytes(this.file.db, text);
    const isWrite = /^(insert|update|delete)/.test(text);
    return {
      reader: statement.reader,
      run: (values) => this.#write(() => statement.run(values)),
      all: (values) => decoded(isWrite ? this.#write(() => statement.all(values)) : statement.all(values)),
      iterate: (values) => statement.iterate(values),
    };
  }

  #write<T>(write: () => T): T {
    if (!this.file.db.inTransaction) {
      this.file.begin();
      const commit: Promise<void> = setImmediate().then(() => this.#commitGroup(commit));
      // If its only write fails, no one waits for it.
      commit.catch(() => {});
      this.#commit = commit;
    }
    const result = write();
    this.#hasWritten = true;
    return result;
  }

  /** Some errors, such as a full disk, make SQLite roll the whole group back by itself. */
  async #commitGroup(commit: Promise<void>): Promise<void> {
    await this.acquireConnection();
    try {
      if (commit !== this.#commit || !this.file.db.inTransaction) throw new Error('A write beside this one failed');
      this.file.commit();
    } finally {
      await super.releaseConnection();
    }
  }
}

const isLocked = (error: unknown) => /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error));

async function openFile(path: string, { onWait, onLoss }: Listeners): Promise<SqliteFile> {
  const lock = await lockDatabase(path, onWait);
  const policy = { isTransient: isLocked, deadline: deadlineIn(OPENING_MS), longestPauseMs: 400 };
  return retry(async () => new SqliteFile(path, lock, onLoss), policy).catch((error) => {
    lock.close();
    throw error;
  });
}

export async function sqliteDriver(path: string, listeners: Listeners): Promise<Driver> {
  const file = await openFile(resolve(path), listeners);
  return {
    dialect: {
      createDriver: () => new LibsqlDriver(file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (sql) => new SqliteIntrospector(sql),
    },
    checkpoint: () => file.checkpoint(),
    isTransient: isLocked,
    mayHaveLanded: () => false,
  };
}
