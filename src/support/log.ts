import { type Logger, pino } from 'pino';
import { codeOf, messageOf } from './errors.ts';

export type Log = Logger;

// Errors from Discord and the database carry whole requests and rows, and with them tokens and answers.
function describe(error: unknown) {
  return { message: messageOf(error), code: codeOf(error), stack: error instanceof Error ? error.stack : undefined };
}

export async function createLog(level: string): Promise<Log> {
  const options = { level, serializers: { err: describe } };
  if (!process.stdout.isTTY) return pino(options, pino.destination({ sync: true }));
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ sync: true, ignore: 'pid,hostname' }));
}
