import type { Sql } from './schema.ts';

/** What the bot keeps about itself. */
export type MetadataName = 'commands' | 'health';

export async function loadMetadata(sql: Sql, name: MetadataName): Promise<string | undefined> {
  return (await sql.selectFrom('notes').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function saveMetadata(sql: Sql, name: MetadataName, value: string): Promise<void> {
  await sql
    .insertInto('notes')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
