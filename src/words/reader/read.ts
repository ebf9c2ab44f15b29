import { isRefusal } from '../../game/refusal.ts';
import { type Accepted, accept } from './accept.ts';
import { doubtAboutEncoding, doubtAboutShape, doubtAboutSkips } from './doubts/index.ts';
import { MOST_ANSWERS, MOST_ROWS, TOO_MANY } from './limits.ts';
import { sheetOf } from './shape/index.ts';
import type { Doubt, Form, Sheet, Source } from './sheet.ts';

export interface Reading extends Accepted {
  encoding: string;
  form: Form;
  headerLine?: number;
}

export type FileRefusal = Doubt | { code: 'fileTooLarge' | 'fileNotText' | 'fileTooManyAnswers' };

/** One decision on the text's shape, then a check for doubt. */
export function readList(text: string, source: Source): Reading | FileRefusal {
  const sheet = sheetOf(text, source);
  return isRefusal(sheet) ? sheet : readSheet(sheet, source);
}

export function readSheet(sheet: Sheet, source: Source): Reading | FileRefusal {
  if (sheet.rows.length > MOST_ROWS) return TOO_MANY;
  const accepted = accept(sheet, source);
  if (accepted.entries.length > MOST_ANSWERS) return TOO_MANY;
  const doubt = sheet.isVerbatim
    ? undefined
    : (doubtAboutEncoding(sheet, source) ?? doubtAboutShape(sheet, source.language) ?? doubtAboutSkips(accepted));
  return doubt ?? { ...accepted, encoding: source.encoding ?? 'UTF-8', form: sheet.form, headerLine: sheet.headerLine };
}
