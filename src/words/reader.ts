import type { Entry } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { forEachPolitely } from '../support/waiting.ts';
import { isObscene } from './blocklist.ts';
import { type DecodeRefusal, decode } from './decode.ts';
import { type Flaw, flawOf, MEANING_CHARACTERS, printable, tidy } from './entry.ts';
import { BREAK_IN_CELL } from './records.ts';
import { type Form, type LayoutRefusal, LIST_MARKER, type Row, sheetOf } from './rows.ts';

export const MOST_ANSWERS = 20_000;

const LONGEST_CELL = 1000;
const EXCERPT = 40;

interface Skip {
  line: number;
  text: string;
  reason: Flaw | 'duplicate';
}

export interface Reading {
  entries: Entry[];
  skipped: Skip[];
  /** Lines whose meaning was cut short. */
  shortened: number[];
  encoding: string;
  form: Form;
  headerLine?: number;
}

export type FileRefusal = DecodeRefusal | LayoutRefusal | { code: 'fileTooManyAnswers' };

// An export puts an apostrophe before whatever a spreadsheet would run as a formula.
const FORMULA_GUARD = /^'{1,9}(?=[-=+@＝＋－＠])/;
const LEADING_MARKS = new RegExp(`^(?:(?:${LIST_MARKER.source}|${FORMULA_GUARD.source.slice(1)}) ?){1,20}`);
const TRAILING_SEPARATORS = /(?<![,; ])[,; ]+$/;

/** The one reader of word files. It returns a list or a named refusal, whatever the bytes. */
export async function readWords(
  bytes: Buffer,
  language: Language,
  { skipObscene = false } = {},
): Promise<Reading | FileRefusal> {
  const decoded = decode(bytes, language);
  if (isRefusal(decoded)) return decoded;
  const sheet = await sheetOf(decoded.text);
  if (isRefusal(sheet)) return sheet;
  const accepted = await accept(sheet.rows, language, skipObscene);
  if (accepted.entries.length > MOST_ANSWERS) return { code: 'fileTooManyAnswers' };
  return { ...accepted, encoding: decoded.encoding, form: sheet.form, headerLine: sheet.headerLine };
}

function clean({ answer, meaning = '' }: Row) {
  return {
    answer: tidy(answer.slice(0, LONGEST_CELL)).replace(LEADING_MARKS, '').replace(TRAILING_SEPARATORS, ''),
    whole: printable(meaning.slice(0, LONGEST_CELL)).replace(FORMULA_GUARD, '').replace(TRAILING_SEPARATORS, ''),
  };
}

async function accept(rows: Row[], language: Language, skipObscene: boolean) {
  const entries = new Map<string, Entry>();
  const skipped: Skip[] = [];
  const shortened: number[] = [];
  await forEachPolitely(rows, (row) => {
    if (entries.size > MOST_ANSWERS) return;
    const { answer, whole } = clean(row);
    const meaning = printable(whole, MEANING_CHARACTERS);
    const skip = (reason: Skip['reason'], text = answer || meaning) =>
      void skipped.push({ line: row.line, text: printable(text, EXCERPT), reason });
    if (skipObscene && (isObscene(answer, language) || isObscene(meaning, language))) return skip('obscene', '…');
    const flaw = row.answer.trim().includes(BREAK_IN_CELL) ? 'badCharacter' : flawOf(answer, language);
    if (flaw) return skip(flaw);
    if (entries.has(answer.toLowerCase())) return skip('duplicate');
    if (meaning !== whole) shortened.push(row.line);
    entries.set(answer.toLowerCase(), meaning ? { answer, meaning } : { answer });
  });
  return { entries: [...entries.values()], skipped, shortened };
}
