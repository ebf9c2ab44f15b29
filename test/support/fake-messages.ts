import { MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import { refuse } from './http.ts';
import { snowflake } from './ids.ts';
import { couldPing, messageProblems, type Violations } from './limits.ts';
import type { Channel, Interaction, Message, MessageBody, Version } from './model.ts';

function blank(channel: Channel, { flags = 0 as MessageFlags }: MessageBody, cause?: Interaction): Message {
  const isPrivate = Boolean(cause && flags & MessageFlags.Ephemeral);
  return { id: snowflake(), channel, cause, isPrivate, content: '', embeds: [], components: [], versions: [] };
}

function publish(message: Message): Message {
  message.channel.messages.push(message);
  message.cause?.replies.push(message);
  return message;
}

/** Makes and changes messages, whichever route asks. */
export class FakeMessages {
  readonly #byNonce = new Map<string, Message>();

  constructor(private readonly judge: Violations) {}

  post(channel: Channel, body: MessageBody, files?: Buffer[], cause?: Interaction): Message {
    if (!(body.content || body.embeds?.length || body.components?.length || files?.length)) {
      this.judge.refuseAny(['an empty message']);
    }
    return publish(this.edit(blank(channel, body, cause), body, files));
  }

  /** With an enforced nonce, a repeat gives the first message. */
  postOnce(channel: Channel, body: MessageBody, files?: Buffer[]): Message {
    const key = `${channel.id} ${body.nonce}`;
    const message = (body.enforce_nonce && this.#byNonce.get(key)) || this.post(channel, body, files);
    if (body.nonce) this.#byNonce.set(key, message);
    return message;
  }

  think(cause: Interaction, body: MessageBody): Message {
    return publish(Object.assign(blank(cause.channel, body, cause), { isThinking: true }));
  }

  edit(message: Message, body: MessageBody, files = message.files): Message {
    if (message.isDeleted) refuse(404, RESTJSONErrorCodes.UnknownMessage);
    this.judge.refuseAny(messageProblems(body, files));
    if (couldPing(body)) this.judge.seen.push(`a mention that could ping: ${body.content}`);
    const { content = message.content, embeds = message.embeds, components = message.components } = body;
    const version: Version = { content: content ?? '', embeds: embeds ?? [], components: components ?? [] };
    message.versions.push(version);
    Object.assign(message, version, { files, isThinking: false });
    message.channel.onEdit?.(message);
    return message;
  }

  /** Newest first. With `after` they are the oldest that follow it. */
  history({ messages }: Channel, query: URLSearchParams): Message[] {
    const [before, after, limit] = [query.get('before'), query.get('after'), Number(query.get('limit') ?? 50)];
    if (!(limit >= 1 && limit <= 100)) this.judge.refuseAny([`a request for ${limit} messages`]);
    const shown = messages
      .filter(({ isPrivate, isDeleted }) => !isPrivate && !isDeleted)
      .filter(({ id }) => (!before || BigInt(id) < BigInt(before)) && (!after || BigInt(id) > BigInt(after)));
    return (after ? shown.slice(0, limit) : shown.slice(-limit)).reverse();
  }
}
