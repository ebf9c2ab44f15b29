import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LANGUAGES } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { isExport } from '../export.ts';
import { type Accepted, accept, clean } from './accept.ts';
import { columnsOf, headerFor, likeliestChoice, pairsOf } from './choice.ts';
import { doubtAboutShape, doubtAboutSkips, findGarbled } from './doubts/index.ts';
import { limitsOf, tooLarge, tooMany } from './limits.ts';
import { sheetOf } from './shape/index.ts';
import { type Choice, type Doubt, excerpt, type Layout, type Line, quoted, type Sheet, type Source } from './sheet.ts';

/** A doubt, and what its fix is worded with. */
export type Question = Doubt & { firstLine: number; header: string; row: string };

export interface Reading extends Accepted {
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
  | (Line & { code: 'fileWrongEncoding' | 'fileBadJson' })
  | { code: 'fileNotText' | 'uploadTooSlow' | `${'file' | 'upload'}Too${'Large' | 'ManyAnswers'}` };

const NOT_TEXT = /^%PDF-|\0[^\0]{0,500}\0/;

export function readBytes(bytes: Uint8Array, source: Source): Reading | FileRefusal {
  if (bytes.length > limitsOf(source).bytes) return tooLarge(source);
  // Not left to a detector: jschardet takes a list that starts BMW for a picture, and chardet misreads short lists.
  const unlessMarked = isUtf8(bytes) ? 'UTF-8' : LANGUAGES[source.language].codePage;
  const text = legacyHookDecode(bytes, unlessMarked.toLowerCase());
  if (NOT_TEXT.test(text)) return { code: 'fileNotText' };
  const encoding = getBOMEncoding(bytes)?.toUpperCase() ?? unlessMarked;
  return readList(text, { ...source, encoding, isExport: isExport(bytes) });
}

export function readList(text: string, source: Source): Reading | FileRefusal {
  const sheet = sheetOf(text, source);
  return isRefusal(sheet) ? sheet : readSheet(sheet, source);
}

/** Plays the cells that were chosen, and says whether the file leaves that choice in doubt. */
export function readSheet(sheet: Sheet, source: Source): Reading | FileRefusal {
  const { form, sign = ' | ' } = sheet.layout;
  if (sheet.rows.length > limitsOf(source).rows) return tooMany(source);
  const garbled = findGarbled(sheet, source);
  if (garbled) return { code: 'fileWrongEncoding', ...quoted(garbled) };
  const shapeDoubt = sheet.isVerbatim ? undefined : (sheet.doubt ?? doubtAboutShape(sheet, source.language));
  const choice = source.choice ?? (shapeDoubt?.fix === 'header' ? likeliestChoice(sheet) : sheet.choice);
  const accepted = accept(pairsOf(sheet, choice), sheet, source);
  if (accepted.entries.length > limitsOf(source).answers) return tooMany(source);
  const found = sheet.isVerbatim ? undefined : (shapeDoubt ?? doubtAboutSkips(accepted));
  const firstLine = sheet.rows[0]?.line ?? 1;
  const doubt = found && { ...found, firstLine, header: headerFor(sheet, choice), row: `answer${sign}meaning` };
  const columns = columnsOf(sheet.rows).map(({ at, cells }) => ({
    at,
    cells: cells.slice(0, 3).map(excerpt).map(clean),
  }));
  return { ...accepted, encoding: source.encoding ?? 'UTF-8', form, choice, firstLine, columns, doubt };
}
