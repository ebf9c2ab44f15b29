// The SQLite file, and what owners and disks do to it.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { sql as raw } from 'kysely';
import Libsql from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../src/store/engine/database.ts';
import { SqliteFile } from '../../src/store/engine/sqlite-file.ts';
import { saveMetadata } from '../../src/store/metadata.ts';
import { runToEnd } from '../support/program.ts';
import { openDatabase, scratchDatabase, scratchFolder } from '../support/scratch.ts';
import { query } from '../support/storage.ts';
import { answers, openWorld } from '../support/world.ts';

const PAGE = 4096;

const backup = (DATABASE_URL, file) => runToEnd(['database', 'backup', file], { env: { DATABASE_URL } });
const listsIn = async (file) => (await query(file, 'select name from lists order by name')).map(({ name }) => name);

/** A bot in a process of its own, with one list saved. */
async function running() {
  const world = await openWorld({ boot: false });
  const bot = await world.spawn();
  const server = world.server();
  const save = async (name) => server.admin.submit(await server.run('words edit', { name }), 'otter');
  await answers(await save('first'), /Saved/);
  return { world, bot, save, file: world.env.DATABASE_URL, copy: join(scratchFolder(), 'copy.db') };
}

test.each([
  ['synchronous', 2],
  ['fullfsync', 1],
])('each commit is flushed: %s is %i', async (pragma, value) => {
  const database = await openDatabase(await scratchDatabase('sqlite'));
  expect((await database.run((sql) => raw.raw(`pragma ${pragma}`).execute(sql))).rows).toEqual([{ [pragma]: value }]);
});

describe('writes that share a commit', () => {
  async function opened() {
    const file = await scratchDatabase('sqlite');
    const sql = await (await openDatabase(file)).run(async (connection) => connection);
    const notes = async () => (await query(file, 'select name from notes order by name')).map(({ name }) => name);
    return { sql, notes };
  }

  test('can each be seen by another program as soon as it is acknowledged', async () => {
    const { sql, notes } = await opened();
    const seen = await Promise.all(['a', 'b'].map((name) => saveMetadata(sql, name, '').then(notes)));
    expect(seen).toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ]);
  });

  test('are kept when a transaction among them fails', async () => {
    const { sql, notes } = await opened();
    const failing = sql.transaction().execute((work) => saveMetadata(work, 'b', '').then(() => Promise.reject()));
    await Promise.allSettled([saveMetadata(sql, 'a', ''), failing, saveMetadata(sql, 'c', '')]);
    expect(await notes()).toEqual(['a', 'c']);
  });

  test('are not acknowledged when SQLite rolls them back', async () => {
    const { sql, notes } = await opened();
    await raw`create trigger full before insert on notes when new.name = 'b'
      begin select raise(rollback, 'disk is full'); end`.execute(sql);
    const results = await Promise.allSettled(['a', 'b', 'c'].map((name) => saveMetadata(sql, name, '')));
    expect([results.map(({ status }) => status), await notes()]).toEqual([
      ['rejected', 'rejected', 'fulfilled'],
      ['c'],
    ]);
  });
});

test('a write after a quiet spell reaches the file itself too', async () => {
  const file = await scratchDatabase('sqlite');
  const database = await openDatabase(file);
  const walSize = () => statSync(`${file}-wal`).size;
  await expect.poll(walSize).toBe(0);
  await database.run((sql) => saveMetadata(sql, 'health', 'later'));
  expect(walSize()).toBeGreaterThan(0);
  await expect.poll(walSize).toBe(0);
});

test('a stop that cannot empty the -wal file says so, and has status 1', async () => {
  const { bot, save, file } = await running();
  const reader = new Libsql(file);
  reader.exec('begin; select * from lists');
  onTestFinished(() => void reader.exec('commit'));
  await save('second');
  bot.kill('SIGTERM');
  expect(await bot.ended).toMatchObject({ status: 1, err: expect.stringMatching(/-wal file.*keep the two together/) });
});

