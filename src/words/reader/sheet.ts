import type { Language } from '../../game/languages.ts';
import { printable } from '../entry.ts';

const EXCERPT = 40;

export interface Source {
  language: Language;
  /** A form cannot hold a tab that is typed, so there a bar does the same work. */
  isForm?: boolean;
  skipObscene?: boolean;
  encoding?: string;
}

/** A piece of the file, and the line on which it starts. */
export interface Line {
  line: number;
  text: string;
}

export interface Row extends Line {
  answer: string;
  meaning: string;
}

export type Form = 'lines' | 'tabs' | 'commas' | 'semicolons' | 'bars' | 'glossary' | 'oneLine' | 'json';

/** A file once its shape is decided. */
export interface Sheet {
  form: Form;
  rows: Row[];
  /** Titles, headings and remarks, which are reported but not played. */
  asides?: Line[];
  headerLine?: number;
  /** The file itself says which part is the answer. */
  isLabelled?: boolean;
  /** The bot wrote it, so there is nothing to strip and nothing to doubt. */
  isVerbatim?: boolean;
}

/** A refusal that shows the row which caused it. */
export interface Doubt extends Line {
  code:
    | 'fileAmbiguous'
    | 'fileBadJson'
    | 'fileLeftovers'
    | 'fileMostlySkipped'
    | 'fileNotList'
    | 'fileRepeats'
    | 'fileUnclearColumns'
    | 'fileUnclearSplit'
    | 'fileWrongEncoding';
}

/** Gives the row that casts doubt on a sample of rows, if any does. */
export type Check = (rows: Row[], sheet: Sheet, language: Language) => Row | undefined;

export const rowOf = ({ line, text }: Line, answer: string, meaning: string): Row => ({ line, text, answer, meaning });

export const excerpt = (text: string): string => printable(text.slice(0, 10 * EXCERPT), EXCERPT);

export const doubt = (code: Doubt['code'], { line, text }: Line): Doubt => ({ code, line, text: excerpt(text) });
