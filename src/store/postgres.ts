import type { Socket } from 'node:net';
import { PostgresDialect } from 'kysely';
import pg from 'pg';
import { codeOf, messageOf } from '../support/errors.ts';
import type { Driver } from './driver.ts';

const TIMEOUT_MS = 5000;
// Network errors, then the SQLSTATE classes for connections, rollbacks, resources, locks and shutdowns.
const TRANSIENT_CODE = /^(E[A-Z_]+$|08|40|53|55P03|57)/;
const TRANSIENT_MESSAGE = /connection|timeout|not queryable/i;

function createPool(connectionString: string): pg.Pool {
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    statement_timeout: TIMEOUT_MS,
    idle_in_transaction_session_timeout: 2 * TIMEOUT_MS,
  });
  // A lost connection also fails its query, which is where it is handled. Unheard, these events end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  cutOffSilentConnections(pool);
  return pool;
}

/** A server that vanishes without closing its sockets would otherwise hold the pool's connections for many minutes. */
function cutOffSilentConnections(pool: pg.Pool): void {
  const limit = (client: pg.PoolClient, ms: number) => socketOf(client).setTimeout(ms);
  pool.on('connect', (client) => socketOf(client).on('timeout', () => socketOf(client).destroy()));
  pool.on('acquire', (client) => limit(client, TIMEOUT_MS + 1000));
  pool.on('release', (_, client) => limit(client, 0));
}

const socketOf = (client: pg.PoolClient) => client.connection.stream as Socket;

export function postgresDriver(url: string): Driver {
  return {
    dialect: new PostgresDialect({ pool: createPool(url) }),
    isTransient: (error) =>
      codeOf(error) ? TRANSIENT_CODE.test(codeOf(error)) : TRANSIENT_MESSAGE.test(messageOf(error)),
  };
}
