import { createHash } from 'node:crypto';
import { type APIApplicationCommand, RequestMethod, Routes } from 'discord.js';
import type { Notes } from '../play/notes.ts';
import { messageOf, SetupError } from '../support/errors.ts';
import { DEFINITIONS } from './definitions.ts';
import { type Api, SLOW_REQUEST_MS } from './transport/api.ts';
import { persistently, unlessRefused } from './transport/failures.ts';
import { INVITE_PERMISSIONS } from './transport/permissions.ts';

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

/** Changes when this release's commands do, and when anyone changes the ones that Discord holds. */
function fingerprintOf(registered: APIApplicationCommand[]): string {
  const versions = registered.map(({ id, version }) => `${id}:${version}`).sort();
  return createHash('sha256')
    .update(JSON.stringify([DEFINITIONS, versions]))
    .digest('hex');
}

/** Registers the commands in one server, or everywhere, unless they are there already; and takes them from where they were. */
export async function registerCommands(api: Api, notes: Notes, applicationId: string, guildId: string | undefined) {
  const ask = (method: RequestMethod, place: string | undefined, body?: object) => {
    const route = place
      ? Routes.applicationGuildCommands(applicationId, place)
      : Routes.applicationCommands(applicationId);
    const request = () => api.asBot<APIApplicationCommand[]>(method, route, { body, timeoutMs: SLOW_REQUEST_MS });
    return persistently(request, { deadline: Infinity, longestPauseMs: 60_000 });
  };
  const refused = (error: unknown): never => {
    const fix = guildId
      ? `Set DISCORD_GUILD_ID to a server that the bot is in, or invite it there: ${inviteLink(applicationId)}`
      : "Check that DISCORD_TOKEN is this application's bot token, and upgrade hangman-bot.";
    throw new SetupError(`Discord refused the commands (${messageOf(error)}). ${fix}`);
  };
  const former = await notes.registration();
  const hasMoved = former && former.guildId !== guildId;
  if (former && !hasMoved && former.fingerprint === fingerprintOf(await ask(RequestMethod.Get, guildId).catch(refused)))
    return;
  const fingerprint = fingerprintOf(await ask(RequestMethod.Put, guildId, DEFINITIONS).catch(refused));
  // The bot may have left that server, and its commands with it.
  if (hasMoved) await unlessRefused(ask(RequestMethod.Put, former.guildId, []));
  await notes.saveRegistration({ guildId, fingerprint });
}
