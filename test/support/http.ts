import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { TOKEN } from './ids.ts';

export interface Call {
  method: string;
  path: string;
  /** Such as "PATCH /channels/1/messages/2". */
  line: string;
  query: URLSearchParams;
  isAuthorized: boolean;
  body: unknown;
  files?: Buffer[];
}

export interface Outcome {
  status: number;
  headers?: OutgoingHttpHeaders;
  body?: object;
}

export class Refusal extends Error {
  constructor(readonly outcome: Outcome) {
    super(`Refused with ${outcome.status}`);
  }
}

export function refuse(status: number, code = 0, headers?: OutgoingHttpHeaders): never {
  throw new Refusal({ status, headers, body: { code, message: 'Refused' } });
}

export async function readCall(request: IncomingMessage): Promise<Call> {
  const { method = 'GET', url = '', headers } = request;
  const [address = '', query] = url.split('?');
  const path = decodeURIComponent(address).replace('/api/v10', '');
  return {
    method,
    path,
    line: `${method} ${path}`,
    query: new URLSearchParams(query),
    isAuthorized: headers.authorization === `Bot ${TOKEN}`,
    ...(await readBody(await buffer(request), headers['content-type'])),
  };
}

async function readBody(bytes: Buffer, type = ''): Promise<Pick<Call, 'body' | 'files'>> {
  if (!type.startsWith('multipart/')) return { body: JSON.parse(`${bytes}` || '{}') };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads = [...form.values()].filter((part) => typeof part !== 'string');
  const files = await Promise.all(uploads.map(async (file) => Buffer.from(await file.arrayBuffer())));
  return { body: JSON.parse(`${form.get('payload_json')}`), files };
}

export function respond(response: ServerResponse, { status, headers, body }: Outcome): void {
  const isFile = Buffer.isBuffer(body);
  response.writeHead(status, {
    ...(body && { 'Content-Type': isFile ? 'text/plain' : 'application/json' }),
    ...headers,
  });
  response.end(isFile ? body : JSON.stringify(body));
}