describe('under a running bot', () => {
  const deleteAll = (file) => {
    for (const end of ['', '-wal', '-shm']) rmSync(file + end);
  };
  const RESTORES = {
    'deleted and copied back': (copy, file) => [deleteAll(file), copyFileSync(copy, file)],
    'moved over': (copy, file) => [copyFileSync(copy, `${file}.new`), renameSync(`${file}.new`, file)],
    'written over': copyFileSync,
  };

  async function rescuedBy(bot) {
    const { status, err } = await bot.ended;
    expect(status).toBe(1);
    return listsIn(err.match(/deleted or replaced.*saved in (\S+\.db)\./)[1]);
  }

  test.each([
    ['file', deleteAll],
    ['folder', (file) => rmSync(dirname(file), { recursive: true })],
  ])('a deleted %s is rescued, with no further write', async (_, remove) => {
    const { bot, file } = await running();
    remove(file);
    expect(await rescuedBy(bot)).toEqual(['first']);
  });

  test('a write to a deleted file is not acknowledged', async () => {
    const file = await scratchDatabase('sqlite');
    const database = await Database.open(file);
    deleteAll(file);
    await expect(database.run((sql) => saveMetadata(sql, 'health', 'lost'))).rejects.toThrow(/deleted or replaced/);
    await expect(database.close()).rejects.toThrow(/deleted or replaced/);
  });

  test.each(Object.keys(RESTORES))('a back-up that is %s stays untouched, and the rest is rescued', async (way) => {
    const { bot, save, file, copy } = await running();
    await backup(file, copy);
    await save('second');
    RESTORES[way](copy, file);
    expect(await rescuedBy(bot)).toEqual(['first', 'second']);
    expect(readFileSync(file).equals(readFileSync(copy))).toBe(true);
    expect(await listsIn(file)).toEqual(['first']);
  });

  test('an earlier copy of the file itself that is written over it is noticed', async () => {
    const { world, bot, save, file, copy } = await running();
    bot.kill('SIGTERM');
    await bot.ended;
    copyFileSync(file, copy);
    const later = await world.spawn();
    await save('second');
    await expect.poll(() => statSync(`${file}-wal`).size).toBe(0);
    copyFileSync(copy, file);
    expect(await rescuedBy(later)).toEqual(['first', 'second']);
  });

  test('a copy that lands in the instant after a checkpoint is noticed', async () => {
    const path = await scratchDatabase('sqlite');
    const file = new SqliteFile(path, undefined, () => {});
    onTestFinished(() => file.close());
    file.checkpoint();
    const earlier = readFileSync(path);
    file.begin();
    file.commit();
    const exec = file.db.exec.bind(file.db);
    vi.spyOn(file.db, 'exec').mockImplementationOnce((checkpoint) => [exec(checkpoint), writeFileSync(path, earlier)]);
    expect(() => file.checkpoint()).toThrow(/deleted or replaced/);
  });

  test('a deleted -wal file loses nothing, even to a kill', async () => {
    const { bot, save, file } = await running();
    rmSync(`${file}-wal`);
    await answers(await save('second'), /Saved/);
    bot.kill('SIGKILL');
    await bot.ended;
    expect(await listsIn(file)).toEqual(['first', 'second']);
  });

  test("another bot's file that is written over it is noticed, however often that was written", async () => {
    const [{ bot, file }, other] = [await running(), await scratchDatabase('sqlite')];
    await (await Database.open(other)).close();
    await query(other, `pragma user_version = ${2 ** 31 - 1}; pragma wal_checkpoint(truncate)`);
    copyFileSync(other, file);
    expect([(await bot.ended).status, readFileSync(file).equals(readFileSync(other))]).toEqual([1, true]);
    expect(await listsIn(file)).toEqual([]);
  });

  test('a copy keeps the -wal file that it comes with', async () => {
    const [file, other] = [await scratchDatabase('sqlite'), await scratchDatabase('sqlite')];
    const [ours, theirs] = [await Database.open(file), await openDatabase(other)];
    for (const database of [ours, theirs]) await database.run((sql) => saveMetadata(sql, 'health', 'latest'));
    for (const end of ['', '-wal']) copyFileSync(other + end, file + end);
    await expect(ours.close()).rejects.toThrow(/deleted or replaced/);
    expect(readFileSync(`${file}-wal`).equals(readFileSync(`${other}-wal`))).toBe(true);
  });

  test('a copy from between two checkpoints of a busy spell is noticed', async () => {
    const file = await scratchDatabase('sqlite');
    const database = await Database.open(file);
    const fillTheWal = (letter) => database.run((sql) => saveMetadata(sql, 'health', letter.repeat(1100 * PAGE)));
    await fillTheWal('a');
    const earlier = readFileSync(file);
    await fillTheWal('b');
    await fillTheWal('c');
    writeFileSync(file, earlier);
    await expect(database.close()).rejects.toThrow(/deleted or replaced/);
  });

  test('a page-for-page back-up, as the sqlite3 shell makes, is noticed', async () => {
    const file = await scratchDatabase('sqlite');
    const database = await Database.open(file);
    // Such a back-up differs from its source in its schema_version alone.
    const copy = readFileSync(file);
    copy.writeInt32BE(1, 40);
    await database.run((sql) => saveMetadata(sql, 'health', 'later'));
    writeFileSync(file, copy);
    await expect(database.close()).rejects.toThrow(/deleted or replaced/);
  });

  test.each(['pragma wal_checkpoint(truncate)', 'vacuum; pragma wal_checkpoint(truncate)'])(
    "another program's %s is not taken for a replacement",
    async (statement) => {
      const { save, file } = await running();
      await query(file, statement);
      await answers(await save('second'), /Saved/);
    },
  );

  test('a folder that cannot be read for a moment is not taken for a loss', async () => {
    const folder = join(scratchFolder(), 'data');
    const database = await openDatabase(join(folder, 'hangman.db'));
    // Root may read any folder, but no one can follow a link to itself.
    renameSync(folder, `${folder}.away`);
    symlinkSync(folder, folder);
    await expect(database.run((sql) => saveMetadata(sql, 'health', 'fine'))).resolves.toBeUndefined();
    rmSync(folder);
    renameSync(`${folder}.away`, folder);
  });

  test('a file that this process has opened and closed before keeps its lock against a reader', async () => {
    const file = await scratchDatabase('sqlite');
    await (await Database.open(file)).close();
    await openDatabase(file);
    // A reader that takes itself for the last one deletes the -wal file as it closes.
    const reader = `const db = new (require('libsql'))(${JSON.stringify(file)}); db.exec('select * from lists'); db.close()`;
    execFileSync(process.execPath, ['-e', reader]);
    expect(existsSync(`${file}-wal`)).toBe(true);
  });
});

