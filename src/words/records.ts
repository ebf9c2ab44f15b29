import { parse } from 'csv-parse/sync';

export type Separator = '\t' | ',' | ';';

/** One row of a file. A line break inside a quoted cell does not end it. */
export interface FileRecord {
  line: number;
  text: string;
}

export const BREAK_IN_CELL = '\v';

const QUOTED_CELL = /(?<=^|[\t,;]) {0,8}"[^"]*(?:""[^"]*)*" {0,8}(?=[\t,;]|$)/gm;
const BLANK = /^[\s,;"\p{Cf}]*$/u;

/** The rows that hold anything. Rows are found before cells so that a stray quote cannot swallow the rest. */
export function recordsOf(text: string): FileRecord[] {
  const records: FileRecord[] = [];
  let line = 1;
  for (const row of text.replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', BREAK_IN_CELL)).split('\n')) {
    if (!BLANK.test(row)) records.push({ line, text: row });
    line += row.includes(BREAK_IN_CELL) ? row.split(BREAK_IN_CELL).length : 1;
  }
  return records;
}

/** A row with its quoted cells masked, so that any separator left in it is a real one. */
export const outsideQuotes = ({ text }: FileRecord): string => text.replace(QUOTED_CELL, 'x');

export function cellsIn({ text }: FileRecord, delimiter: Separator): string[] {
  if (text.search(QUOTED_CELL) < 0) return text.split(delimiter);
  try {
    return parse(text, { delimiter, record_delimiter: '\n', relax_quotes: true, trim: delimiter !== '\t' }).flat();
  } catch {
    // A quote that is never closed is part of the text.
    return text.split(delimiter);
  }
}
