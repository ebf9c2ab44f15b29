import { setFlagsFromString } from 'node:v8';
import { Bot } from '../bot.ts';
import { apiUrlIn, type Config, configIn, loadEnvironment } from '../config.ts';
import { createLog } from '../support/log.ts';

export async function serve(): Promise<number> {
  const env = loadEnvironment();
  if (!env.DISCORD_TOKEN && process.stdin.isTTY && process.stdout.isTTY) {
    const next = await (await import('./first-run.ts')).firstRun(apiUrlIn(env));
    if (next === 'play') return (await import('./play.ts')).play([]);
    if (next === 'quit') return 1;
  }
  await runUntilStopped(configIn(loadEnvironment()));
  return 0;
}

async function runUntilStopped(config: Config): Promise<void> {
  // On a machine with memory to spare, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=100');
  const log = await createLog(config.logLevel);
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  // Not `once`: under npm, Ctrl+C arrives twice, and the second must not cut the shutdown short.
  const signalled = new Promise<void>((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const bot = new Bot(config, log);
  const running = bot.start().then(async () => Promise.reject(await bot.gateway.failure));
  try {
    await Promise.race([signalled, running]);
    log.info('Stopping');
  } finally {
    await bot.stop();
  }
}
