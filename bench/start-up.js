import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FakeDiscord } from '../test/support/fake-discord.ts';
import { TOKEN } from '../test/support/ids.ts';
import { timed } from './rig.js';

/** The time from typing a command in this clone, which is built already, until the gateway has its login. */
export async function connectMs(command, ...args) {
  const [folder, discord] = [mkdtempSync(join(tmpdir(), 'hangman-bench-')), await FakeDiscord.start()];
  const settings = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: join(folder, 'hangman.db') };
  const env = { ...process.env, ...settings, npm_config_update_notifier: 'false' };
  const child = spawn(command, args, { env, stdio: 'ignore', detached: true });
  const ms = await timed(async () => {
    while (discord.gateway.connections === 0 && child.exitCode === null) await sleep(5);
  });
  if (child.exitCode !== null) throw new Error(`${command} ended before it connected`);
  // npm's child is in the same process group.
  process.kill(-child.pid, 'SIGKILL');
  await once(child, 'exit');
  discord.close();
  rmSync(folder, { recursive: true, force: true });
  return ms;
}
