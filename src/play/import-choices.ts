import type { Language } from '../game/languages.ts';
import type { Choice, Chosen, Reading } from '../words/reader/index.ts';
import type { Target } from './server-lists.ts';

/** A press on one of an import's controls. */
export type Adjustment =
  | { kind: 'save' | 'header' }
  | { kind: 'answers' | 'clues' | 'encoding'; value: string }
  | { kind: 'sheet'; sheet: number }
  | { kind: 'notes'; keepsNotes: boolean }
  | { kind: 'language'; language: Language };

/** All that an import's owner has chosen so far. */
export interface Choices {
  target: Target;
  chosen: Chosen;
}

export type LastReading = Pick<Reading, 'choice' | 'columns'>;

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

const inLanguage = (target: Target, language: Language): Target => ({ ...target, language, isLanguageAssumed: false });

/** Answers that are headed by a language's name are in that language. */
function withColumns({ target, chosen }: Choices, last: LastReading, choice: Choice): Choices {
  const seen = [last.choice.answers, last.choice.clues].filter((at) => typeof at === 'number');
  const seenColumns = [...new Set([...(chosen.seenColumns ?? []), ...seen])];
  const language = last.columns.find(({ at }) => at === choice.answers)?.language;
  return { target: language ? inLanguage(target, language) : target, chosen: { ...chosen, choice, seenColumns } };
}

/** The other way round, a language that heads a column makes that column the answers. */
function withLanguage({ target, chosen }: Choices, last: LastReading, language: Language): Choices {
  const column = last.columns.find((it) => it.language === language);
  const choice = column ? withAnswers(last.choice, String(column.at)) : chosen.choice;
  return { target: inLanguage(target, language), chosen: { ...chosen, choice } };
}

export function adjusted(choices: Choices, last: LastReading, adjustment: Adjustment): Choices {
  const { target, chosen } = choices;
  const choosing = (more: Chosen) => ({ target, chosen: { ...chosen, ...more } });
  switch (adjustment.kind) {
    case 'save':
      return choices;
    case 'answers':
      return withColumns(choices, last, withAnswers(last.choice, adjustment.value));
    case 'clues':
      return withColumns(choices, last, withClues(last.choice, adjustment.value));
    case 'header':
      return choosing({ choice: { ...last.choice, hasHeader: !last.choice.hasHeader }, isHeaderChosen: true });
    case 'language':
      return withLanguage(choices, last, adjustment.language);
    case 'encoding':
      return choosing({ encoding: adjustment.value });
    case 'notes':
      return choosing({ keepsNotes: adjustment.keepsNotes });
    case 'sheet':
      // What was chosen for another sheet does not hold for this one.
      return { target, chosen: { sheet: adjustment.sheet } };
  }
}
