import { sql as raw } from 'kysely';
import { SetupError } from '../../support/errors.ts';
import { PRIMARY_KEYS, type Schema, type Sql, TABLES } from '../schema.ts';

// A row may hold a whole word list.
const PAGE = 100;

async function copyTable(from: Sql, to: Sql, table: keyof Schema): Promise<number> {
  const key = raw.join(PRIMARY_KEYS[table].map((column) => raw.ref(column)));
  let after: unknown[] | undefined;
  for (let copied = 0; ; ) {
    const rest = after ? raw<boolean>`(${key}) > (${raw.join(after)})` : raw<boolean>`true`;
    const rows = await from.selectFrom(table).selectAll().where(rest).orderBy(key).limit(PAGE).execute();
    const last: Record<string, unknown> | undefined = rows.at(-1);
    if (!last) return copied;
    await to.insertInto(table).values(rows).execute();
    copied += rows.length;
    after = PRIMARY_KEYS[table].map((column) => last[column]);
  }
}

/** Copies every row into an empty database, all or nothing, and counts the rows of each table. */
export function copyData(from: Sql, to: Sql): Promise<Record<string, number>> {
  return to.transaction().execute(async (transaction) => {
    const counts: Record<string, number> = {};
    for (const table of TABLES) {
      if (await transaction.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
        throw new SetupError('The target database already holds data, so nothing was copied. Use an empty one.');
      }
      counts[table] = await copyTable(from, transaction, table);
    }
    return counts;
  });
}
