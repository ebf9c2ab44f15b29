import { randomUUID } from 'node:crypto';
import { mkdirSync, realpathSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Libsql from 'libsql';
import { deadlineIn } from '../../support/clock.ts';
import { codeOf, SetupError } from '../../support/errors.ts';
import { retry } from '../../support/waiting.ts';
import { MOVE_OFF_SHARE } from './advice.ts';

/** Long enough for a bot that is stopping to finish. */
const WAIT_SECONDS = 20;

export type Lock = Pick<Libsql.Database, 'close'>;

const isBusy = (error: unknown) => codeOf(error) === 'SQLITE_BUSY';

/** An open transaction on an empty database is a lock that ends with its process, however that ends. */
function lock(file: string): Lock {
  const db = new Libsql(file);
  try {
    db.exec('pragma journal_mode = off; begin exclusive');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** SQLite reports a disk that refuses every lock as it reports a lock that is taken. No one can hold a new file's. */
function checkThatLocksWork(path: string): void {
  const trial = `${path}-${randomUUID()}`;
  try {
    lock(trial).close();
  } catch (error) {
    if (isBusy(error)) throw new SetupError(`DATABASE_URL cannot be used: ${path} cannot be locked. ${MOVE_OFF_SHARE}`);
    throw error;
  } finally {
    rmSync(trial, { force: true });
  }
}

/** Keeps other bots away from a database, under any of its names. Readers and back-ups do not ask for this lock. */
export async function lockDatabase(path: string, onWait: (why: string) => void): Promise<Lock> {
  mkdirSync(dirname(path), { recursive: true });
  new Libsql(path).close();
  const take = () => lock(`${realpathSync(path)}-lock`);
  try {
    return take();
  } catch (error) {
    if (!isBusy(error)) throw error;
  }
  checkThatLocksWork(realpathSync(path));
  onWait(`${path} is in use by another hangman-bot. Waiting up to ${WAIT_SECONDS} s for that one to stop.`);
  const policy = { isTransient: isBusy, deadline: deadlineIn(WAIT_SECONDS * 1000), longestPauseMs: 200 };
  return retry(async () => take(), policy).catch((error) => {
    if (!isBusy(error)) throw error;
    throw new SetupError(
      `${path} is still in use by another hangman-bot. Stop that one first, or give this one its own DATABASE_URL. ` +
        'Several processes can share only a PostgreSQL database.',
    );
  });
}
