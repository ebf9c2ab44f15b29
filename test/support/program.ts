import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export type Environment = Record<string, string>;

interface Launch {
  cwd?: string;
  env?: Environment;
  entry?: string;
  node?: string;
}

/** Runs the built program. Unless told otherwise, its Discord is a closed port on loopback. */
export function launch(args: string[], { cwd, env, entry = CLI, node = process.execPath }: Launch) {
  const child = spawn(node, [entry, ...args], {
    cwd,
    env: { DISCORD_API_URL: 'http://127.0.0.1:1/api', ...env },
  });
  const output = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => Object.assign(output, { out: output.out + text }));
  child.stderr.setEncoding('utf8').on('data', (text) => Object.assign(output, { err: output.err + text }));
  child.stdin.on('error', () => {});
  return Object.assign(child, { output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) });
}

export function runToEnd(args: string[], { input = '', ...options }: Launch & { input?: string }) {
  const child = launch(args, options);
  child.stdin.end(input);
  return child.ended;
}
