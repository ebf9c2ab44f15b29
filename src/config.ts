import { existsSync, readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { PROGRAM } from './installation.ts';
import { DATABASE_URL_FORMS, isDatabaseUrl } from './store/engine/url.ts';
import { codeOf, messageOf, SetupError } from './support/errors.ts';
import type { Shards } from './support/shards.ts';

export const ENV_FILE = '.env';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export type Environment = Record<string, string | undefined>;

export interface Config {
  token: string;
  guildId?: string;
  apiUrl: string;
  databaseUrl: string;
  wordsDir?: string;
  idleMs: number;
  missPauseMs: number;
  shards?: Shards;
  metrics?: { host: string; port: number };
  /** As it was given, since a bad one is only a warning. */
  port?: string;
  logLevel: string;
}

export function readEnvFile(): string {
  try {
    return readFileSync(ENV_FILE, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return '';
    throw new SetupError(`${ENV_FILE} cannot be read (${messageOf(error)}). Make it a readable file, or remove it.`);
  }
}

/** The environment over `.env`. An empty value counts as unset. */
export function loadEnvironment(): Environment {
  const settings = [...Object.entries(parse(readEnvFile())), ...Object.entries(process.env)];
  return Object.fromEntries(settings.map(([name, value]) => [name, value?.trim()]).filter(([, value]) => value));
}

/** Messages never quote a value: it may be a secret in the wrong place. */
function checked(env: Environment, name: string, isValid: (value: string) => boolean, wanted: string) {
  const value = env[name];
  if (value === undefined) return undefined;
  if (value.includes('://') && (value.includes('#') || readEnvFile().includes(`${value}#`))) {
    throw new SetupError(
      `${name} is cut short at a #, which ends a URL and a line of ${ENV_FILE}. Write the # as %23.`,
    );
  }
  if (isValid(value)) return value;
  const cause = /^["'“]/.test(value)
    ? 'is in quotes, which some hosts and docker --env-file take as part of it. Without them, set'
    : 'is not valid. Set';
  throw new SetupError(`${name} ${cause} it to ${wanted}.`);
}

function wholeNumber(env: Environment, name: string, most: number): number | undefined {
  const isValid = (value: string) => /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most;
  const value = checked(env, name, isValid, `a whole number from 1 to ${most}`);
  return value === undefined ? undefined : Number(value);
}

export const bareToken = (token: string): string => token.trim().replace(/^Bot\s+/i, '');
export const looksLikeToken = (token: string): boolean => /^[\w.-]+$/.test(bareToken(token));

/** What else the Developer Portal offers to copy. A token has dots in it. */
const NOT_TOKENS: [shape: RegExp, name: string][] = [
  [/^[\w-]{32}$/, 'Client Secret'],
  [/^[\da-f]{64}$/, 'Public Key'],
  [/^\d{17,20}$/, 'Application ID'],
];

export const mistakenForToken = (text: string) => NOT_TOKENS.find(([shape]) => shape.test(text))?.[1];

/** Why no token was found. */
export function whyNoToken(): string {
  if (existsSync(`${ENV_FILE}.txt`)) {
    return `DISCORD_TOKEN is not set, and ${ENV_FILE}.txt is not read. Rename it to ${ENV_FILE}; in Notepad, save it as "All files".`;
  }
  if (!existsSync(ENV_FILE)) {
    return `DISCORD_TOKEN is not set, and there is no ${ENV_FILE} in ${process.cwd()}. If you have set the bot up before, start it from that folder.`;
  }
  return (
    `DISCORD_TOKEN is not set: ${ENV_FILE} is there, but no token can be read from it. Save it as plain UTF-8 text ` +
    '(not UTF-16 or "Unicode", as PowerShell does), with the line DISCORD_TOKEN=your-token and no quotes around that line.'
  );
}

function tokenIn(env: Environment): string {
  const wanted = "the token from your application's Bot page at https://discord.com/developers/applications";
  const token = checked(env, 'DISCORD_TOKEN', looksLikeToken, wanted);
  if (!token) {
    throw new SetupError(
      `${whyNoToken()} Set it, in the environment or ${ENV_FILE}, to ${wanted}. To play without one: ${PROGRAM} play`,
    );
  }
  const mistake = mistakenForToken(token);
  if (mistake)
    throw new SetupError(`DISCORD_TOKEN looks like the ${mistake}, which is not a token. Set it to ${wanted}.`);
  return bareToken(token);
}

export function apiUrlIn(env: Environment): string {
  const isValid = (url: string) => /^https?:\/\//.test(url) && URL.canParse(url);
  const url = checked(env, 'DISCORD_API_URL', isValid, 'a URL such as http://127.0.0.1:8080/api');
  return url?.replace(/\/+$/, '') ?? 'https://discord.com/api';
}

export function databaseUrlIn(env: Environment): string {
  return checked(env, 'DATABASE_URL', isDatabaseUrl, DATABASE_URL_FORMS) ?? 'data/hangman.db';
}

function shardsIn(env: Environment): Shards | undefined {
  const count = wholeNumber(env, 'SHARD_COUNT', 10_000);
  if (!count && env.SHARD_IDS)
    throw new SetupError('SHARD_IDS needs SHARD_COUNT. Set that to the number of all shards.');
  if (!count) return undefined;
  const isValid = (list: string) => list.split(',').every((id) => /^\s*\d+\s*$/.test(id) && Number(id) < count);
  const wanted = `numbers from 0 to ${count - 1} (below SHARD_COUNT), separated by commas`;
  const list = checked(env, 'SHARD_IDS', isValid, wanted);
  return { count, ids: list ? [...new Set(list.split(',').map(Number))] : [...Array(count).keys()] };
}

function metricsIn(env: Environment): Config['metrics'] {
  const port = wholeNumber(env, 'METRICS_PORT', 65_535);
  return port ? { host: env.METRICS_HOST ?? '127.0.0.1', port } : undefined;
}

const isGuildId = (id: string) => /^\d{17,20}$/.test(id);
const isPause = (seconds: string) => /^(\d+\.?\d*|\.\d+)$/.test(seconds) && Number(seconds) <= 60;
const isLevel = (level: string) => LOG_LEVELS.includes(level.toLowerCase());
const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

const READERS: { [Setting in keyof Required<Config>]: (env: Environment) => Config[Setting] } = {
  token: tokenIn,
  guildId: (env) => checked(env, 'DISCORD_GUILD_ID', isGuildId, "a server's id, of 17 to 20 digits"),
  apiUrl: apiUrlIn,
  databaseUrl: databaseUrlIn,
  wordsDir: (env) => checked(env, 'WORDS_DIR', isFolder, 'a folder of word lists that exists'),
  idleMs: (env) => 1000 * (wholeNumber(env, 'GAME_IDLE_SECONDS', 1_000_000_000) ?? 86_400),
  missPauseMs: (env) =>
    1000 * Number(checked(env, 'MISS_PAUSE_SECONDS', isPause, 'a number from 0 to 60, such as 1.5') ?? 1.5),
  shards: shardsIn,
  metrics: metricsIn,
  port: (env) => env.PORT,
  logLevel: (env) => checked(env, 'LOG_LEVEL', isLevel, `one of ${LOG_LEVELS.join(', ')}`)?.toLowerCase() ?? 'info',
};

/** Every setting is read, so that all the bad ones are named at once. */
export function configIn(env: Environment): Config {
  const problems: string[] = [];
  const settings = Object.entries(READERS).map(([setting, read]) => {
    try {
      return [setting, read(env)];
    } catch (error) {
      problems.push(messageOf(error));
      return [setting];
    }
  });
  if (problems.length > 0) throw new SetupError(problems.join('\n'));
  return Object.fromEntries(settings);
}
