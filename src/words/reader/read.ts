import type { Entry } from '../../game/game.ts';
import type { Language } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { type Accepted, accept, clean } from './accept.ts';
import { columnNamesOf, columnsOf, headerFor, likeliestChoice, pairsOf } from './choice.ts';
import { doubtAboutLetters, doubtAboutShape, doubtAboutSkips } from './doubts/index.ts';
import { limitsOf, tooMany } from './limits.ts';
import { type Evidence, judge, noteOf, unlikeInMeaning } from './plain-list.ts';
import { sheetOf } from './shape/index.ts';
import { languageNamed } from './shape/names.ts';
import {
  type Choice,
  type Doubt,
  excerpt,
  type Finding,
  type Layout,
  type Line,
  type Sheet,
  type Source,
} from './sheet.ts';

const SETTLED_BY_CELLS: Doubt['fix'][] = ['header', 'split', 'rows'];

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
  /** For a file that is not Unicode, some accented words as each code page would read them. */
  codePages?: { name: string; sample: string }[];
  /** A workbook's filled sheets, and which of them was read. */
  sheets?: { names: string[]; at: number };
  form: Layout['form'];
  choice: Choice;
  /** Where the first row stands, which may be the header. */
  firstLine: number;
  /** Each column's first cells, and the language whose name heads it. */
  columns: { at: number; cells: string[]; language?: Language }[];
}

export type FileRefusal =
  | (Line & { code: 'fileBadJson' | 'fileOddJson' })
  | { code: 'fileNotText' | 'workbookTooLarge' | 'uploadTooSlow' | 'outOfMemory' }
  | { code: `${'file' | 'upload'}Too${'Large' | 'ManyAnswers'}` };

export function readList(text: string, source: Source): Reading | FileRefusal {
  const sheet = sheetOf(text, source);
  return isRefusal(sheet) ? sheet : readSheet(sheet, source);
}

function remarksOn({ taken }: Accepted, { held }: Source): Finding[] {
  const shortened = taken
    .filter(({ isShortened }) => isShortened)
    .map(({ line, entry }): Finding => ({ line, text: excerpt(entry.answer), reason: 'shortened' }));
  return [...taken.flatMap(noteOf), ...shortened, ...unlikeInMeaning(taken, held)].sort((a, b) => a.line - b.line);
}

function fateOfNotes({ pairs, taken }: Evidence, { keepsNotes }: Source): Reading['notes'] {
  if (!pairs.some(({ withNote }) => withNote)) return undefined;
  return (keepsNotes ?? !taken.some(({ withNote }) => withNote)) ? 'kept' : 'leftOut';
}

/** A doubt that is shown by a row which the list holds already has been settled before. */
function doubtIn(evidence: Evidence, shapeDoubt: Doubt | undefined, source: Source): Doubt | undefined {
  const heldLines = new Set(evidence.taken.filter(({ isHeld }) => isHeld).map(({ line }) => line));
  const fresh = evidence.pairs.filter(({ line }) => !heldLines.has(line));
  const open = shapeDoubt && !heldLines.has(shapeDoubt.line) ? shapeDoubt : undefined;
  return doubtAboutLetters(fresh, evidence.sheet, source) ?? open ?? doubtAboutSkips(evidence);
}

function questionOf(doubt: Doubt, { sheet, choice }: Evidence, { language }: Source): Question {
  // The other fixes speak of separators, which a workbook does not have.
  const fix = sheet.sheetNames && SETTLED_BY_CELLS.includes(doubt.fix) ? 'cells' : doubt.fix;
  const row = `answer${sheet.layout.sign ?? ' | '}meaning`;
  return { ...doubt, fix, language, firstLine: sheet.rows[0]?.line ?? 1, header: headerFor(sheet, choice), row };
}

function describeColumns({ sheet: { rows }, choice }: Evidence): Reading['columns'] {
  const names = columnNamesOf(rows, choice);
  return columnsOf(rows).map(({ at, cells }) => ({
    at,
    cells: cells.slice(0, 3).map(excerpt).map(clean),
    language: languageNamed(names[at] ?? ''),
  }));
}

/** Plays the cells that were chosen, and says whether the result is plain. */
export function readSheet(sheet: Sheet, source: Source): Reading | FileRefusal {
  const { layout, rows, sheetNames, encoding = 'UTF-8' } = sheet;
  if (rows.length > limitsOf(source).rows) return tooMany(source);
  const shapeDoubt = doubtAboutShape(sheet, source);
  const choice = source.choice ?? (shapeDoubt?.fix === 'header' ? likeliestChoice(sheet) : sheet.choice);
  const pairs = pairsOf(sheet, choice);
  const evidence: Evidence = { sheet, choice, pairs, ...accept(pairs, sheet, source) };
  if (evidence.taken.length > limitsOf(source).answers) return tooMany(source);
  const doubt = doubtIn(evidence, shapeDoubt, source);
  return {
    entries: evidence.taken.map(({ entry }) => entry),
    skipped: evidence.skipped,
    remarks: remarksOn(evidence, source),
    ...judge({ ...evidence, doubt }, source),
    doubt: doubt && questionOf(doubt, evidence, source),
    notes: fateOfNotes(evidence, source),
    language: source.language,
    encoding,
    sheets: sheetNames && { names: sheetNames.map(excerpt), at: source.sheet ?? 0 },
    form: layout.form,
    choice,
    firstLine: rows[0]?.line ?? 1,
    columns: describeColumns(evidence),
  };
}
