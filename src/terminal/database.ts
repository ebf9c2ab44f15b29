import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { databaseUrlIn, loadEnvironment } from '../config.ts';
import { isDamage, missingNativeLibrary, unusableDatabase } from '../store/engine/advice.ts';
import { copyData } from '../store/engine/copy.ts';
import { Database } from '../store/engine/database.ts';
import { DATABASE_URL_FORMS, isDatabaseUrl, isMissingFile, isPostgresUrl } from '../store/engine/url.ts';
import { messageOf, SetupError } from '../support/errors.ts';
import { Flags } from './flags.ts';

function sourceUrl(): string {
  const url = databaseUrlIn(loadEnvironment());
  if (!isMissingFile(url)) return url;
  throw new SetupError(`There is no database at ${resolve(url)}. Run this in the bot's folder, or set DATABASE_URL.`);
}

export async function backup(args: string[]): Promise<number> {
  const { operand } = new Flags(args, [], 'FILE');
  const source = sourceUrl();
  const file = resolve(operand);
  if (isPostgresUrl(source)) {
    throw new SetupError(
      'DATABASE_URL names PostgreSQL. Back that up with: pg_dump -Fc -d postgres://… -f backup.dump',
    );
  }
  if (existsSync(file)) throw new SetupError(`${file} is there already, and was left as it is. Name a new file.`);
  if (isPostgresUrl(operand) || !isDatabaseUrl(operand)) {
    throw new SetupError('FILE must be the path of a new file, such as backup.db, without ~ or quotes.');
  }
  const { backUp } = await import('../store/engine/backup.ts').catch(missingNativeLibrary);
  try {
    backUp(source, file);
  } catch (error) {
    if (isDamage(error)) throw unusableDatabase('DATABASE_URL', source, error);
    throw new SetupError(`No back-up was made (${messageOf(error)}). Name a file in a writable folder that has room.`);
  }
  console.log(`Backed up to ${file}`);
  return 0;
}

export async function copy(args: string[]): Promise<number> {
  const { operand } = new Flags(args, [], 'TARGET');
  const source = sourceUrl();
  if (!isDatabaseUrl(operand)) throw new SetupError(`TARGET must be ${DATABASE_URL_FORMS}.`);
  const from = await Database.open(source, { onWait: console.error });
  const to = await Database.open(operand, { setting: 'TARGET', onWait: console.error });
  const counts = await from.run((fromSql) => to.run((toSql) => copyData(fromSql, toSql)));
  await Promise.all([from.close(), to.close()]);
  for (const [table, count] of Object.entries(counts)) console.log(`${table}: ${count}`);
  console.log('Copied. Set DATABASE_URL to the target, and start the bot.');
  return 0;
}
