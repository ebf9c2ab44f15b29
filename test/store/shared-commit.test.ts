import { setImmediate } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { openDatabase, scratchDatabase } from '../support/scratch.ts';
import { query } from '../support/storage.ts';

async function openStore() {
  const url = await scratchDatabase('sqlite');
  const database = await openDatabase(url);
  const names = async () => (await query(url, 'select name from notes order by name')).map(({ name }) => name);
  return { database, names };
}

const note = (name) => (sql) => sql.insertInto('notes').values({ name, value: '' }).execute();
const statuses = async (...works) => (await Promise.allSettled(works)).map(({ status }) => status);

test('a write is seen by another connection as soon as it is reported', async () => {
  const { database, names } = await openStore();
  await database.run(note('a'));
  expect(await names()).toEqual(['a']);
});

test('a transaction that fails takes no other write of its turn with it', async () => {
  const { database, names } = await openStore();
  const twice = (sql) => sql.transaction().execute((inner) => note('b')(inner).then(() => note('b')(inner)));
  const works = [note('a'), twice, note('c')].map((work) => database.run(work));
  expect(await statuses(...works)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await names()).toEqual(['a', 'c']);
});

test('a transaction that spans turns is committed only at its end', async () => {
  const { database, names } = await openStore();
  let midway;
  await database.run((sql) =>
    sql.transaction().execute(async (inner) => {
      await note('a')(inner);
      await setImmediate();
      midway = await names();
    }),
  );
  expect([midway, await names()]).toEqual([[], ['a']]);
});

test.each([
  ['alone', (work) => work],
  ['in a transaction', (work) => (sql) => sql.transaction().execute(work)],
])('a write that rolls everything back, %s, fails the others of its turn and no later one', async (_, wrap) => {
  const { database, names } = await openStore();
  const ruin = (sql) => raw`insert or rollback into notes values ('a', '')`.execute(sql);
  expect(await statuses(database.run(note('a')), database.run(wrap(ruin)))).toEqual(['rejected', 'rejected']);
  await database.run(note('b'));
  expect(await names()).toEqual(['b']);
});

test('a commit that fails is reported to each of its writers', async () => {
  const { database, names } = await openStore();
  const table = raw`create table bound (name text references notes deferrable initially deferred)`;
  await database.run((sql) => table.execute(sql));
  const dangling = (sql) => raw`insert into bound values ('nobody')`.execute(sql);
  expect(await statuses(database.run(note('a')), database.run(dangling))).toEqual(['rejected', 'rejected']);
  expect(await names()).toEqual([]);
});
