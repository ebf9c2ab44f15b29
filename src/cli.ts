#!/usr/bin/env node
import { codeOf, SetupError } from './support/errors.ts';

/** Checked before anything else loads, since an old Node would fail there with a syntax error. */
function checkNode(): void {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // 20.19 is let through because Debian 13 ships it.
  if (major > 20 || (major === 20 && minor >= 19)) return;
  throw new SetupError(
    `hangman-bot needs Node 20.20 or later, and this is Node ${process.versions.node}. ` +
      "Install a newer one from https://nodejs.org, or choose one in your host's settings.",
  );
}

/** Commands load on demand, so that the terminal game does not wait for discord.js. Each gives its exit status. */
async function run(args: string[]): Promise<number> {
  checkNode();
  const [first, second] = args;
  if (first === undefined) return (await import('./terminal/serve.ts')).serve();
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1));
  const { USAGE } = await import('./terminal/usage.ts');
  if (first === 'help' || args.includes('--help') || args.includes('-h')) {
    console.log(USAGE);
    return 0;
  }
  if (first === '--version') {
    console.log((await import('./installation.ts')).VERSION);
    return 0;
  }
  if (first === 'play') return (await import('./terminal/play.ts')).play(args.slice(1));
  if (first === 'words' && second === 'check') return (await import('./terminal/check.ts')).check(args.slice(2));
  if (first === 'database' && (second === 'backup' || second === 'copy')) {
    return (await import('./terminal/database.ts'))[second](args.slice(2));
  }
  throw new SetupError(`There is no command "${args.slice(0, 2).join(' ')}".\n\n${USAGE}`);
}

const status = await run(process.argv.slice(2)).catch((error) => {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  return 1;
});
// Once the terminal is closed, writing to it fails.
process.stderr.on('error', () => {});
// Timers of work that was given up must not keep the process alive, but its output has to be flushed.
process.stderr.write('', () => process.stdout.write('', () => process.exit(status)));
