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
import { codeOf } from '../support/errors.ts';
import type { Driver } from './driver.ts';

// Waiting on a lock would block the event loop, so a locked write fails at once and is retried asynchronously.
const PRAGMAS = [
  'busy_timeout = 0',
  'journal_mode = wal',
  'synchronous = normal',
  'secure_delete = on',
  'wal_autocheckpoint = 4000',
];

/**
 * libsql leaves a prepared statement that meets a lock half run, which pins its connection to an old snapshot for
 * good. So the lock is always taken by `exec`, which cleans up after itself.
 */
const takeLock = (db: Libsql.Database) => void db.exec('begin immediate');

/** Some errors, such as a full disk, make SQLite roll back by itself. */
const rollBack = (db: Libsql.Database) => void (db.inTransaction && db.exec('rollback'));

function withLock<T>(db: Libsql.Database, write: () => T): T {
  if (db.inTransaction) return write();
  takeLock(db);
  try {
    const result = write();
    db.exec('commit');
    return result;
  } catch (error) {
    rollBack(db);
    throw error;
  }
}

function prepare(db: Libsql.Database, text: string): SqliteStatement {
  const statement = db.prepare(text);
  const isWrite = /^(insert|update|delete)/.test(text);
  return {
    reader: statement.reader,
    run: (values) => withLock(db, () => statement.run(values)),
    all: (values) => (isWrite ? withLock(db, () => statement.all(values)) : statement.all(values)),
    iterate: (values) => statement.iterate(values),
  };
}

/** Some pragmas can meet a lock, so they wait for the first query, which is retried. */
async function connect(db: Libsql.Database): Promise<SqliteDatabase> {
  for (const pragma of PRAGMAS) db.exec(`pragma ${pragma}`);
  const statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: (text) => prepare(db, text) });
  const close = () => {
    // libsql does not do this itself, and would leave the data in the -wal file.
    db.exec('pragma wal_checkpoint(truncate)');
    db.close();
  };
  return { prepare: (text) => statements.memo(text), close };
}

class LibsqlDriver extends SqliteDriver {
  constructor(private readonly db: Libsql.Database) {
    super({ database: () => connect(db) });
  }

  override async beginTransaction(): Promise<void> {
    takeLock(this.db);
  }

  override async commitTransaction(): Promise<void> {
    this.db.exec('commit');
  }

  override async rollbackTransaction(): Promise<void> {
    rollBack(this.db);
  }
}

/** Kysely migrates SQLite outside a transaction, where a crash would leave half a schema. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDriver(path: string): Driver {
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  const db = new Libsql(file);
  return {
    dialect: {
      createDriver: () => new LibsqlDriver(db),
      createAdapter: () => new AtomicMigrations(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (sql) => new SqliteIntrospector(sql),
    },
    checkpoint: () => void (db.inTransaction || db.exec('pragma wal_checkpoint(passive)')),
    isTransient: (error) => /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error)),
    mayHaveLanded: () => false,
  };
}
