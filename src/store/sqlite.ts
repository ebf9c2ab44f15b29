import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { codeOf } from '../support/errors.ts';
import type { Driver } from './driver.ts';
import { SharedCommit } from './shared-commit.ts';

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

function prepare(db: Libsql.Database, commits: SharedCommit, text: string): SqliteStatement {
  const statement = db.prepare(text);
  return {
    reader: statement.reader,
    run: (values) => commits.write(text, () => statement.run(values)),
    all: (values) => statement.all(values),
    iterate: (values) => statement.iterate(values),
  };
}

export function sqliteDriver(path: string): Driver {
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  const db = new Libsql(file);
  const commits = new SharedCommit(db);
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => prepare(db, commits, text),
  });
  // Some pragmas can meet a lock, so they wait for the first query, which is retried.
  const connect = async (): Promise<SqliteDatabase> => {
    for (const pragma of PRAGMAS) db.exec(`pragma ${pragma}`);
    const close = () => {
      commits.commit();
      db.close();
    };
    return { prepare: (text) => statements.memo(text), close };
  };
  const dialect = new SqliteDialect({ database: connect });
  dialect.createAdapter = () => new AtomicMigrations();
  return {
    dialect,
    durably: (work) => commits.after(work),
    checkpoint: () => void (db.inTransaction || db.exec('pragma wal_checkpoint(passive)')),
    isTransient: (error) => /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error)),
    mayHaveLanded: () => false,
  };
}
