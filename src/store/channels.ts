import { z } from 'zod';
import { parseJson } from './json.ts';
import type { Sql } from './schema.ts';

const recentSchema = z.array(z.string());

/** Unreadable answers cost no more than a repeat, so they must not keep the channel from playing. */
function recentIn(text: string): string[] {
  try {
    return parseJson(recentSchema, text);
  } catch {
    return [];
  }
}

export interface Channel {
  streak: number;
  /** Answers met lately, oldest first. */
  recent: readonly string[];
}

export async function loadChannel(sql: Sql, id: string): Promise<Channel> {
  const row = await sql.selectFrom('channels').select(['streak', 'recent']).where('id', '=', id).executeTakeFirst();
  return row ? { streak: row.streak, recent: recentIn(row.recent) } : { streak: 0, recent: [] };
}

export async function saveChannel(sql: Sql, id: string, scope: string, { streak, recent }: Channel): Promise<void> {
  const values = { streak, recent: JSON.stringify(recent) };
  await sql
    .insertInto('channels')
    .values({ id, scope, ...values })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
    .execute();
}
