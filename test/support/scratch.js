import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { Database } from '../../src/store/database.ts';
import { snowflake } from './ids.js';

export const HAS_POSTGRES = Boolean(process.env.TEST_POSTGRES_URL);
export const DATABASES = HAS_POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

/** A folder of the given files, removed when the test ends. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function queryPostgres(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** The URL of an empty database, dropped when the test ends. */
export async function scratchDatabase(kind) {
  if (kind === 'sqlite') return join(scratchFolder(), 'hangman.db');
  const server = process.env.TEST_POSTGRES_URL;
  const name = `hangman_${process.pid}_${snowflake()}`;
  await queryPostgres(server, `create database ${name}`);
  onTestFinished(() => queryPostgres(server, `drop database ${name} with (force)`));
  return Object.assign(new URL(server), { pathname: name }).href;
}

export async function openDatabase(url) {
  const database = await Database.open(url);
  onTestFinished(() => database.close());
  return database;
}
