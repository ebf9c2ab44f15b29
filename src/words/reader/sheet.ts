import type { Entry } from '../../game/game.ts';
import type { Language } from '../../game/languages.ts';
import { type Flaw, printable } from '../entry.ts';

const EXCERPT = 40;

/** What a list's owner has chosen. The reader decides whatever is left out, and asks no more about the rest. */
export interface Chosen {
  /** Which of a workbook's filled sheets, from 0. */
  sheet?: number;
  encoding?: string;
  choice?: Choice;
  /** Set once they have chosen answers or clues: the columns that they have seen read, and could have kept. */
  seenColumns?: readonly number[];
  isHeaderChosen?: boolean;
  keepsNotes?: boolean;
}

export interface Source extends Chosen {
  language: Language;
  /** Set if no one has named the language, so that the file may. */
  isLanguageAssumed?: boolean;
  uploaderLanguage?: Language;
  /** Only the host's own files may be large, or hold rude words. */
  from: 'host' | 'upload' | 'form';
  /** What the list holds already. Those rows stay as they are, and are not asked about again. */
  held?: readonly Entry[];
}

/** Which cells of a sheet are played. Columns count from 0. */
export interface Choice {
  hasHeader: boolean;
  answers: number | 'everyColumn' | 'wholeLine';
  clues?: number;
}

/** A piece of the file, and the line on which it starts. */
export type Line = { line: number; text: string };
export type Row = Line & { cells: string[] };
/** What a choice takes from a row. `withNote` is the answer as it was written, if it had a note. */
export type Pair = Row & { answer: string; meaning: string; withNote?: string };

/** Why a row is not played. */
export type Skip = Flaw | 'noAnswer' | 'duplicate' | 'heading' | 'remark';
/** What else is worth saying about a row. */
type Trait =
  | 'shortened'
  | 'note'
  | 'sign'
  | 'sharedSign'
  | 'noMeaning'
  | 'hasMeaning'
  | 'accents'
  | 'formatted'
  | 'unreadColumn'
  | 'nearHeader'
  | 'twoLanguages';
/** Something about a row that its owner is told. `detail` is the sign, or the answer without its note. */
export type Finding<Reason = Skip | Trait> = Line & { reason: Reason; detail?: string };
export type Aside = Finding<'heading' | 'remark'>;

export interface Layout {
  form: 'lines' | 'tabs' | 'commas' | 'semicolons' | 'bars' | 'glossary' | 'sharedSign' | 'oneLine' | 'json' | 'cells';
  /** The separator, as it is typed. */
  sign?: string;
}

/** A file as rows of cells, its header among them, with the reader's own choice of columns. */
export interface Sheet {
  layout: Layout;
  rows: Row[];
  choice: Choice;
  /** Titles, headings and remarks, which are reported but not played. */
  asides?: Aside[];
  doubt?: Doubt;
  /** The file itself says which part is the answer. */
  isLabelled?: boolean;
  /** The bot wrote it, so its cells are as they were meant. */
  isVerbatim?: boolean;
  /** How its bytes were decoded. */
  encoding?: string;
  /** The names of a workbook's filled sheets, of which this is one. */
  sheetNames?: string[];
}

/** A reason to think that a file was misread, the row that shows it, and what would settle it. */
export interface Doubt extends Line {
  code: `doubt.${'columns' | 'repeats' | 'secondHeader' | 'split' | 'leftovers' | 'notList' | 'mostlySkipped' | 'letters'}`;
  fix: 'header' | 'secondHeader' | 'split' | 'rows' | 'language' | 'json' | 'cells';
}

/** Gives the row that casts doubt on a reading, if any does. */
export type Check = (pairs: Pair[], sheet: Sheet, language: Language) => Pair | undefined;

export const isCodePage = ({ encoding = 'UTF-8' }: Sheet): boolean => !/^(ascii|utf)/i.test(encoding);

export const FIRST_TWO: Choice = { hasHeader: false, answers: 0, clues: 1 };

export const isFilled = (cell = '') => /[^\s\p{Cf}]/u.test(cell);
export const rowOf = ({ line, text }: Line, cells: string[]): Row => ({ line, text, cells });
export const excerpt = (text: string): string => printable(text.slice(0, 10 * EXCERPT), EXCERPT);
export const quoted = ({ line, text }: Line): Line => ({ line, text: excerpt(text) });
export const doubt = (code: Doubt['code'], fix: Doubt['fix'], at: Line): Doubt => ({ code, fix, ...quoted(at) });
