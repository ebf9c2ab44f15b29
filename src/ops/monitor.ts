import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { messageOf, SetupError } from '../support/errors.ts';
import type { Meter } from '../support/meter.ts';
import { createMetrics } from './metrics.ts';

export interface Monitor {
  meter: Meter;
  close(): void;
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': type }).end(body);
}

/** Serves `/healthz` and `/metrics`. */
export async function startMonitor(
  address: { host: string; port: number },
  checkHealth: () => Promise<Record<string, boolean>>,
): Promise<Monitor> {
  const { registry, meter } = createMetrics();
  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/metrics') return send(response, 200, registry.contentType, await registry.metrics());
    if (path !== '/healthz') return send(response, 404, 'text/plain', 'Try /healthz or /metrics.\n');
    const health = await checkHealth();
    send(response, Object.values(health).every(Boolean) ? 200 : 503, 'application/json', JSON.stringify(health));
  });
  await once(server.listen(address), 'listening').catch((error) => {
    throw new SetupError(
      `Cannot serve metrics (${messageOf(error)}). Set METRICS_PORT to a free port, and METRICS_HOST to an address of this machine.`,
    );
  });
  return { meter, close: () => server.close().closeAllConnections() };
}
