import { isRefusal } from '../../game/refusal.ts';
import type { Revision } from '../../play/server-lists.ts';
import type { Choice } from '../../words/reader/index.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { anyLanguage, attachment, required, text } from '../options.ts';
import { renderSaving } from '../render/lists.ts';

export const addList = command({
  parent: 'hangman-admin words',
  name: 'add',
  options: { name: required(text('option.name')), file: required(attachment('option.file')), language: anyLanguage },
  async run({ name, file, language }, { origin, reply, explain, lists, t }) {
    const saving = await lists.upload(origin, name, language, file);
    return isRefusal(saving) ? explain(saving, { code: 'lists.notSaved' }) : reply.privately(renderSaving(saving, t));
  },
  controls: {
    answers: ([draftId], context) =>
      revise(draftId, (choice) => withAnswers(choice, context.interaction.choice), context),
    clues: ([draftId], context) => revise(draftId, (choice) => withClues(choice, context.interaction.choice), context),
    header: ([draftId], context) => revise(draftId, (choice) => ({ ...choice, hasHeader: !choice.hasHeader }), context),
    save: ([draftId], context) => revise(draftId, 'save', context),
  },
});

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

async function revise(
  draftId: string,
  revision: Revision,
  { origin, reply, explain, lists, t }: Context,
): Promise<void> {
  const saving = await lists.revise(origin, draftId, revision);
  return isRefusal(saving)
    ? explain(saving, { code: 'lists.notSaved' })
    : reply.replace({ files: [], ...renderSaving(saving, t) });
}
