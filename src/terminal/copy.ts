import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { databaseUrlIn, loadEnvironment } from '../config.ts';
import { copyData } from '../store/copy.ts';
import { Database } from '../store/database.ts';
import { DATABASE_URL_FORMS, isDatabaseUrl, isPostgresUrl } from '../store/url.ts';
import { SetupError } from '../support/errors.ts';
import { Flags } from './flags.ts';

export async function copy(args: string[]): Promise<number> {
  const { operand } = new Flags(args, [], 'TARGET');
  const source = databaseUrlIn(loadEnvironment());
  if (!isPostgresUrl(source) && !existsSync(resolve(source))) {
    throw new SetupError(`There is no database at ${source}. Set DATABASE_URL to the one to copy.`);
  }
  if (!isDatabaseUrl(operand)) throw new SetupError(`TARGET must be ${DATABASE_URL_FORMS}.`);
  const from = await Database.open(source);
  const to = await Database.open(operand, { setting: 'TARGET' });
  const counts = await from.run((fromSql) => to.run((toSql) => copyData(fromSql, toSql)));
  await Promise.all([from.close(), to.close()]);
  for (const [table, count] of Object.entries(counts)) console.log(`${table}: ${count}`);
  console.log('Copied. Set DATABASE_URL to the target, and start the bot.');
  return 0;
}
