import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('..', import.meta.url);
const isClone = existsSync(new URL('src', ROOT));

export const VERSION: string = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')).version;

/** What its owner types to run it. In a clone that is not `npm start`, which keeps options for itself. */
export const PROGRAM = isClone ? `node ${relative('.', fileURLToPath(ROOT)) || '.'}` : 'hangman-bot';

/** Whether a clone's sources have changed since it was built, as after `git pull`. */
export async function isBuildStale(): Promise<boolean> {
  const script = new URL('scripts/sources.js', ROOT);
  return isClone && existsSync(script) && (await import(script.href)).isBuildStale();
}
