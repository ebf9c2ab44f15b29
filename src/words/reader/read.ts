import type { Entry } from '../../game/game.ts';
import type { Language } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { rowsShowingAccents } from './accents.ts';
import { type Accepted, accept, clean } from './accept.ts';
import { columnsOf, headerFor, likeliestChoice, pairsOf } from './choice.ts';
import { doubtAboutLetters, doubtAboutShape, doubtAboutSkips } from './doubts/index.ts';
import { limitsOf, tooMany } from './limits.ts';
import { noteOf, oddRows, unlikeInMeaning } from './plain-list.ts';
import { sheetOf } from './shape/index.ts';
import {
  type Choice,
  type Doubt,
  excerpt,
  type Finding,
  isCodePage,
  type Layout,
  type Line,
  type Pair,
  type Sheet,
  type Source,
} from './sheet.ts';

const MOST_ODD_ROWS = 15;

/** A doubt, and what its fix is worded with. */
export type Question = Doubt & { language: Language; firstLine: number; header: string; row: string };

export interface Reading {
  entries: Entry[];
  skipped: Accepted['skipped'];
  /** About rows that are played: a note left out, a meaning cut short or missing. */
  remarks: Finding[];
  /** Examples of what keeps the list from being plain. */
  odd: Finding[];
  doubt?: Question;
  /** Whether it may be saved without asking. */
  isPlain: boolean;
  /** What became of the notes, if it has any. */
  notes?: 'kept' | 'leftOut';
  language: Language;
  encoding: string;
  /** For a file that is not Unicode, one accented row as each code page would read it. */
  codePages?: { name: string; sample: string }[];
  hasMoreSheets?: boolean;
  form: Layout['form'];
  choice: Choice;
  /** Where the first row stands, which may be the header. */
  firstLine: number;
  /** Each column's first cells. */
  columns: { at: number; cells: string[] }[];
}

export type FileRefusal =
  | (Line & { code: 'fileBadJson' | 'fileOddJson' })
  | { code: 'fileNotText' | 'workbookTooLarge' | 'uploadTooSlow' | 'outOfMemory' }
  | { code: `${'file' | 'upload'}Too${'Large' | 'ManyAnswers'}` };

export function readList(text: string, source: Source): Reading | FileRefusal {
  const sheet = sheetOf(text, source);
  return isRefusal(sheet) ? sheet : readSheet(sheet, source);
}

function findingsIn(pairs: Pair[], accepted: Accepted, source: Source) {
  const { taken, skipped } = accepted;
  const odd = oddRows(accepted, source.held).slice(0, MOST_ODD_ROWS);
  const isGuessed = isCodePage(source) && !taken.every(({ isHeld }) => isHeld);
  if (isGuessed) odd.push(...rowsShowingAccents(pairs, MOST_ODD_ROWS - odd.length));
  const notes = taken.flatMap(noteOf);
  const shortened = taken
    .filter(({ isShortened }) => isShortened)
    .map(({ line, entry }): Finding => ({ line, text: excerpt(entry.answer), reason: 'shortened' }));
  const remarks = notes.concat(shortened, unlikeInMeaning(taken, source.held)).sort((a, b) => a.line - b.line);
  const isNoteKept = source.keepsNotes ?? notes.length === 0;
  const fateOfNotes = isNoteKept ? ('kept' as const) : ('leftOut' as const);
  const isPlain = !isGuessed && odd.length === 0;
  return { skipped, remarks, odd, isPlain, notes: pairs.some(({ withNote }) => withNote) ? fateOfNotes : undefined };
}

/** A doubt that is shown by a row which the list holds already has been settled before. */
function doubtIn(pairs: Pair[], accepted: Accepted, shapeDoubt: Doubt | undefined, source: Source): Doubt | undefined {
  const heldLines = new Set(accepted.taken.filter(({ isHeld }) => isHeld).map(({ line }) => line));
  const fresh = pairs.filter(({ line }) => !heldLines.has(line));
  const isSettled = shapeDoubt && heldLines.has(shapeDoubt.line);
  return doubtAboutLetters(fresh, source) ?? (isSettled ? undefined : shapeDoubt) ?? doubtAboutSkips(accepted);
}

/** Plays the cells that were chosen, and says whether the result is plain. */
export function readSheet(sheet: Sheet, source: Source): Reading | FileRefusal {
  const { language, encoding = 'UTF-8' } = source;
  const { form, sign = ' | ' } = sheet.layout;
  if (sheet.rows.length > limitsOf(source).rows) return tooMany(source);
  const shapeDoubt = sheet.isVerbatim ? undefined : (sheet.doubt ?? doubtAboutShape(sheet, language));
  const choice = source.choice ?? (shapeDoubt?.fix === 'header' ? likeliestChoice(sheet) : sheet.choice);
  const pairs = pairsOf(sheet, choice);
  const accepted = accept(pairs, sheet, source);
  if (accepted.taken.length > limitsOf(source).answers) return tooMany(source);
  const found = doubtIn(pairs, accepted, shapeDoubt, source);
  const firstLine = sheet.rows[0]?.line ?? 1;
  const wording = { language, firstLine, row: `answer${sign}meaning` };
  const doubt = found && { ...found, ...wording, header: headerFor(sheet, choice) };
  const columns = columnsOf(sheet.rows).map(({ at, cells }) => ({
    at,
    cells: cells.slice(0, 3).map(excerpt).map(clean),
  }));
  const findings = findingsIn(pairs, accepted, source);
  const entries = accepted.taken.map(({ entry }) => entry);
  const isPlain = findings.isPlain && !doubt;
  return { ...findings, entries, doubt, isPlain, language, encoding, form, choice, firstLine, columns };
}
