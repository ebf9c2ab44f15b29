import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { Database } from '../../src/store/engine/database.ts';
import { snowflake } from './ids.ts';

export type DatabaseKind = 'sqlite' | 'postgres';
export type Files = Record<string, string | Buffer>;

export const HAS_POSTGRES = Boolean(process.env.TEST_POSTGRES_URL);
export const DATABASES: DatabaseKind[] = HAS_POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

/** A folder of the given files, removed when the test ends. */
export function scratchFolder(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function queryPostgres(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** The URL of an empty database, dropped when the test ends. */
export async function scratchDatabase(kind: DatabaseKind): Promise<string> {
  if (kind === 'sqlite') return join(scratchFolder(), 'hangman.db');
  const server = process.env.TEST_POSTGRES_URL ?? assert.fail('TEST_POSTGRES_URL is not set');
  const name = `hangman_${process.pid}_${snowflake()}`;
  await queryPostgres(server, `create database ${name}`);
  onTestFinished(async () => void (await queryPostgres(server, `drop database ${name} with (force)`)));
  return Object.assign(new URL(server), { pathname: name }).href;
}

export async function openDatabase(url: string): Promise<Database> {
  const database = await Database.open(url);
  onTestFinished(() => database.close());
  return database;
}
