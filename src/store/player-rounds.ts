import { setImmediate } from 'node:timers/promises';
import { forgetPlayer, isForgotten, isOwnerForgotten } from '../round/forgetting.ts';
import { isOver, type Round } from '../round/round.ts';
import type { Database } from './engine/database.ts';
import { parseUnlessSpoilt, roundSchema } from './json.ts';
import { OWED_AFTER_MS, type RoundKey } from './owed.ts';
import type { Schema, Sql } from './schema.ts';

// What a `forget`, a block or an unblock does to every round that names the player.

const ROUNDS_SEARCHED_A_STEP = 500;

type Row = Pick<Schema['rounds'], 'slot' | 'id' | 'version' | 'owed_at' | 'contents'>;
type Change = Partial<Schema['rounds']> | 'delete' | undefined;

interface Search {
  player: string;
  scope?: string;
  /** A row that cannot be read has no round. */
  changeTo(round: Round | undefined, row: Row): Change;
}

/** Gives the rounds whose boards are now to be redrawn. It works in small steps, since SQLite blocks the process. */
async function changeRounds(database: Database, search: Search): Promise<RoundKey[]> {
  const redrawn = new Map<string, RoundKey>();
  for (let after: string | undefined = ''; after !== undefined; await setImmediate()) {
    const from: string = after;
    after = await database.run((sql) => changeRoundsAfter(sql, from, search, redrawn));
  }
  return [...redrawn.values()];
}

/** Gives the slot to go on from, if any. */
async function changeRoundsAfter(sql: Sql, after: string, search: Search, redrawn: Map<string, RoundKey>) {
  const { player, scope, changeTo } = search;
  const everywhere = sql.selectFrom('rounds').where('slot', '>', after).orderBy('slot');
  const following = scope ? everywhere.where('scope', '=', scope) : everywhere;
  const last = await following.select('slot').limit(1).offset(ROUNDS_SEARCHED_A_STEP).executeTakeFirst();
  const rows = await (last ? following.where('slot', '<=', last.slot) : following)
    .select(['slot', 'id', 'version', 'owed_at', 'contents'])
    .where('contents', 'like', `%"${player}"%`)
    .execute();
  for (const row of rows) {
    const { slot, id, version } = row;
    const change = changeTo(parseUnlessSpoilt(roundSchema, row.contents), row);
    if (!change) continue;
    const write =
      change === 'delete'
        ? sql.deleteFrom('rounds').where((where) => where.and({ slot, version }))
        : sql
            .updateTable('rounds')
            .set(change)
            .where((where) => where.and({ slot, version }));
    const hasChangedMeanwhile = (await sql.executeQuery(write.compile())).numAffectedRows === 0n;
    if (hasChangedMeanwhile) return after;
    if (change !== 'delete' && change.owed_at) redrawn.set(slot, { slot, id });
  }
  return last?.slot;
}

function rewritten(round: Round, row: Row, isRedrawn: boolean, now: number) {
  const numbers = { version: row.version + 1, revision: round.revision + Number(isRedrawn) };
  const contents = JSON.stringify({ ...round, ...numbers });
  return { ...numbers, contents, ...(isRedrawn && { owed_at: now + OWED_AFTER_MS }) };
}

export function redrawMatchesOf(database: Database, scope: string, player: string, now: number): Promise<RoundKey[]> {
  const changeTo: Search['changeTo'] = (round, row) =>
    round?.kind === 'channel' && round.match ? rewritten(round, row, true, now) : undefined;
  return changeRounds(database, { player, scope, changeTo });
}

/** The player's private games go at once. So does a finished round that is theirs, unless its board is still owed. */
export function forgetInRounds(database: Database, player: string, now: number): Promise<RoundKey[]> {
  const changeTo: Search['changeTo'] = (stored, row) => {
    if (stored?.kind !== 'channel') return 'delete';
    if (isForgotten(stored, player)) return undefined;
    const round = forgetPlayer({ ...stored, version: row.version + 1 }, player);
    const isRedrawn = !isOver(round) || stored.match !== undefined;
    const change = { ...rewritten(round, row, isRedrawn, now), scope: round.scope };
    if (!isOver(round) || !isOwnerForgotten(round)) return change;
    return isRedrawn || row.owed_at !== null ? { ...change, status: 'leaving' } : 'delete';
  };
  return changeRounds(database, { player, changeTo });
}
