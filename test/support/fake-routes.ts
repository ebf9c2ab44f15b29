import {
  type APIApplicationCommand,
  type APIGatewayBotInfo,
  type APIInteractionResponse,
  type APIMessage,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  InteractionType,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type Snowflake,
} from 'discord.js';
import { FakeCommands } from './fake-commands.ts';
import { FakeMessages } from './fake-messages.ts';
import { type Call, refuse } from './http.ts';
import { APP, BOT_USER } from './ids.ts';
import { modalProblems, suggestionProblems, Violations } from './limits.ts';
import type { Channel, Interaction, Message, MessageBody } from './model.ts';
import { channelJson, messageJson } from './payloads.ts';

const GUEST_FOLLOW_UPS = 5;

function callbacksFor({ deed, message }: Interaction): Callback[] {
  if (deed.type === InteractionType.ApplicationCommandAutocomplete)
    return [Callback.ApplicationCommandAutocompleteResult];
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(message ? [Callback.UpdateMessage, Callback.DeferredMessageUpdate] : []),
    ...(deed.type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

function receiptFor(
  { id, deed, original }: Interaction,
  type: Callback,
): RESTPostAPIInteractionCallbackWithResponseResult {
  const showsMessage = type === Callback.ChannelMessageWithSource || type === Callback.UpdateMessage;
  return {
    interaction: {
      id,
      type: deed.type,
      response_message_id: original?.id,
      response_message_loading: original?.isThinking,
      response_message_ephemeral: original?.isPrivate,
    },
    resource: { type, message: showsMessage && original ? messageJson(original) : undefined },
  };
}

/** Discord's REST routes, and who may use them. */
export class FakeRoutes {
  readonly channels = new Map<Snowflake, Channel>();
  readonly interactions = new Map<string, Interaction>();
  readonly files = new Map<Snowflake, Buffer>();
  readonly gatewayInfo: APIGatewayBotInfo;
  readonly #judge = new Violations();
  readonly violations = this.#judge.seen;
  readonly registry = new FakeCommands(this.#judge);
  readonly #messages = new FakeMessages(this.#judge);

  constructor(gatewayUrl: string) {
    const session_start_limit = { total: 1000, remaining: 999, reset_after: 8e7, max_concurrency: 16 };
    this.gatewayInfo = { url: gatewayUrl, shards: 1, session_start_limit };
  }

  /** Those of every place. */
  get commands(): APIApplicationCommand[] {
    return this.registry.all;
  }

  answer(call: Call): object | undefined {
    const [, kind, first = '', second = '', third, fourth] = call.path.split('/');
    if (kind === 'interactions') return this.#callback(call, this.interactions.get(second));
    if (kind === 'webhooks') return this.#webhook(call, this.interactions.get(second), fourth);
    if (kind === 'attachments') return this.files.get(first) ?? refuse(404);
    if (!call.isAuthorized) refuse(401);
    if (kind === 'channels') return this.#channel(call, this.channels.get(first), second, third);
    if (kind === 'gateway') return this.gatewayInfo;
    if (kind === 'users') return BOT_USER;
    if (call.path.endsWith('/applications/@me'))
      return { id: APP, name: BOT_USER.username, bot: BOT_USER, ...this.registry.application };
    if (kind === 'applications' && call.path.endsWith('/commands')) return this.registry.answer(call, third);
    this.violations.push(`the stand-in has no route for ${call.line}`);
    return refuse(404);
  }

  #callback(call: Call, interaction: Interaction | undefined) {
    if (interaction?.callback) refuse(400, Code.InteractionHasAlreadyBeenAcknowledged);
    if (!interaction || interaction.isExpired) refuse(404, Code.UnknownInteraction);
    const response = call.body as APIInteractionResponse;
    const { type } = response;
    if (!callbacksFor(interaction).includes(type))
      this.#judge.refuseAny([`callback ${type} for interaction type ${interaction.deed.type}`]);
    if (type === Callback.Modal) {
      this.#judge.refuseAny(modalProblems(response.data));
      interaction.modal = response.data;
    } else if (type === Callback.ApplicationCommandAutocompleteResult) {
      this.#judge.refuseAny(suggestionProblems(response.data.choices ?? []));
      interaction.choices = response.data.choices;
    } else {
      interaction.original = this.#original(interaction, type, call);
    }
    interaction.callback = type;
    interaction.settle();
    return call.query.get('with_response') === 'true' ? receiptFor(interaction, type) : undefined;
  }

  #original(interaction: Interaction, type: Callback, { body, files }: Call): Message | undefined {
    const { data = {} } = body as { data?: MessageBody };
    const { channel, message } = interaction;
    if (type === Callback.ChannelMessageWithSource) return this.#messages.post(channel, data, files, interaction);
    if (type === Callback.DeferredChannelMessageWithSource) return this.#messages.think(interaction, data);
    return message && type === Callback.UpdateMessage ? this.#messages.edit(message, data, files) : message;
  }

  #webhook(call: Call, interaction: Interaction | undefined, messageId: string | undefined) {
    if (interaction?.isExpired) refuse(401, Code.InvalidWebhookToken);
    if (!interaction?.callback) refuse(404, Code.UnknownWebhook);
    const { channel, original, replies } = interaction;
    const body = call.body as MessageBody;
    if (messageId === '@original') return this.#message(call, original);
    if (messageId)
      return this.#message(
        call,
        [original, ...replies].find((message) => message?.id === messageId),
      );
    if (original?.isThinking) return messageJson(this.#messages.edit(original, body, call.files));
    const followUps = replies.filter((reply) => reply !== original).length;
    if (channel.isGuest && followUps >= GUEST_FOLLOW_UPS)
      refuse(400, Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages);
    return messageJson(this.#messages.post(channel, body, call.files, interaction));
  }

  #channel(call: Call, channel: Channel | undefined, part: string, messageId: string | undefined) {
    if (!channel) refuse(404, Code.UnknownChannel);
    if (channel.isHidden) refuse(403, Code.MissingAccess);
    if (!part) return channelJson(channel);
    const body = call.body as MessageBody;
    if (messageId) {
      const message = channel.messages.find(({ id, isPrivate }) => id === messageId && !isPrivate);
      return this.#message(
        channel.isViewOnly && body.embeds ? { ...call, body: { ...body, embeds: [] } } : call,
        message,
      );
    }
    if (call.method === 'GET') return this.#messages.history(channel, call.query).map(messageJson);
    if (channel.isViewOnly) refuse(403, Code.MissingPermissions);
    return messageJson(this.#messages.postOnce(channel, body, call.files));
  }

  #message({ method, body, files }: Call, message: Message | undefined): APIMessage | undefined {
    if (!message || message.isDeleted) refuse(404, Code.UnknownMessage);
    if (method === 'PATCH') this.#messages.edit(message, body as MessageBody, files);
    if (method !== 'DELETE') return messageJson(message);
    Object.assign(message, { isDeleted: true, isThinking: false });
    return undefined;
  }
}
