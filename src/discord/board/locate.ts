import { type APIMessage, RequestMethod, Routes } from 'discord.js';
import type { BoardMessage, ReturnAddress } from '../../round/delivery.ts';
import { ageOf } from '../../support/clock.ts';
import { type Api, bodyOf, type Content } from '../transport/api.ts';
import { DEADLINE_MS } from '../transport/callback.ts';
import { TransientError, unlessRejected } from '../transport/failures.ts';
import { isPlaceholder, visibilityOf } from '../transport/reply.ts';
import { Webhook } from '../transport/webhook.ts';

/** Finds the message that an interaction promised. One that never appeared is posted under the bot's own name. */
export async function locate(
  api: Api,
  address: ReturnAddress,
  roundId: string,
  content: Content,
): Promise<BoardMessage | undefined> {
  const webhook = new Webhook(api, address);
  const waitMs = DEADLINE_MS - ageOf(address.receivedAt, Date.now());
  const hasToken = Date.now() < webhook.original.expiresAt;
  const response = hasToken ? await webhook.fetchResponse() : undefined;
  if (response && isBoard(response)) return { state: 'posted', id: response.id, token: webhook.original };
  if (waitMs > 0) throw new TransientError('The board may still be on its way', waitMs);
  if (!address.canPost) return undefined;
  const found = await findInChannel(api, address, roundId);
  const message = found ?? (hasToken ? await postAsBot(api, address, content) : undefined);
  return message && { state: 'posted', id: message.id };
}

/** A public placeholder becomes the board at the next edit. */
const isBoard = (message: APIMessage) =>
  message.embeds.length > 0 || (isPlaceholder(message) && visibilityOf(message) === 'public');

/** A post under the bot's own name names no interaction, but its controls name the round. */
async function findInChannel(api: Api, { id, channelId }: ReturnAddress, roundId: string) {
  const query = new URLSearchParams({ after: id, limit: '100' });
  const history = api.asBot<APIMessage[]>(RequestMethod.Get, Routes.channelMessages(channelId), { query });
  const isPromised = ({ interaction_metadata: cause, components = [] }: APIMessage) =>
    cause ? cause.id === id : JSON.stringify(components).includes(`:${roundId}`);
  return (await unlessRejected(history))?.find((message) => isBoard(message) && isPromised(message));
}

/** With the nonce, a repeat gives the first message. That finds it even without Read Message History. */
function postAsBot(api: Api, { id, channelId }: ReturnAddress, content: Content) {
  const body = bodyOf(content, { nonce: `e${id}`, enforce_nonce: true });
  return unlessRejected(api.asBot<APIMessage>(RequestMethod.Post, Routes.channelMessages(channelId), { body }));
}
