import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import Libsql from 'libsql';

/** The copy gets its name only when it is whole. */
export function writeCopy(db: Libsql.Database, file: string): void {
  const unfinished = `${file}.${process.pid}.unfinished`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    db.prepare('vacuum into ?').run([unfinished]);
    renameSync(unfinished, file);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

/** It only reads, since this SQLite can damage a file that two processes write and checkpoint. */
export function backUp(source: string, file: string): void {
  const db = new Libsql(`${pathToFileURL(source)}?mode=ro`, { timeout: 5000 });
  writeCopy(db, file);
  db.close();
}
