import { accessSync, constants } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { codeOf, messageOf, SetupError } from '../../support/errors.ts';
import { entryAt, isPostgresUrl } from './url.ts';

const WRITABLE_PATH = 'Set it to a writable SQLite path. The bot also writes three files beside that one.';
export const MOVE_OFF_SHARE =
  'Its folder refuses locks, as a network share often does. Keep the file on a disk of this machine, or use PostgreSQL.';
const RUNNING_SERVER =
  'Check its host and port, and that the PostgreSQL server is running and can be reached from here.';

const DAMAGE = /^SQLITE_(NOTADB|CORRUPT)/;

/** By the error's code: SQLite's, the system's, or PostgreSQL's SQLSTATE. */
const FIXES: [code: RegExp, fix: string][] = [
  [/^SQLITE_(BUSY|LOCKED)|^55P03/, 'Another program holds a lock on it. Close that program.'],
  [/^SQLITE_(IOERR_(\w*LOCK|SHMMAP)|PROTOCOL|PERM)/, MOVE_OFF_SHARE],
  [/^SQLITE_(FULL|IOERR)|^ENOSPC|^53100/, 'Its disk is full or failing. Free some space there.'],
  [DAMAGE, 'That file is damaged or is no SQLite database. Restore a back-up, or name another.'],
  [/^ERR_INVALID_URL/, 'In its password, write any of % / ? # as %25 %2F %3F %23.'],
  [/^28/, 'Check its user name and password, and whether the host asks for sslmode=require.'],
  [/^3D000/, 'Create that database, or correct its name.'],
  [/^3F000/, "Its user has no schema to work in. Grant it one, and check the user's search_path."],
  [/^25006/, 'The database is read-only. Name the primary server, or lift the limit that your host has set.'],
  [
    /^42501/,
    'Its user lacks a privilege. As the owner of the database, run GRANT USAGE, CREATE ON SCHEMA public TO that_user; ' +
      "and if the bot's tables are there already, make that user their owner.",
  ],
  [
    /CERT|LEAF_SIGNATURE/,
    "The server's certificate is not trusted. Add sslrootcert=FILE to the URL, naming your host's CA certificate; " +
      'or, to encrypt without checking it, as psql does, use sslmode=require&uselibpqcompat=true.',
  ],
];

export const isDamage = (error: unknown): boolean => DAMAGE.test(codeOf(error));

const fixFor = (error: unknown) => FIXES.find(([code]) => code.test(codeOf(error)))?.[1];

/** The id of another user, if that user owns `path` and this one may not change it. */
function foreignOwnerOf(path: string): number | undefined {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
  } catch (error) {
    const owner = codeOf(error) === 'EACCES' ? entryAt(path)?.uid : undefined;
    if (owner !== process.getuid?.()) return owner;
  }
  return undefined;
}

/** A file that was restored or created under sudo belongs to root. */
function fixForPath(url: string): string {
  const file = resolve(url);
  for (const path of [file, `${file}-wal`, `${file}-shm`, `${file}-lock`, dirname(file)]) {
    const owner = foreignOwnerOf(path);
    if (owner === undefined) continue;
    return (
      `The owner of ${path} is ${owner === 0 ? 'root' : `user ${owner}`}, and the bot runs as another user. Give it ` +
      `to the bot's user with: sudo chown ${process.getuid?.()} "${path}". Or name a path that this user can write to.`
    );
  }
  return WRITABLE_PATH;
}

/** Why the database that `setting` names cannot be used, and what to do about it. */
export function unusableDatabase(setting: string, url: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const fix = fixFor(error) ?? (isPostgresUrl(url) ? RUNNING_SERVER : fixForPath(url));
  return new SetupError(`${setting} cannot be used (${messageOf(error)}). ${fix}`);
}

export function unfinishedStop(setting: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  return new SetupError(
    `The latest changes are not in the file of ${setting} yet (${messageOf(error)}). They are safe in the -wal file ` +
      `beside it, so keep the two together. ${fixFor(error) ?? ''} Then start the bot and stop it again.`,
  );
}

export function missingNativeLibrary(error: unknown): never {
  throw new SetupError(
    `SQLite's native library cannot be loaded (${messageOf(error).split('\n')[0]}). ` +
      'On Windows, install the Microsoft Visual C++ Redistributable. If node_modules came from another machine, delete ' +
      'it and run npm install. Windows on ARM and Termux have no such library: there, set DATABASE_URL to a postgres:// URL.',
  );
}
