import type { Language } from '../../game/languages.ts';
import { printable } from '../entry.ts';

const EXCERPT = 40;

export interface Source {
  language: Language;
  /** Only the host's own files may be large, or hold rude words. */
  from: 'host' | 'upload' | 'form';
  /** The owner's choice, which replaces the reader's own. */
  choice?: Choice;
  encoding?: string;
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
/** What a choice takes from a row. */
export type Pair = Row & { answer: string; meaning: string };

export interface Layout {
  form: 'lines' | 'tabs' | 'commas' | 'semicolons' | 'bars' | 'glossary' | 'oneLine' | 'json';
  /** The separator, as it is typed. */
  sign?: string;
}

/** A file as rows of cells, its header among them, with the reader's own choice of columns. */
export interface Sheet {
  layout: Layout;
  rows: Row[];
  choice: Choice;
  /** Titles, headings and remarks, which are reported but not played. */
  asides?: Line[];
  doubt?: Doubt;
  /** The file itself says which part is the answer. */
  isLabelled?: boolean;
  /** The bot wrote it, so there is nothing to strip and nothing to doubt. */
  isVerbatim?: boolean;
}

/** A reason to think that a file was misread, the row that shows it, and what would settle it. */
export interface Doubt extends Line {
  code: `doubt.${'columns' | 'repeats' | 'secondHeader' | 'split' | 'leftovers' | 'notList' | 'mostlySkipped' | 'letters'}`;
  fix: 'header' | 'secondHeader' | 'split' | 'rows' | 'language' | 'json';
}

/** Gives the row that casts doubt on a reading, if any does. */
export type Check = (pairs: Pair[], sheet: Sheet, language: Language) => Pair | undefined;

export const FIRST_TWO: Choice = { hasHeader: false, answers: 0, clues: 1 };

export const isFilled = (cell = '') => /[^\s\p{Cf}]/u.test(cell);
export const rowOf = ({ line, text }: Line, cells: string[]): Row => ({ line, text, cells });
export const excerpt = (text: string): string => printable(text.slice(0, 10 * EXCERPT), EXCERPT);
export const quoted = ({ line, text }: Line): Line => ({ line, text: excerpt(text) });
export const doubt = (code: Doubt['code'], fix: Doubt['fix'], at: Line): Doubt => ({ code, fix, ...quoted(at) });
