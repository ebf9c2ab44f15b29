import { LIVES } from '../../game/game.ts';
import { LANGUAGES } from '../../game/languages.ts';
import { defaultLanguage } from '../../play/origin.ts';
import { loadSettings, type Settings, saveServers } from '../../store/servers.ts';
import { describeCategory } from '../../text/describe.ts';
import { listName } from '../../words/list.ts';
import type { Interaction } from '../interaction.ts';
import { lines, plain } from '../render/text.ts';
import { inServer } from './handler.ts';

function changesIn(interaction: Interaction): Partial<Settings> {
  const [lives, category] = [interaction.number('lives'), interaction.text('category')];
  return {
    ...(interaction.text('language') && { language: interaction.language() ?? null }),
    ...(lives && { lives }),
    ...(category && { category: listName(category) }),
  };
}

export const settings = inServer(async ({ interaction, reply, database, shelves }, guildId) => {
  const { t } = interaction;
  const changes = changesIn(interaction);
  const current = { ...(await database.run((sql) => loadSettings(sql, guildId))), ...changes };
  const language = defaultLanguage(interaction, current);
  const shelf = await database.run((sql) => shelves.open(sql, guildId, language));
  if (changes.category && !shelf.categories.includes(changes.category)) return reply.explain(shelf.unknownCategory());
  const isChanged = Object.keys(changes).length > 0;
  if (isChanged) await database.run((sql) => saveServers(sql, [guildId], changes));
  const content = lines(
    isChanged && t('settings.saved'),
    `**${t('settings.title')}**`,
    t('settings.language', {
      language: LANGUAGES[language].name + (current.language ? '' : ` · ${t('settings.auto')}`),
    }),
    t('settings.lives', { lives: current.lives ?? LIVES.usual }),
    t('settings.category', { category: plain(describeCategory(shelf.orGeneral(current.category), t)) }),
  );
  return reply.privately({ content });
});
