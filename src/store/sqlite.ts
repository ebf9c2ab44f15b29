import { mkdirSync, statSync } from 'node:fs';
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

/** This long after the last write the -wal file is emptied, so that a bot that is killed leaves one whole file. */
const QUIET_MS = 5000;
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

/** Moves everything into the database's own file, and says whether the -wal file is then empty. */
function emptyWal(db: Libsql.Database, file: string): boolean {
  try {
    db.exec('pragma wal_checkpoint(truncate)');
    return !statSync(`${file}-wal`, { throwIfNoEntry: false })?.size;
  } catch {
    // A lock or a full disk. The data is safe where it is, and the next write reports a lasting fault.
    return false;
  }
}

function prepare(db: Libsql.Database, text: string, onWrite: () => void): SqliteStatement {
  const statement = db.prepare(text);
  const isWrite = /^(insert|update|delete)/.test(text);
  const write = <T>(run: () => T) => {
    onWrite();
    return withLock(db, run);
  };
  return {
    reader: statement.reader,
    run: (values) => write(() => statement.run(values)),
    all: (values) => (isWrite ? write(() => statement.all(values)) : statement.all(values)),
    iterate: (values) => statement.iterate(values),
  };
}

/** Some pragmas can meet a lock, so they wait for the first query, which is retried. */
async function connect(db: Libsql.Database, file: string): Promise<SqliteDatabase> {
  for (const pragma of PRAGMAS) db.exec(`pragma ${pragma}`);
  const quiet: NodeJS.Timeout = setTimeout(() => emptyWal(db, file) || quiet.refresh(), QUIET_MS).unref();
  const memoMethod = (text: string) => prepare(db, text, () => quiet.refresh());
  const statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod });
  const close = () => {
    clearTimeout(quiet);
    // libsql does not do this itself.
    emptyWal(db, file);
    db.close();
  };
  return { prepare: (text) => statements.memo(text), close };
}

class LibsqlDriver extends SqliteDriver {
  constructor(
    private readonly db: Libsql.Database,
    file: string,
  ) {
    super({ database: () => connect(db, file) });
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
      createDriver: () => new LibsqlDriver(db, file),
      createAdapter: () => new AtomicMigrations(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (sql) => new SqliteIntrospector(sql),
    },
    checkpoint: () => void (db.inTransaction || db.exec('pragma wal_checkpoint(passive)')),
    isTransient: (error) => /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error)),
    mayHaveLanded: () => false,
  };
}
