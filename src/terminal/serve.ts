import { once } from 'node:events';
import { styleText } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { apiUrlIn, type Config, configIn, ENV_FILE, loadEnvironment, whyNoToken } from '../config.ts';
import { isBuildStale, PROGRAM, VERSION } from '../installation.ts';
import { SetupError, TokenRejected } from '../support/errors.ts';
import { createLog, type Log } from '../support/log.ts';

const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;
const NEW_TOKEN = 'Get a new one with Reset Token, on the Bot page at https://discord.com/developers/applications';

const isOnTerminal = () => Boolean(process.stdin.isTTY && process.stdout.isTTY);

export async function serve(): Promise<number> {
  const env = loadEnvironment();
  if (!env.DISCORD_TOKEN && isOnTerminal()) return setUp(whyNoToken());
  try {
    await runUntilStopped(configIn(env));
    return 0;
  } catch (error) {
    if (error instanceof TokenRejected) return replaceToken(error.message);
    throw error;
  }
}

async function setUp(why: string): Promise<number> {
  const next = await (await import('./guided-set-up.ts')).guideToToken(why, apiUrlIn(loadEnvironment()));
  if (next === 'play') return (await import('./play.ts')).play([]);
  return next === 'serve' ? serve() : 1;
}

/** The guided set-up saves to the file, which is of no use while the environment overrides that. */
function replaceToken(why: string): Promise<number> {
  if (process.env.DISCORD_TOKEN?.trim()) {
    throw new SetupError(`${why}\n${NEW_TOKEN}\nThen set it in the environment, which overrides ${ENV_FILE}.`);
  }
  if (isOnTerminal()) return setUp(`Discord rejected the token in ${ENV_FILE}.`);
  throw new SetupError(
    `${why}\n${NEW_TOKEN}\nThen put it in ${ENV_FILE}, or run "${PROGRAM}" in a terminal for the guided set-up.`,
  );
}

/** On a terminal it stands apart from the log. The link has a line to itself, so that it can be clicked or copied. */
function invite(link: string, log: Log): void {
  if (!process.stdout.isTTY) {
    log.info(`Invite the bot to a server, then type /hangman start there: ${link}`);
    return;
  }
  const bold = (text: string) => styleText('bold', text);
  const steps = [
    bold('The bot is online. To play:'),
    '1. Add it to your server, if it is not there yet:',
    styleText('cyan', link),
    `2. In a channel, type ${bold('/hangman start')}`,
    'Keep this window open. Ctrl+C stops the bot.',
  ];
  console.log(['', ...steps, ''].join('\n'));
}

async function runUntilStopped(config: Config): Promise<void> {
  // On a machine with memory to spare, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=75');
  const log = await createLog(config.logLevel);
  log.info(`Starting hangman-bot ${VERSION}`);
  if (await isBuildStale())
    log.warn('This is an old build: the sources have changed. Run "npm run build", and restart.');
  const bot = new (await import('../bot.ts')).Bot(config, log);
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  // Not `once`: under npm, Ctrl+C arrives twice, and the second must not cut the shutdown short.
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const failure = bot.failure.then((error) => Promise.reject(error));
  try {
    await Promise.race([
      once(stopping.signal, 'abort'),
      failure,
      bot.start((link) => invite(link, log)).then(() => failure),
    ]);
    log.info('Stopping');
  } finally {
    await bot.stop();
    // The guided set-up may follow, and has to be interruptible.
    if (!stopping.signal.aborted) for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
