import { newGame } from '../dist/game/game.js';
import { act } from '../dist/game/moves.js';
import { commit } from '../dist/play/commit.js';
import { Database } from '../dist/store/database.js';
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
