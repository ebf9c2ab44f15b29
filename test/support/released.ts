// A fixture is a database and its posted messages, as a release left them. It is never edited: a new format adds another.
import { readFileSync } from 'node:fs';
import Libsql from 'libsql';
import pg from 'pg';
import { isPostgresUrl } from '../../src/store/engine/url.ts';

interface Dump {
  schema: string;
  tables: Record<string, Record<string, unknown>[]>;
}

export const fixture = (format: number) =>
  JSON.parse(readFileSync(new URL(`../fixtures/format-${format}.json`, import.meta.url), 'utf8'));

const literal = (value: unknown) => (typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : `${value}`);

/** Fills an empty database without the bot's own code, which would migrate it first. */
export async function restore(url: string, { schema, tables }: Dump): Promise<void> {
  const inserts = Object.entries(tables).flatMap(([table, rows]) =>
    rows.map((row) => `insert into ${table} (${Object.keys(row)}) values (${Object.values(row).map(literal)})`),
  );
  const script = [schema, ...inserts].join(';');
  if (!isPostgresUrl(url)) return void new Libsql(url).exec(`begin; ${script}; commit`);
  const client = new pg.Client(url);
  await client.connect();
  await client.query(script).finally(() => client.end());
}
