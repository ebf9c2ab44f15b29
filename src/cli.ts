#!/usr/bin/env node
import { codeOf, SetupError } from './support/errors.ts';
import { USAGE } from './terminal/usage.ts';

/** Commands load on demand, so that the terminal game does not wait for discord.js. Each gives its exit status. */
async function run(args: string[]): Promise<number> {
  const [first, second] = args;
  if (first === undefined) return (await import('./terminal/serve.ts')).serve();
  if (first === 'help' || args.includes('--help') || args.includes('-h')) {
    console.log(USAGE);
    return 0;
  }
  if (first === 'play') return (await import('./terminal/play.ts')).play(args.slice(1));
  if (first === 'words' && second === 'check') return (await import('./terminal/check.ts')).check(args.slice(2));
  if (first === 'database' && second === 'copy') return (await import('./terminal/copy.ts')).copy(args.slice(2));
  throw new SetupError(`There is no command "${args.slice(0, 2).join(' ')}".\n\n${USAGE}`);
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1));

const status = await run(process.argv.slice(2)).catch((error) => {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  return 1;
});
// Timers of work that was given up must not keep the process alive, but its output has to be flushed.
process.stderr.write('', () => process.stdout.write('', () => process.exit(status)));
