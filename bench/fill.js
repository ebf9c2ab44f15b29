import { dayOf } from '../dist/game/calendar.js';
import { newGame } from '../dist/game/game.js';
import { act } from '../dist/game/moves.js';
import { commit } from '../dist/play/commit.js';
import { Database } from '../dist/store/engine/database.js';
import { saveList } from '../dist/store/lists.js';
import { saveShare } from '../dist/store/shares.js';
import { WORD } from './rig.js';

export const BIG_SERVER = '100000000000000000';
export const playerId = (number) => String(200000000000000000n + BigInt(number));

/** Books `count` finished games in one server, each in a channel of its own and shared by two of `count / 2` players. */
export async function fillWithGames(url, count) {
  const database = await Database.open(url);
  const now = Date.now();
  for (let number = 0; number < count; number++) {
    const [first, second] = [number, number * 7 + 1].map((seed) => playerId(seed % (count / 2)));
    const fresh = newGame({ mode: 'classic', language: 'en', lives: 7, candidates: [{ answer: WORD }] }, first, now);
    const opening = [...WORD.slice(0, number % 11)].reduce(
      (game, text) => act(game, first, { kind: 'guess', text }, now),
      fresh,
    );
    const game = act(opening, second, { kind: 'guess', text: WORD }, now);
    const round = {
      kind: 'channel',
      slot: `${number}`,
      channelId: `${number}`,
      id: `${number}`,
      version: 1,
      revision: 1,
      scope: BIG_SERVER,
      guildId: BIG_SERVER,
      game,
      events: [],
      names: {},
      delivery: { boards: [] },
    };
    await database.run((sql) => commit(sql, undefined, round, { processId: 'bench', now }));
  }
  await database.run((sql) => sql.updateTable('rounds').set({ owed_at: null, owed_by: null }).execute());
  await database.close();
}

async function fillInOneTransaction(url, fill) {
  const database = await Database.open(url);
  await database.run((sql) => sql.transaction().execute(fill));
  await database.close();
}

/** `count` players of one server have shared today's word. */
export function fillWithShares(url, count) {
  const now = Date.now();
  const today = { scope: BIG_SERVER, day: dayOf(now), language: 'en', streak: 1, shared_at: now };
  return fillInOneTransaction(url, async (sql) => {
    for (let number = 0; number < count; number++) {
      const [player, misses] = [playerId(number), number % 8];
      const result = { is_won: Number(misses < 7), misses, share_id: player };
      await saveShare(sql, { ...today, player, name: `Player ${number}`, ...result });
    }
  });
}

/** A list of 20,000 answers named `big`, of which `played` have results. */
export function fillWithResults(url, played) {
  const meaning = 'A meaning, with a comma and its rest';
  const entries = Array.from({ length: 20_000 }, (_, i) => ({ answer: `answer ${i}`, meaning }));
  return fillInOneTransaction(url, async (sql) => {
    await saveList(sql, { scope: BIG_SERVER, name: 'big', language: 'en', upload_id: '1', entries });
    for (const [i, { answer }] of entries.slice(0, played).entries()) {
      const tally = { played: 1 + (i % 5), solved: i % 2, misses: (i * 7) % 31 };
      await sql
        .insertInto('list_results')
        .values({ scope: BIG_SERVER, list: 'big', answer, ...tally })
        .execute();
    }
  });
}
