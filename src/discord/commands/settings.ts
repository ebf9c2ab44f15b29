import { LANGUAGES } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { describeCategory } from '../../text/categories.ts';
import { command } from '../command.ts';
import { LANGUAGE_CHOICES, labelled, oneOf } from '../options.ts';
import { lines, plain } from '../render/text.ts';
import { category, lives } from './start.ts';

const language = oneOf('option.language', [...LANGUAGE_CHOICES, labelled('auto' as const, 'settings.auto')]);

export const settings = command({
  parent: 'hangman-admin',
  name: 'settings',
  options: { language, lives, category },
  async run({ language, lives, category }, { origin, reply, explain, settings, t }) {
    const changes = {
      language: language === 'auto' ? null : language,
      lives,
      category,
    };
    const now = await settings.change(origin, changes);
    if (isRefusal(now)) return explain(now);
    const languageName = LANGUAGES[now.language].name + (now.isLanguageSet ? '' : ` · ${t('settings.auto')}`);
    const content = lines(
      now.isChanged && t('settings.saved'),
      `**${t('settings.title')}**`,
      t('settings.language', { language: languageName }),
      t('settings.lives', { lives: now.lives }),
      t('settings.category', { category: plain(describeCategory(now.category, t)) }),
    );
    await reply.privately({ content });
  },
});
