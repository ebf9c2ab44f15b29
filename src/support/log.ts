import { type Logger, pino } from 'pino';
import { codeOf, messageOf } from './errors.ts';

export type Log = Logger;

// Errors from Discord and the database carry whole requests and rows, and with them tokens and answers.
function describe(error: unknown) {
  return { message: messageOf(error), code: codeOf(error), stack: error instanceof Error ? error.stack : undefined };
}

export async function createLog(level: string): Promise<Log> {
  // A full disk or a closed terminal loses the line, and no more.
  process.stdout.on('error', () => {});
  const format = process.stdout.isTTY
    ? (await import('pino-pretty')).default.prettyFactory({ ignore: 'pid,hostname', singleLine: true })
    : (line: string) => line;
  return pino({ level, serializers: { err: describe } }, { write: (line) => process.stdout.write(format(line)) });
}
