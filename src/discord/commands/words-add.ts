import { isLanguage } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import type { Adjustment } from '../../play/list-imports.ts';
import type { Choice } from '../../words/reader/index.ts';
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
  async run({ file, ...options }, { origin, reply, explain, imports, t }) {
    const saving = await imports.upload(origin, options, file);
    return isRefusal(saving) ? explain(saving, { code: 'lists.notSaved' }) : reply.privately(renderSaving(saving, t));
  },
  controls: {
    answers: ([importId], context) => chooseColumns(importId, withAnswers, context),
    clues: ([importId], context) => chooseColumns(importId, withClues, context),
    header: ([importId], context) => chooseColumns(importId, withHeaderSwitched, context),
    language([importId], context) {
      const { choice: language } = context.interaction;
      if (!isLanguage(language)) return context.explain({ code: 'unknownControl' });
      return adjust(importId, { kind: 'language', language }, context);
    },
    encoding: ([importId], context) =>
      adjust(importId, { kind: 'reading', chosen: { encoding: context.interaction.choice } }, context),
    notes: ([importId, wish], context) =>
      adjust(importId, { kind: 'reading', chosen: { keepsNotes: wish === 'keep' } }, context),
    save: ([importId], context) => adjust(importId, { kind: 'save' }, context),
  },
});

const withHeaderSwitched = (choice: Choice): Choice => ({ ...choice, hasHeader: !choice.hasHeader });

/** Choosing the column that holds the clues swaps the two. */
function withAnswers({ hasHeader, answers, clues }: Choice, value: string): Choice {
  if (value === 'everyColumn' || value === 'wholeLine') return { hasHeader, answers: value };
  const former = typeof answers === 'number' ? answers : undefined;
  return { hasHeader, answers: Number(value), clues: Number(value) === clues ? former : clues };
}

/** Choosing the column that holds the answers moves those to another. */
function withClues({ hasHeader, answers, clues }: Choice, value: string): Choice {
  if (value === 'none') return { hasHeader, answers };
  const chosen = Number(value);
  const other = [answers, clues, 0].find((at): at is number => typeof at === 'number' && at !== chosen);
  return { hasHeader, answers: other ?? 1, clues: chosen };
}

function chooseColumns(importId: string, change: (choice: Choice, value: string) => Choice, context: Context) {
  return adjust(importId, { kind: 'columns', change: (choice) => change(choice, context.interaction.choice) }, context);
}

async function adjust(importId: string, adjustment: Adjustment, context: Context): Promise<void> {
  const { origin, reply, explain, imports, t } = context;
  const saving = await imports.adjust(origin, importId, adjustment);
  if (isRefusal(saving)) return explain(saving, { code: 'lists.notSaved' });
  return reply.replace({ files: [], ...renderSaving(saving, t) });
}
