import { LANGUAGES, type Language } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { type Accepted, accept, clean } from './accept.ts';
import { columnsOf, headerFor, likeliestChoice, pairsOf } from './choice.ts';
import { doubtAboutLetters, doubtAboutShape, doubtAboutSkips } from './doubts/index.ts';
import { limitsOf, tooMany } from './limits.ts';
import { sheetOf } from './shape/index.ts';
import { type Choice, type Doubt, excerpt, type Layout, type Line, type Sheet, type Source } from './sheet.ts';

/** A doubt, and what its fix is worded with. */
export type Question = Doubt & { language: string; firstLine: number; header: string; row: string };

export interface Reading extends Accepted {
  language: Language;
  encoding: string;
  form: Layout['form'];
  choice: Choice;
  /** Where the first row stands, which may be the header. */
  firstLine: number;
  /** Each column's first cells. */
  columns: { at: number; cells: string[] }[];
  doubt?: Question;
}

export type FileRefusal =
  | (Line & { code: 'fileBadJson' })
  | { code: 'fileNotText' | 'uploadTooSlow' | `${'file' | 'upload'}Too${'Large' | 'ManyAnswers'}` };

export function readList(text: string, source: Source): Reading | FileRefusal {
  const sheet = sheetOf(text, source);
  return isRefusal(sheet) ? sheet : readSheet(sheet, source);
}

/** Plays the cells that were chosen, and says whether the file leaves that choice in doubt. */
export function readSheet(sheet: Sheet, source: Source): Reading | FileRefusal {
  const { language, encoding = 'UTF-8' } = source;
  const { form, sign = ' | ' } = sheet.layout;
  if (sheet.rows.length > limitsOf(source).rows) return tooMany(source);
  const shapeDoubt = sheet.isVerbatim ? undefined : (sheet.doubt ?? doubtAboutShape(sheet, language));
  const choice = source.choice ?? (shapeDoubt?.fix === 'header' ? likeliestChoice(sheet) : sheet.choice);
  const pairs = pairsOf(sheet, choice);
  const accepted = accept(pairs, sheet, source);
  if (accepted.entries.length > limitsOf(source).answers) return tooMany(source);
  const found = doubtAboutLetters(pairs, source) ?? shapeDoubt ?? doubtAboutSkips(accepted);
  const firstLine = sheet.rows[0]?.line ?? 1;
  const wording = { language: LANGUAGES[language].name, firstLine, row: `answer${sign}meaning` };
  const doubt = found && { ...found, ...wording, header: headerFor(sheet, choice) };
  const columns = columnsOf(sheet.rows).map(({ at, cells }) => ({
    at,
    cells: cells.slice(0, 3).map(excerpt).map(clean),
  }));
  return { ...accepted, language, encoding, form, choice, firstLine, columns, doubt };
}
