import { type RawBuilder, sql as raw } from 'kysely';
import { DAY_MS, dayOf, spanOf } from '../game/calendar.ts';
import type { Database } from './engine/database.ts';
import type { RoundKey } from './owed.ts';
import { forgetInRounds } from './player-rounds.ts';
import { PRIMARY_KEYS, type Schema } from './schema.ts';

// SQLite blocks the process, so everything here works in small steps, with a turn for presses between.

// Long enough to draw an ending that is still owed, and to share yesterday's daily result.
const ENDED_ROUND_MS = 2 * DAY_MS;
const SOLO_RUN_MS = 30 * DAY_MS;
const SHARE_MS = 2 * DAY_MS;
export const DAILY_WORD_DAYS = 200;
const RESULTS_A_STEP = 500;
const ROWS_A_STEP: Partial<Record<keyof Schema, number>> = { lists: 1, rounds: 20, list_results: RESULTS_A_STEP };
const USUAL_ROWS_A_STEP = 40;
/** What is kept about each player in each server. */
const PLAYERS_TABLES = ['scores', 'daily_shares'] as const;

async function eraseWhere(database: Database, table: keyof Schema, condition: RawBuilder<unknown>): Promise<void> {
  // With its version in the key, a round that was replaced a moment ago is spared.
  const columns = [...PRIMARY_KEYS[table], ...(table === 'rounds' ? ['version'] : [])];
  // Given a key of mixed types, SQLite would search by its first column alone.
  const key = raw.raw(database.isSqlite ? 'rowid' : columns.join());
  const some = raw`select ${key} from ${raw.table(table)} where ${condition} limit ${ROWS_A_STEP[table] ?? USUAL_ROWS_A_STEP}`;
  const step = raw`delete from ${raw.table(table)} where (${key}) in (${some})`;
  while ((await database.run((sql) => step.execute(sql))).numAffectedRows);
}

/**
 * Everything about a player, but for a block. Rounds come first, since one that ends meanwhile may book the player.
 * Gives those whose boards are to be redrawn.
 */
export async function erasePlayer(database: Database, player: string, now: number): Promise<RoundKey[]> {
  const redrawn = await forgetInRounds(database, player, now);
  for (const table of PLAYERS_TABLES) await eraseWhere(database, table, raw`player = ${player}`);
  for (const table of ['channels', 'daily_streaks'] as const) await eraseWhere(database, table, raw`scope = ${player}`);
  await database.run((sql) => sql.updateTable('blocks').set({ name: null }).where('player', '=', player).execute());
  return redrawn;
}

/** One player's stats in a server, or everyone's, and then its channels' streaks too. */
export async function eraseStats(database: Database, scope: string, player: string | undefined): Promise<void> {
  const rows = player ? raw`player = ${player} and scope || '' = ${scope}` : raw`scope = ${scope}`;
  for (const table of PLAYERS_TABLES) await eraseWhere(database, table, rows);
  if (player) return;
  await database.run((sql) =>
    sql.updateTable('channels').set({ streak: 0 }).where('scope', '=', scope).where('streak', '>', 0).execute(),
  );
}

/** The results of some of a list's answers, or of them all. */
export async function eraseResults(database: Database, scope: string, list: string, answers?: string[]): Promise<void> {
  const ofList = raw`scope = ${scope} and list = ${list}`;
  if (!answers) return eraseWhere(database, 'list_results', ofList);
  for (let first = 0; first < answers.length; first += RESULTS_A_STEP) {
    const some = raw.join(answers.slice(first, first + RESULTS_A_STEP));
    await eraseWhere(database, 'list_results', raw`${ofList} and answer in (${some})`);
  }
}

/** The server's own row goes last, so that an interrupted erasure is taken up again. */
export async function eraseServer(database: Database, guildId: string): Promise<void> {
  for (const table of [
    'rounds',
    'channels',
    ...PLAYERS_TABLES,
    'lists',
    'list_results',
    'blocks',
    'servers',
  ] as const) {
    await eraseWhere(database, table, raw`scope = ${guildId}`);
  }
}

export async function eraseOutdated(database: Database, now: number): Promise<void> {
  await eraseWhere(
    database,
    'rounds',
    raw`status in ('ended', 'leaving', 'unreadable') and active_at <= ${now - ENDED_ROUND_MS}`,
  );
  await eraseWhere(database, 'rounds', raw`status = 'solo' and active_at <= ${now - SOLO_RUN_MS}`);
  await eraseWhere(database, 'channels', raw`expires_at <= ${now}`);
  for (const period of ['last-month', 'last-week'] as const) {
    const { span, endsAt } = spanOf(period, now);
    await eraseWhere(database, 'scores', raw`ends_at < ${endsAt} and period = ${span}`);
  }
  await eraseWhere(database, 'daily_shares', raw`shared_at <= ${now - SHARE_MS}`);
  await eraseWhere(database, 'daily_words', raw`day < ${dayOf(now) - DAILY_WORD_DAYS}`);
}
