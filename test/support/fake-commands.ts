import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  type Snowflake,
} from 'discord.js';
import { type Call, refuse } from './http.ts';
import { APP, snowflake } from './ids.ts';
import { commandProblems, type Violations } from './limits.ts';
import type { Channel } from './model.ts';
import { contextOf, installationIn } from './payloads.ts';

const withoutLocalizations = (commands: APIApplicationCommand[]): APIApplicationCommand[] =>
  JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));

/** The commands registered in each place: a server, or with no id everywhere. */
export class FakeCommands {
  readonly #byPlace = new Map<Snowflake | undefined, APIApplicationCommand[]>();

  /** As its owner set it up in the Developer Portal. */
  application: Partial<APIApplication> = { integration_types_config: { 0: {}, 1: {} } };

  constructor(private readonly judge: Violations) {}

  get all(): APIApplicationCommand[] {
    return [...this.#byPlace.values()].flat();
  }

  in(guildId?: Snowflake): APIApplicationCommand[] {
    return this.#byPlace.get(guildId) ?? [];
  }

  offeredIn(channel: Channel): APIApplicationCommand[] {
    const global = this.in()
      .filter(({ contexts }) => contexts?.includes(contextOf(channel)) ?? true)
      .filter(({ integration_types }) => integration_types?.includes(installationIn(channel)) ?? true);
    return [...(channel.guildId ? this.in(channel.guildId) : []), ...global];
  }

  answer({ method, body, query }: Call, guildId?: Snowflake): APIApplicationCommand[] {
    if (method === 'PUT') return this.#overwrite(body as Definition[], guildId);
    return query.get('with_localizations') === 'true' ? this.in(guildId) : withoutLocalizations(this.in(guildId));
  }

  /** A command keeps its id for as long as it keeps its name. */
  #overwrite(definitions: Definition[], guildId?: Snowflake): APIApplicationCommand[] {
    const entryPoint = this.in(guildId).find(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    if (entryPoint && !definitions.some(({ name }) => name === entryPoint.name)) refuse(400, 50240);
    const allowed = this.application.integration_types_config ?? {};
    const unsupported = definitions
      .flatMap((each) => each.integration_types ?? [])
      .filter((type) => !(type in allowed));
    this.judge.refuseAny([...commandProblems(definitions), ...unsupported.map((type) => `install type ${type}`)]);
    const commands = definitions.map((definition) => ({
      ...definition,
      id: this.in(guildId).find(({ name }) => name === definition.name)?.id ?? snowflake(),
      type: definition.type ?? ApplicationCommandType.ChatInput,
      application_id: APP,
      guild_id: guildId,
      version: snowflake(),
      default_member_permissions: definition.default_member_permissions ?? null,
    }));
    this.#byPlace.set(guildId, commands);
    return commands;
  }
}
