import { createHash } from 'node:crypto';
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Metadata } from '../play/metadata.ts';
import { messageOf, SetupError } from '../support/errors.ts';
import type { Log } from '../support/log.ts';
import { definitionsFor } from './definitions.ts';
import { type Api, type Request, SLOW_REQUEST_MS } from './transport/api.ts';
import { isRejection, retryTransient, unlessRejected } from './transport/failures.ts';
import { INVITE_PERMISSIONS } from './transport/permissions.ts';

/** Settings of the application that keep this bot from working. */
const WARNINGS: [setting: keyof APIApplication, warning: string][] = [
  [
    'interactions_endpoint_url',
    'This application has an Interactions Endpoint URL, so Discord sends every command there and none to this bot. ' +
      'Clear it on the General Information page',
  ],
  [
    'bot_require_code_grant',
    'This application has "Requires OAuth2 Code Grant" on, so the invite link fails. Switch it off on the Bot page',
  ],
];

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

/** Changes when the commands wanted do, and when anyone changes the ones that Discord holds. */
function fingerprintOf(wanted: object[], registered: APIApplicationCommand[]): string {
  const versions = registered.map(({ id, version }) => `${id}:${version}`).sort();
  return createHash('sha256')
    .update(JSON.stringify([wanted, versions]))
    .digest('hex');
}

/** Keeps the commands registered in one server, or with no `guildId` everywhere, to suit the application's settings. */
export class Installer {
  constructor(
    private readonly api: Api,
    private readonly metadata: Metadata,
    private readonly log: Log,
    private readonly applicationId: string,
    private readonly guildId: string | undefined,
  ) {}

  async install(): Promise<void> {
    try {
      const application = await this.#ask<APIApplication>(RequestMethod.Get, Routes.currentApplication());
      for (const [setting, warning] of WARNINGS) {
        if (application[setting]) this.log.warn(`${warning} at https://discord.com/developers/applications`);
      }
      await this.#register(definitionsFor(application));
    } catch (error) {
      if (!isRejection(error)) throw error;
      const fix = this.guildId
        ? `Set DISCORD_GUILD_ID to a server that the bot is in, or invite it there: ${inviteLink(this.applicationId)}`
        : "Check that DISCORD_TOKEN is this application's bot token, and upgrade hangman-bot.";
      throw new SetupError(`Discord refused the commands (${messageOf(error)}). ${fix}`);
    }
  }

  async #register(wanted: object[]): Promise<void> {
    const { guildId } = this;
    const former = await this.metadata.registration();
    const hasMoved = former && former.guildId !== guildId;
    if (former && !hasMoved && former.fingerprint === fingerprintOf(wanted, await this.#registeredIn(guildId))) return;
    const fingerprint = fingerprintOf(wanted, await this.#overwrite(guildId, wanted));
    // The bot may have left that server, and its commands with it.
    if (hasMoved) await unlessRejected(this.#overwrite(former.guildId, []));
    await this.metadata.saveRegistration({ guildId, fingerprint });
  }

  #registeredIn(guildId: string | undefined): Promise<APIApplicationCommand[]> {
    return this.#ask(RequestMethod.Get, this.#routeTo(guildId), {
      query: new URLSearchParams('with_localizations=true'),
    });
  }

  /** Discord refuses an overwrite that leaves out an Activity's entry point. */
  async #overwrite(guildId: string | undefined, wanted: object[]): Promise<APIApplicationCommand[]> {
    const kept = (await this.#registeredIn(guildId)).filter(
      ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
    );
    return this.#ask(RequestMethod.Put, this.#routeTo(guildId), { body: [...wanted, ...kept] });
  }

  #routeTo(guildId: string | undefined) {
    return guildId
      ? Routes.applicationGuildCommands(this.applicationId, guildId)
      : Routes.applicationCommands(this.applicationId);
  }

  #ask<T>(method: RequestMethod, route: `/${string}`, request?: Request): Promise<T> {
    const send = () => this.api.asBot<T>(method, route, { ...request, timeoutMs: SLOW_REQUEST_MS });
    return retryTransient(send, { deadline: Infinity, longestPauseMs: 60_000 });
  }
}
