import { setImmediate } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { type Game, livesLost } from '../game/game.ts';
import { keyOf } from '../words/entry.ts';
import type { Tally } from '../words/results.ts';
import type { Sql } from './schema.ts';

const PAGE = 1000;

/** Adds a finished game to its answer's tally, unless the list is gone. */
export async function bookResult(sql: Sql, scope: string, list: string, game: Game): Promise<void> {
  const [solved, misses] = [game.ending === 'won' ? 1 : 0, livesLost(game)].map((count) => raw.lit(count));
  await raw`insert into list_results (scope, list, answer, played, solved, misses)
    select scope, name, ${keyOf(game.candidates[0])}, 1, ${solved}, ${misses} from lists
    where scope = ${scope} and name = ${list}
    on conflict (scope, list, answer) do update set played = list_results.played + 1,
      solved = list_results.solved + excluded.solved, misses = list_results.misses + excluded.misses`.execute(sql);
}

/** By each answer's key. They are read a page at a time, since SQLite blocks the process. */
export async function loadTallies(sql: Sql, scope: string, list: string): Promise<Map<string, Tally>> {
  const tallies = new Map<string, Tally>();
  const ofList = sql
    .selectFrom('list_results')
    .select(['answer', 'played', 'solved', 'misses'])
    .where((where) => where.and({ scope, list }));
  for (let after: string | undefined = ''; after !== undefined; await setImmediate()) {
    const rows: (Tally & { answer: string })[] = await ofList
      .where('answer', '>', after)
      .orderBy('answer')
      .limit(PAGE)
      .execute();
    for (const row of rows) tallies.set(row.answer, row);
    after = rows[PAGE - 1]?.answer;
  }
  return tallies;
}
