import { statSync } from 'node:fs';
import { resolve } from 'node:path';

export const isPostgresUrl = (url: string): boolean => /^postgres(ql)?:\/\//i.test(url);

export const DATABASE_URL_FORMS =
  'a postgres:// URL, or the path of a SQLite file such as data/hangman.db: not a folder, and without ~, quotes or file:';

// A shell's ~, variable or quotes that nothing expanded; a scheme, unlike a Windows drive; a closing slash.
const SURELY_NOT_MEANT = /^[~$%"':]|^[a-z][\w+]+:|:\/\/|[\\/]$/i;

export function entryAt(path: string) {
  try {
    return statSync(resolve(path));
  } catch {
    return undefined;
  }
}

/** An empty file holds no database either. */
export const isMissingFile = (url: string): boolean => !isPostgresUrl(url) && !entryAt(url)?.size;

/** A path that was surely not meant would become a file or folder of that name, so it is refused unless it has already. */
export function isDatabaseUrl(url: string): boolean {
  return isPostgresUrl(url) || (entryAt(url)?.isFile() ?? !SURELY_NOT_MEANT.test(url));
}
