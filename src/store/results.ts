import { setImmediate } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { livesLost } from '../game/game.ts';
import { rulesOf } from '../game/modes.ts';
import type { Round } from '../round/round.ts';
import { keyOf } from '../words/entry.ts';
import type { Tally } from '../words/results.ts';
import type { Sql } from './schema.ts';

const PAGE = 1000;

/** Adds a game to its answer's tally, unless the list is gone. Any game with a move counts, if its answer was fixed. */
export async function bookResult(sql: Sql, { scope, listName: list, isOwnList, game }: Round): Promise<void> {
  if (!isOwnList || game.moves.length === 0 || !rulesOf(game).hasFixedAnswer) return;
  const solved = raw.lit(game.ending === 'won' ? 1 : 0);
  const misses = raw.lit(livesLost(game));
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
