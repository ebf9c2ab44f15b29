import {
  type APIInteraction,
  type InteractionResponseType,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  RequestMethod,
  Routes,
} from 'discord.js';
import { codeOf } from '../../support/errors.ts';
import { retry } from '../../support/waiting.ts';
import { type Api, type Content, isTransient } from './api.ts';

const { InteractionHasAlreadyBeenAcknowledged, UnknownInteraction } = RESTJSONErrorCodes;

export interface Callback {
  type: InteractionResponseType;
  data?: object;
  files?: Content['files'];
  wantsMessage?: boolean;
}

export interface Delivery {
  /** `taken`: another process answered first. `lost`: it is too late to answer. */
  fate: 'answered' | 'taken' | 'lost';
  messageId?: string;
}

/** Sends an interaction's one answer. If Discord refuses its content, this throws and another may be tried. */
export async function sendCallback(api: Api, raw: APIInteraction, callback: Callback, deadline: number) {
  const { type, data, files, wantsMessage } = callback;
  const route = Routes.interactionCallback(raw.id, raw.token);
  const request = {
    body: { type, data },
    files,
    query: wantsMessage ? new URLSearchParams('with_response=true') : undefined,
  };
  const attempt = async (isRepeat: boolean): Promise<Delivery> => {
    try {
      const result = await api.byToken<RESTPostAPIInteractionCallbackWithResponseResult>(
        RequestMethod.Post,
        route,
        request,
      );
      return { fate: 'answered', messageId: result.resource?.message?.id };
    } catch (error) {
      if (codeOf(error) === `${UnknownInteraction}`) return { fate: 'lost' };
      if (codeOf(error) !== `${InteractionHasAlreadyBeenAcknowledged}`) throw error;
      // On a repeat, it was the attempt before that landed, though it reported failure.
      return { fate: isRepeat ? 'answered' : 'taken' };
    }
  };
  return retry(attempt, { isTransient, deadline: () => deadline, longestPauseMs: 300 }).catch((error): Delivery => {
    if (isTransient(error)) return { fate: 'lost' };
    throw error;
  });
}
