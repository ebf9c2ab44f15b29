import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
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

/** Kysely migrates SQLite outside a transaction, where a crash would leave half a schema. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function connect(path: string): SqliteDatabase {
  const db = new Libsql(path);
  for (const pragma of PRAGMAS) db.exec(`pragma ${pragma}`);
  const statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: (text) => prepare(db, text) });
  return { prepare: (text) => statements.memo(text), close: () => db.close() };
}

/**
 * libsql leaves a prepared statement that meets a lock half run, which pins its connection to an old snapshot for good.
 * So the lock is always taken by `exec`, which cleans up after itself.
 */
function prepare(db: Libsql.Database, text: string): SqliteStatement {
  const statement = db.prepare(text);
  const run: SqliteStatement['run'] = (values) => {
    if (db.inTransaction) return statement.run(values);
    db.exec('begin immediate');
    if (text === 'begin') return { changes: 0, lastInsertRowid: 0 };
    try {
      const result = statement.run(values);
      db.exec('commit');
      return result;
    } catch (error) {
      if (db.inTransaction) db.exec('rollback');
      throw error;
    }
  };
  return {
    reader: statement.reader,
    run,
    all: (values) => statement.all(values),
    iterate: (values) => statement.iterate(values),
  };
}

export function sqliteDriver(path: string): Driver {
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  const dialect = new SqliteDialect({ database: async () => connect(file) });
  dialect.createAdapter = () => new AtomicMigrations();
  return { dialect, isTransient: (error) => /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error)), mayHaveLanded: () => false };
}
