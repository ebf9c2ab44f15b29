import { isLanguage, languageOfLocale } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import type { Adjustment } from '../../play/import-choices.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { anyLanguage, attachment, required, text } from '../options.ts';
import { renderSaving } from '../render/lists.ts';
import { locked } from './words.ts';

export const addList = command({
  parent: 'hangman-admin words',
  name: 'add',
  options: {
    name: required(text('option.name')),
    file: required(attachment('option.file')),
    language: anyLanguage,
    locked,
  },
  async run({ file, ...options }, { interaction, origin, reply, explain, imports, t }) {
    const saving = await imports.upload(origin, options, file, languageOfLocale(interaction.locale));
    return isRefusal(saving) ? explain(saving, { code: 'lists.notSaved' }) : reply.privately(renderSaving(saving, t));
  },
  controls: {
    answers: ([importId], context) => adjust(importId, { kind: 'answers', value: context.interaction.choice }, context),
    clues: ([importId], context) => adjust(importId, { kind: 'clues', value: context.interaction.choice }, context),
    header: ([importId], context) => adjust(importId, { kind: 'header' }, context),
    language([importId], context) {
      const { choice: language } = context.interaction;
      if (!isLanguage(language)) return context.explain({ code: 'unknownControl' });
      return adjust(importId, { kind: 'language', language }, context);
    },
    sheet: ([importId], context) =>
      adjust(importId, { kind: 'sheet', sheet: Number(context.interaction.choice) }, context),
    encoding: ([importId], context) =>
      adjust(importId, { kind: 'encoding', value: context.interaction.choice }, context),
    notes: ([importId, wish], context) => adjust(importId, { kind: 'notes', keepsNotes: wish === 'keep' }, context),
    save: ([importId], context) => adjust(importId, { kind: 'save' }, context),
  },
});

async function adjust(importId: string, adjustment: Adjustment, context: Context): Promise<void> {
  const { origin, reply, explain, imports, t } = context;
  const saving = await imports.adjust(origin, importId, adjustment);
  if (isRefusal(saving)) return explain(saving, { code: 'lists.notSaved' });
  return reply.replace({ files: [], ...renderSaving(saving, t) });
}
