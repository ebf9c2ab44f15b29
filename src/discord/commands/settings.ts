import { LANGUAGES } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { describeCategory } from '../../text/categories.ts';
import { command } from '../command.ts';
import { LANGUAGE_CHOICES, labelled, oneOf, yesOrNo } from '../options.ts';
import { asText, lines, listOf, nameOf } from '../render/text.ts';
import { category, lives } from './start.ts';

const MOST_BLOCKED = 35;

const language = oneOf('option.language', [...LANGUAGE_CHOICES, labelled('auto' as const, 'settings.auto')]);

export const settings = command({
  parent: 'hangman-admin',
  name: 'settings',
  options: { language, lives, category, gallows: yesOrNo('option.gallows') },
  async run({ language, lives, category, gallows }, { origin, reply, explain, settings, blocks, t }) {
    const changes = {
      language: language === 'auto' ? null : language,
      lives,
      category,
    };
    const now = await settings.change(origin, changes);
    if (isRefusal(now)) return explain(now);
    if (gallows !== undefined) await settings.setGallows(origin, gallows);
    const languageName = LANGUAGES[now.language].name + (now.isLanguageSet ? '' : ` · ${t('settings.auto')}`);
    const blocked = (await blocks.all(origin)).map(({ player, name }) => nameOf(player, name));
    const content = lines(
      (now.isChanged || gallows !== undefined) && t('settings.saved'),
      `**${t('settings.title')}**`,
      t('settings.language', { language: languageName }),
      t('settings.lives', { lives: now.lives }),
      t('settings.category', { category: asText(describeCategory(now.category, t)) }),
      t(settings.showsGallows(origin) ? 'settings.gallowsOn' : 'settings.gallowsOff'),
      blocked.length > 0 &&
        t('settings.blocked', { players: listOf(blocked.slice(0, MOST_BLOCKED), blocked.length, t) }),
    );
    await reply.privately({ content });
  },
});
