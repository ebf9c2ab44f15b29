import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { codeOf } from '../support/errors.ts';
import type { Driver } from './driver.ts';

// Waiting on a lock would block the event loop, so a locked write fails at once and is retried asynchronously.
const PRAGMAS = ['busy_timeout = 0', 'journal_mode = wal', 'synchronous = normal', 'secure_delete = on'];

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

function prepare(db: Libsql.Database, text: string): SqliteStatement {
  const statement = db.prepare(text);
  return {
    reader: statement.reader,
    all: (parameters) => statement.all(parameters),
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => statement.iterate(parameters),
  };
}

export function sqliteDriver(path: string): Driver {
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  const dialect = new SqliteDialect({ database: async () => connect(file) });
  dialect.createAdapter = () => new AtomicMigrations();
  return { dialect, isPassing: (error) => /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error)) };
}