describe('a damaged page', () => {
  async function withScores() {
    const file = await scratchDatabase('sqlite');
    await (await Database.open(file)).close();
    const [{ rootpage }] = await query(file, "select rootpage from sqlite_schema where name = 'scores'");
    const damage = () => writeFileSync(file, readFileSync(file).fill(0x5a, (rootpage - 1) * PAGE, rootpage * PAGE));
    return { file, damage };
  }

  test('is refused at start-up', async () => {
    const { file, damage } = await withScores();
    damage();
    await expect(Database.open(file)).rejects.toThrow(/damaged.*Restore a back-up/);
  });

  test('that is met later fails the health check from then on', async () => {
    const { file, damage } = await withScores();
    const database = await Database.open(file);
    damage();
    await database.run((sql) => raw`pragma shrink_memory`.execute(sql));
    await expect(database.run((sql) => sql.selectFrom('scores').selectAll().execute())).rejects.toThrow(/damaged/);
    await expect(database.probe(0)).rejects.toThrow(/damaged/);
    await database.close();
  });

  test('leaves no back-up that looks whole', async () => {
    const { file, damage } = await withScores();
    const folder = scratchFolder();
    damage();
    expect(await backup(file, join(folder, 'copy.db'))).toMatchObject({
      status: 1,
      err: expect.stringMatching(/damaged/),
    });
    expect(readdirSync(folder)).toEqual([]);
  });
});

test('an empty file is logged as a new database', async () => {
  const world = await openWorld({ boot: false });
  writeFileSync(world.env.DATABASE_URL, '');
  await world.boot();
  expect(world.log).toMatch(/new database at .* empty/);
});

describe('database backup', () => {
  test('holds what a running bot has only just saved', async () => {
    const { file, copy } = await running();
    expect((await backup(file, copy)).status).toBe(0);
    expect(await listsIn(copy)).toEqual(['first']);
  });

  test('reads a path with signs that mean something in a URL', async () => {
    const folder = join(scratchFolder(), 'a #1? 50%');
    mkdirSync(folder);
    await (await Database.open(join(folder, 'a.db'))).close();
    await backup(join(folder, 'a.db'), join(folder, 'b.db'));
    expect(await listsIn(join(folder, 'b.db'))).toEqual([]);
  });

  test('overwrites nothing', async () => {
    const file = await scratchDatabase('sqlite');
    await openDatabase(file);
    const copy = join(scratchFolder({ 'copy.db': 'mine' }), 'copy.db');
    expect([(await backup(file, copy)).status, readFileSync(copy, 'utf8')]).toEqual([1, 'mine']);
  });

  test.each([
    ['postgres://127.0.0.1:1/hangman', /pg_dump/],
    ['nowhere.db', /no database at .*nowhere\.db/],
  ])('of %s is refused with the way to go on', async (url, advice) => {
    expect(await backup(url, join(scratchFolder(), 'copy.db'))).toMatchObject({
      status: 1,
      err: expect.stringMatching(advice),
    });
  });
});
