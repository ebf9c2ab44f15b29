import { chmodSync, writeFileSync } from 'node:fs';
import { intro, isCancel, log, note, outro, password, select } from '@clack/prompts';
import { RequestMethod, Routes } from 'discord.js';
import { pino } from 'pino';
import { bareToken, ENV_FILE, looksLikeToken, mistakenForToken, readEnvFile } from '../config.ts';
import { Api, SLOW_REQUEST_MS } from '../discord/transport/api.ts';
import { isLimit, isRejection } from '../discord/transport/failures.ts';
import { messageOf, SetupError } from '../support/errors.ts';
import { NO_METER } from '../support/meter.ts';

const STEPS = `1. Open https://discord.com/developers/applications
2. Choose New Application and name it, or open the one that you have.
3. On its Bot page, choose Reset Token, and copy the token.`;

const OWNER_ONLY = 0o600;

export async function problemWith(token: string, apiUrl: string): Promise<string | undefined> {
  if (!looksLikeToken(token)) return 'That is not a token. Copy it again from the Bot page.';
  const mistake = mistakenForToken(token);
  if (mistake) return `That looks like the ${mistake}. The token is on the Bot page, under Reset Token.`;
  const api = new Api({ token, apiUrl }, pino({ level: 'silent' }), NO_METER);
  try {
    await api.asBot(RequestMethod.Get, Routes.user(), { timeoutMs: SLOW_REQUEST_MS });
    return undefined;
  } catch (error) {
    if (isRejection(error) && error.status === 401) {
      return 'Discord rejected that token. Reset it on the Bot page, and copy the new one.';
    }
    const fix = isLimit(error)
      ? 'Shared hosts often meet this. Wait that long, or use another network or host.'
      : 'Check the network, or try another one.';
    return `The token could not be checked: ${messageOf(error)}. ${fix}`;
  }
}

function saveToken(token: string): void {
  const others = readEnvFile().replace(/^[ \t]*(export[ \t]+)?DISCORD_TOKEN[ \t]*=.*\r?\n?/gm, '');
  try {
    // A file that exists keeps its mode, so it is locked down before the token goes in.
    writeFileSync(ENV_FILE, '', { flag: 'a', mode: OWNER_ONLY });
    chmodSync(ENV_FILE, OWNER_ONLY);
    writeFileSync(ENV_FILE, `DISCORD_TOKEN=${token}\n${others}`);
  } catch (error) {
    throw new SetupError(
      `${ENV_FILE} cannot be saved (${messageOf(error)}). Set DISCORD_TOKEN in the environment instead.`,
    );
  }
}

/** Guides a newcomer to a working token, and says what they want to do next. */
export async function guideToToken(why: string, apiUrl: string): Promise<'serve' | 'play' | 'quit'> {
  intro('Hangman');
  log.info(why);
  const options = [
    { value: 'serve', label: 'Set up the Discord bot', hint: 'about two minutes' } as const,
    { value: 'play', label: 'Play in this terminal now' } as const,
  ];
  const choice = await select({ message: 'What would you like to do?', options });
  if (choice !== 'serve') return isCancel(choice) ? 'quit' : 'play';
  note(STEPS, 'Get a token');
  for (;;) {
    const typed = await password({ message: 'Paste the token' });
    if (isCancel(typed)) return 'quit';
    const token = bareToken(typed ?? '');
    const problem = await problemWith(token, apiUrl);
    if (problem) {
      log.error(problem);
      continue;
    }
    saveToken(token);
    outro(`Saved to ${ENV_FILE}. Starting the bot.`);
    return 'serve';
  }
}
