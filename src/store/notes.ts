import type { Sql } from './schema.ts';

/** What the bot keeps about itself. */
export type NoteName = 'commands' | 'health';

export async function loadNote(sql: Sql, name: NoteName): Promise<string | undefined> {
  return (await sql.selectFrom('notes').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function saveNote(sql: Sql, name: NoteName, value: string): Promise<void> {
  await sql
    .insertInto('notes')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
