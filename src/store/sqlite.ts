import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { codeOf, type SetupError } from '../support/errors.ts';
import type { Driver } from './driver.ts';
import { SqliteFile } from './sqlite-file.ts';

const PRAGMAS = [
  // Waiting on a lock would block the event loop, so a locked write fails at once and is retried asynchronously.
  'busy_timeout = 0',
  'journal_mode = wal',
  // Each commit reaches the disk before anyone is told of it. On macOS that takes `fullfsync` too.
  'synchronous = full',
  'fullfsync = on',
  'secure_delete = on',
  'wal_autocheckpoint = 4000',
];

class Connection implements SqliteDatabase {
  readonly #db: Libsql.Database;
  readonly #statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: (text) => this.#compile(text) });
  #file: SqliteFile | undefined;

  constructor(
    private readonly path: string,
    private readonly onLoss: (loss: SetupError) => void,
  ) {
    mkdirSync(dirname(path), { recursive: true });
    this.#db = new Libsql(path);
  }

  /** This can meet a lock, so it waits for the first query, which is retried. */
  async open(): Promise<this> {
    for (const pragma of PRAGMAS) this.#db.exec(`pragma ${pragma}`);
    const [verdict] = this.#db.prepare('pragma quick_check(1)').pluck().all();
    if (verdict !== 'ok') throw new Libsql.SqliteError(String(verdict).replace(/^.*\n/, ''), 'SQLITE_CORRUPT');
    this.#file = new SqliteFile(this.#db, this.path, this.onLoss);
    return this;
  }

  prepare(text: string): SqliteStatement {
    return this.#statements.memo(text);
  }

  /**
   * libsql leaves a prepared statement that meets a lock half run, which pins its connection to an old snapshot for
   * good. So the lock is always taken by `exec`, which cleans up after itself.
   */
  begin(): void {
    this.#file?.beforeWrite();
    this.#db.exec('begin immediate');
  }

  commit(): void {
    this.#db.exec('commit');
  }

  /** Some errors, such as a full disk, make SQLite roll back by itself. */
  rollBack(): void {
    if (this.#db.inTransaction) this.#db.exec('rollback');
  }

  checkpoint(): void {
    this.#file?.checkpoint();
  }

  close(): void {
    (this.#file ?? this.#db).close();
  }

  #compile(text: string): SqliteStatement {
    const statement = this.#db.prepare(text);
    const isWrite = /^(insert|update|delete)/.test(text);
    return {
      reader: statement.reader,
      run: (values) => this.#write(() => statement.run(values)),
      all: (values) => (isWrite ? this.#write(() => statement.all(values)) : statement.all(values)),
      iterate: (values) => statement.iterate(values),
    };
  }

  #write<T>(write: () => T): T {
    if (this.#db.inTransaction) return write();
    this.begin();
    try {
      const result = write();
      this.commit();
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }
}

class LibsqlDriver extends SqliteDriver {
  constructor(private readonly connection: Connection) {
    super({ database: () => connection.open() });
  }

  override async beginTransaction(): Promise<void> {
    this.connection.begin();
  }

  override async commitTransaction(): Promise<void> {
    this.connection.commit();
  }

  override async rollbackTransaction(): Promise<void> {
    this.connection.rollBack();
  }
}

/** Kysely migrates SQLite outside a transaction, where a crash would leave half a schema. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** `onLoss` is told if the file is deleted or replaced. */
export function sqliteDriver(path: string, onLoss: (loss: SetupError) => void): Driver {
  const connection = new Connection(resolve(path), onLoss);
  return {
    dialect: {
      createDriver: () => new LibsqlDriver(connection),
      createAdapter: () => new AtomicMigrations(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (sql) => new SqliteIntrospector(sql),
    },
    checkpoint: () => connection.checkpoint(),
    isTransient: (error) => /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error)),
    mayHaveLanded: () => false,
  };
}
