import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadRound, replaceRound } from '../../src/store/rounds.ts';
import { fullRound } from '../support/full-rounds.ts';
import { DATABASES, openDatabase, scratchDatabase } from '../support/scratch.ts';

test.each(DATABASES)('%s: a round with every field set is loaded as it was stored', async (kind) => {
  const database = await openDatabase(await scratchDatabase(kind));
  const property = (round) =>
    database.run(async (sql) => {
      await sql.deleteFrom('rounds').execute();
      await replaceRound(sql, undefined, round, { processId: 'test', now: 0 });
      expect(await loadRound(sql, round.slot)).toEqual(round);
    });
  await fc.assert(fc.asyncProperty(fullRound, property), { numRuns: 30 });
});
