import { setImmediate } from 'node:timers/promises';
import { rulesOf } from '../game/modes.ts';
import { forgetPlayer, isForgotten } from '../round/forgetting.ts';
import { isOver, type Round } from '../round/round.ts';
import type { Database } from './engine/database.ts';
import { parseUnlessSpoilt, roundSchema } from './json.ts';
import type { Schema, Sql } from './schema.ts';

const ROUNDS_SEARCHED_A_STEP = 500;

type Row = Pick<Schema['rounds'], 'slot' | 'version' | 'owed_at' | 'contents'>;

/** Searches every round, in small steps, since SQLite blocks the process. */
export async function forgetInRounds(database: Database, player: string, now: number): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined; await setImmediate()) {
    const from: string = after;
    after = await database.run((sql) => searchAfter(sql, from, player, now));
  }
}

/** Gives the slot to go on from, if any. */
async function searchAfter(sql: Sql, after: string, player: string, now: number): Promise<string | undefined> {
  const following = sql.selectFrom('rounds').where('slot', '>', after).orderBy('slot');
  const last = await following.select('slot').limit(1).offset(ROUNDS_SEARCHED_A_STEP).executeTakeFirst();
  const rows = await (last ? following.where('slot', '<=', last.slot) : following)
    .select(['slot', 'version', 'owed_at', 'contents'])
    .where('contents', 'like', `%"${player}"%`)
    .execute();
  for (const row of rows) {
    const change = changeTo(sql, row, player, now);
    const hasChangedMeanwhile = change && (await sql.executeQuery(change.compile())).numAffectedRows === 0n;
    if (hasChangedMeanwhile) return after;
  }
  return last?.slot;
}

/** A finished game that was theirs alone goes, and so does a challenge that they wrote, unless its ending is owed. */
function isTheirsToDelete(round: Round, { owed_at }: Row, player: string): boolean {
  const isTheirText = rulesOf(round.game).hasSetter && round.game.starter === player;
  return isOver(round) && (round.scope === player || (isTheirText && owed_at === null));
}

function changeTo(sql: Sql, row: Row, player: string, now: number) {
  const key = { slot: row.slot, version: row.version };
  const round = parseUnlessSpoilt(roundSchema, row.contents);
  if (!round || isTheirsToDelete(round, row, player)) return sql.deleteFrom('rounds').where((where) => where.and(key));
  if (isForgotten(round, player)) return undefined;
  const isRedrawn = round.kind === 'channel' && !isOver(round);
  const numbers = { version: row.version + 1, revision: round.revision + Number(isRedrawn) };
  const contents = JSON.stringify(forgetPlayer({ ...round, ...numbers }, player));
  return sql
    .updateTable('rounds')
    .set({ ...numbers, contents, ...(isRedrawn && { owed_at: now }) })
    .where((where) => where.and(key));
}
