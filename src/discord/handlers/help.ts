import { ButtonStyle } from 'discord.js';
import { erasePlayer } from '../../store/erase.ts';
import { PLAYER_COMMANDS } from '../commands.ts';
import { controlId } from '../control-ids.ts';
import { oneButton } from '../render/controls.ts';
import { ACCENT, lines } from '../render/text.ts';
import type { Handler } from './handler.ts';

export const help: Handler = ({ interaction: { t }, reply }) => {
  const commands = lines(
    ...PLAYER_COMMANDS.map(({ name }) => `\`/hangman ${name}\` · ${t(`about.${name}`)}`),
    `\`/hangman-admin\` · ${t('about.admin')}`,
  );
  return reply.privately({
    embeds: [
      { title: t('title'), description: [t('help.rules'), t('help.fairPlay'), commands].join('\n\n'), color: ACCENT },
      { title: t('privacy.title'), description: [t('privacy.stored'), t('privacy.removal')].join('\n\n') },
    ],
  });
};

export const offerToForget: Handler = ({ interaction: { t }, reply }) => {
  const components = oneButton(controlId('forget'), t('control.delete'), ButtonStyle.Danger);
  return reply.privately({ content: t('forget.confirm'), components });
};

export const forget: Handler = async ({ interaction, reply, database }) => {
  await database.run((sql) => erasePlayer(sql, interaction.player));
  await reply.replace({ content: interaction.t('forget.done'), components: [] });
};
