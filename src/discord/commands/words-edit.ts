import { isLanguage } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { command } from '../command.ts';
import { anyLanguage } from '../options.ts';
import { listForm } from '../render/forms.ts';
import { renderSaving, withTextBack } from '../render/lists.ts';
import { explain } from '../render/text.ts';
import { listName, locked } from './words.ts';

export const editList = command({
  parent: 'hangman-admin words',
  name: 'edit',
  options: { name: listName, language: anyLanguage, locked },
  async run(options, { origin, reply, explain, readBriefly, lists, t }) {
    const opened = (await readBriefly(lists.open(origin, options))) ?? { code: 'lists.slow' as const };
    return isRefusal(opened) ? explain(opened) : reply.modal(listForm(opened, t));
  },
  controls: {
    async list([, openedOn, language, name, lock], context) {
      const { origin, reply, field, clickable, imports, t } = context;
      const text = field('words');
      context.apology = withTextBack({ content: t('failed') }, text, t);
      const options = {
        name,
        language: isLanguage(language) ? language : undefined,
        locked: lock ? lock === '1' : undefined,
      };
      const saving = await imports.submit(origin, options, text, openedOn);
      if (isRefusal(saving)) {
        if (saving.code === 'lists.unchanged') return context.explain(saving);
        const content = clickable(explain(t, saving, { code: 'lists.notSaved' }));
        return reply.privately(withTextBack({ content }, text, t));
      }
      const report = renderSaving(saving, t);
      const isAllKept = ['saved', 'replaced'].includes(saving.verdict) && saving.reading.skipped.length === 0;
      return reply.privately(isAllKept ? report : withTextBack(report, text, t));
    },
  },
});
