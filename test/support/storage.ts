// Looks into the bot's database, and upsets it.
import Libsql from 'libsql';
import pg from 'pg';
import { vi } from 'vitest';
import { Slots } from '../../src/play/slots.ts';
import { Database } from '../../src/store/engine/database.ts';
import { isPostgresUrl } from '../../src/store/engine/url.ts';
import { TABLES } from '../../src/store/schema.ts';
import { queryPostgres } from './scratch.ts';

/** The bot shares this process, so waiting for its lock must not block. */
function whenUnlocked<T>(db: Libsql.Database, work: () => T): Promise<T> {
  db.exec('pragma busy_timeout = 0');
  return vi.waitFor(work, { interval: 1, timeout: 5000 });
}

export async function everythingStored(url: string): Promise<string> {
  return JSON.stringify(await Promise.all(TABLES.map((table) => query(url, `select * from ${table}`))));
}

export async function query(url: string, text: string): Promise<unknown[]> {
  if (isPostgresUrl(url)) return (await queryPostgres(url, text)).rows;
  const db = new Libsql(url);
  try {
    if (/^\s*(select|explain)/i.test(text)) return db.prepare(text).all();
    await whenUnlocked(db, () => db.exec(text));
    return [];
  } finally {
    db.close();
  }
}

/** Blocks every write to games, as another program might. Gives the way to unblock them. */
export async function lockDatabase(url: string): Promise<() => unknown> {
  if (!isPostgresUrl(url)) {
    const db = new Libsql(url);
    await whenUnlocked(db, () => db.exec('begin immediate'));
    return () => db.exec('commit');
  }
  const client = new pg.Client(url);
  await client.connect();
  await client.query('begin; lock table rounds');
  return () => client.end();
}

/** A fault that no retry mends. */
export async function dropTables(url: string): Promise<void> {
  await query(url, TABLES.map((table) => `drop table ${table}`).join(';'));
}

/** The next change to a round reports failure. Gives the way to make it land all the same. */
export function postponeNextMove(): () => Promise<unknown> {
  let land = async (): Promise<unknown> => undefined;
  const spy = vi.spyOn(Slots.prototype, 'change').mockImplementation(async function (this: Slots, ...change) {
    spy.mockRestore();
    land = () => this.change(...change);
    throw new Error('Query read timeout');
  });
  return () => land();
}

/** Work that begins before `holdNoMore` gets its result only at `release`. */
export function holdResults() {
  const { run } = Database.prototype;
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const spy = vi.spyOn(Database.prototype, 'run').mockImplementation(function (this: Database, ...work) {
    return run.apply(this, work).finally(() => released);
  });
  return { holdNoMore: () => spy.mockRestore(), release };
}
