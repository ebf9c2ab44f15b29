// PostgreSQL as hosts offer it: behind a pooler, or with a certificate of their own.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Database } from '../../src/store/engine/database.ts';
import { fixture, restore } from '../support/released.ts';
import { HAS_POSTGRES, openDatabase, queryPostgres, scratchDatabase, scratchFolder } from '../support/scratch.ts';
import { answers, openWorld, says } from '../support/world.ts';

// It must be in transaction mode, and pass every database on to the server of TEST_POSTGRES_URL.
const POOLER = process.env.TEST_PGBOUNCER_URL;

test.runIf(HAS_POSTGRES && POOLER)('the bot starts and plays behind PgBouncer', async () => {
  const world = await openWorld({ database: 'postgres', boot: false });
  const { pathname } = new URL(world.env.DATABASE_URL);
  await world.boot({ DATABASE_URL: new URL(pathname, POOLER).href });
  const { channel, starter } = await world.game();
  await Promise.all([...'hapy'].map((letter) => starter.guess(channel, letter)));
  await says(channel, /won/);
  await answers(await starter.run(channel, 'stats'), /1 game/);
});

describe.runIf(HAS_POSTGRES)('a migration', () => {
  /** Another session, which holds whatever `statement` locks. */
  async function holding(url, statement) {
    const client = new pg.Client(url).on('error', () => {});
    await client.connect();
    await client.query(statement);
    return client;
  }

  test.each([
    ['directly', (url) => url],
    ...(POOLER ? [['through PgBouncer', (url) => new URL(new URL(url).pathname, POOLER).href]] : []),
  ])('is made once by processes that start together %s, and leaves no lock', async (_, route) => {
    const url = await scratchDatabase('postgres');
    await Promise.all([1, 2, 3, 4].map(() => openDatabase(route(url))));
    const here = 'database = (select oid from pg_database where datname = current_database())';
    expect((await queryPostgres(url, `select from pg_locks where locktype = 'advisory' and ${here}`)).rowCount).toBe(0);
  });

  test("does not wait for the lock that Kysely's migrator left behind", async () => {
    const url = await scratchDatabase('postgres');
    await restore(url, fixture(4));
    await holding(url, 'select pg_advisory_lock(3853314791062309107)');
    await expect(openDatabase(url)).resolves.toBeDefined();
  });

  test('says that it waits behind a back-up, and goes on when that ends', async () => {
    const world = await openWorld({ database: 'postgres', boot: false });
    await restore(world.env.DATABASE_URL, fixture(4));
    const backup = await holding(world.env.DATABASE_URL, 'begin; lock table rounds in access share mode');
    const started = world.boot();
    await expect.poll(() => world.log).toMatch(/waiting for a lock.*pg_dump/);
    await backup.end();
    await started;
    expect(world.log).toContain('Ready');
  });
});

describe.runIf(HAS_POSTGRES)('at start-up', () => {
  test('a missing privilege is named', async () => {
    const url = await scratchDatabase('postgres');
    await queryPostgres(url, 'revoke create on schema public from public');
    await expect(Database.open(`${url}?options=-c role=pg_monitor`)).rejects.toThrow(/lacks a privilege.*GRANT/);
  });

  test('a database that takes no write is refused', async () => {
    const world = await openWorld({ database: 'postgres' });
    const DATABASE_URL = `${world.env.DATABASE_URL}?options=-c default_transaction_read_only=on`;
    await expect(world.restart({ DATABASE_URL })).rejects.toThrow(/database is read-only/);
  });

  test("another program's migrations, in another schema, are not taken for the bot's", async () => {
    const url = await scratchDatabase('postgres');
    await queryPostgres(url, "create schema other; create table other.kysely_migration as select 'theirs' as name");
    await expect(openDatabase(url)).resolves.toBeDefined();
  });
});

function selfSigned() {
  const folder = scratchFolder();
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout key.pem -out cert.pem';
  const names = ['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  execFileSync('openssl', [...request.split(' '), ...names], { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(folder, name)));
  return { key, cert, file: join(folder, 'cert.pem') };
}

/** An empty database, reached through TLS with a self-signed certificate. */
async function behindTls() {
  const [url, { key, cert, file }] = [new URL(await scratchDatabase('postgres')), selfSigned()];
  const far = { host: url.hostname, port: url.port || 5432 };
  const server = createServer((near) =>
    near.once('data', () => {
      near.write('S');
      const secure = new TLSSocket(near, { isServer: true, key, cert });
      pipeline(secure, connect(far), secure, () => {});
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  url.host = `127.0.0.1:${server.address().port}`;
  return { url: `${url}?sslmode=require`, file };
}

describe.runIf(HAS_POSTGRES)('a certificate that is not trusted', () => {
  test('is refused, with two fixes named', async () => {
    const { url } = await behindTls();
    await expect(Database.open(url)).rejects.toThrow(/sslrootcert=FILE.*sslmode=require&uselibpqcompat=true/);
  });

  test('is accepted with sslrootcert', async () => {
    const { url, file } = await behindTls();
    await expect(openDatabase(`${url}&sslrootcert=${file}`)).resolves.toBeDefined();
  });

  test('is accepted with uselibpqcompat', async () => {
    const { url } = await behindTls();
    await expect(openDatabase(`${url}&uselibpqcompat=true`)).resolves.toBeDefined();
  });
});
