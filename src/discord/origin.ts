import { type APIUser, InteractionType } from 'discord.js';
import { languageOf } from '../game/languages.ts';
import type { Origin } from '../play/origin.ts';
import { printable } from '../words/entry.ts';
import { isVisible } from './render/text.ts';
import type { Interaction } from './transport/interaction.ts';
import { isGuest, isModerator, isMuted } from './transport/permissions.ts';

const LONGEST_NAME = 20;
// Letters that draw nothing, which people use to pad a name.
const BLANKS = /[\u115f\u1160\u2800\u3164\uffa0]/g;

/** A user's name as that server shows it, fit for one line. */
export function displayName(user: APIUser | undefined, nickname: string | null | undefined): string {
  for (const name of [nickname, user?.global_name, user?.username]) {
    const shown = name && printable(name.replace(BLANKS, ' '), LONGEST_NAME);
    if (shown && isVisible(shown.replace(/…$/, ''))) return shown;
  }
  return '…';
}

export function originOf({ id, user, address, serverLocale, locale, raw }: Interaction, at: number): Origin {
  const player = user?.id ?? '';
  const name = displayName(user, raw.member?.nick);
  const guildId = raw.guild_id;
  const channelId = address.channelId;
  const place = isGuest(raw) ? 'guest' : guildId ? 'server' : 'directMessage';
  const scope = place === 'guest' ? channelId : (guildId ?? player);
  return {
    id,
    at,
    isTap: raw.type === InteractionType.MessageComponent,
    isFromMessage: Boolean(raw.message),
    player,
    name,
    isModerator: isModerator(raw),
    isMuted: isMuted(raw),
    channelId,
    guildId,
    place,
    scope,
    language: languageOf(serverLocale, locale),
    address,
  };
}
