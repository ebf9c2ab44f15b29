import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { messageOf } from '../support/errors.ts';
import type { Log } from '../support/log.ts';

/**
 * For hosts that insist on an open port. It is public, so it shows nothing and does not wake the database. Hosts set
 * `PORT` unasked, so one that cannot be used is no reason to stop.
 */
export async function answerOnPort(port: string, isConnected: () => boolean, log: Log): Promise<Server | undefined> {
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/') response.writeHead(404).end();
    else if (isConnected()) response.end('The bot is running.\n');
    else response.writeHead(503).end('The bot is not connected to Discord.\n');
  });
  try {
    await once(server.listen({ port: Number(port) || Number.NaN }), 'listening');
    return server;
  } catch (error) {
    log.warn(`PORT is ignored (${messageOf(error)}). If your host needs it, set it to a free port from 1 to 65535.`);
    return undefined;
  }
}
