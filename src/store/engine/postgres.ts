import { PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { codeOf, isNetworkError, messageOf } from '../../support/errors.ts';
import type { Driver } from './driver.ts';

const TIMEOUT_MS = 5000;
// The SQLSTATE classes for connections, rollbacks, resources, locks and shutdowns.
const TRANSIENT_STATE = /^(08|40|53|55P03|57)/;
// PgBouncer refuses these as start-up parameters, and would pass a session's settings on to other clients.
const BEGIN = `begin; set local statement_timeout = ${TIMEOUT_MS};
  set local idle_in_transaction_session_timeout = ${2 * TIMEOUT_MS}`;

/** pg's own errors of this kind have no code. */
function isConnectionLost(error: unknown): boolean {
  if (codeOf(error)) return isNetworkError(error) || /^(08|57P)/.test(codeOf(error));
  return /^(Connection terminated|Query read timeout|timeout exceeded)|not queryable/.test(messageOf(error));
}

/** A query that timed out still holds its connection, so that is closed rather than used again. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect();
  let loss: unknown;
  const query = async (text: string, values?: unknown[]) => {
    if (loss) throw loss;
    return client.query(text === 'begin' ? BEGIN : text, values).catch((error) => {
      if (isConnectionLost(error)) loss = error;
      throw error;
    });
  };
  // Kysely's type also covers cursors, which the bot does not use.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(Boolean(loss)) };
}

export function postgresDriver(connectionString: string): Driver {
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const timeouts = { connectionTimeoutMillis: TIMEOUT_MS, query_timeout: TIMEOUT_MS, idleTimeoutMillis: 120_000 };
  const pool = new pg.Pool({ connectionString, keepAlive: true, ...timeouts });
  // A lost connection also fails its query, which is where it is handled. Unheard, these events end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    dialect: new PostgresDialect({ pool: { connect: () => borrow(pool), end: () => pool.end() } }),
    isTransient: (error) => isConnectionLost(error) || TRANSIENT_STATE.test(codeOf(error)),
    mayHaveLanded: isConnectionLost,
  };
}
