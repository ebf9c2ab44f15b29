import { isDeepStrictEqual } from 'node:util';
import type { Entry } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { type FileRefusal, type Reading, readList, readSheet, type Sheet, type Source } from './reader/index.ts';

export const FORM_CHARACTERS = 4000;

/** Heads a list that would otherwise be taken for another shape, such as titles that all have a colon. */
const VERBATIM = '# answer | meaning\n';
const VERBATIM_ROW = /^((?:\\.?|[^\\|])*)\|?(.*)$/s;

const lineOf = ({ answer, meaning }: Entry) => (meaning ? `${answer} | ${meaning}` : answer);
const escaped = (entry: Entry) => ({ ...entry, answer: entry.answer.replace(/[\\|]/g, '\\$&') });

/** Text that `readForm` reads back as the same list, or nothing if a form cannot hold it. */
export function toForm(entries: readonly Entry[], language: Language): string | undefined {
  const bare = entries.map(lineOf).join('\n');
  if (bare.length > FORM_CHARACTERS) return undefined;
  const text = readsBack(bare, entries, language) ? bare : VERBATIM + entries.map(escaped).map(lineOf).join('\n');
  return text.length > FORM_CHARACTERS ? undefined : text;
}

/** A bar starts the meaning wherever it stands. Text without one is read as a file is. */
export function readForm(text: string, options: Omit<Source, 'from'>): Reading | FileRefusal {
  const source = { ...options, from: 'form' } as const;
  const typed = text.replace(/\r\n?/g, '\n');
  return typed.startsWith(VERBATIM) ? readSheet(verbatimSheet(typed), source) : readList(tabsForBars(typed), source);
}

function readsBack(text: string, entries: readonly Entry[], language: Language): boolean {
  const result = readForm(text, { language, held: entries });
  return !isRefusal(result) && !result.doubt && isDeepStrictEqual(result.entries.map(partsOf), entries.map(partsOf));
}

const partsOf = ({ answer, meaning = '' }: Entry) => [answer, meaning];

/** Rows pasted from a spreadsheet may stand among rows that were typed. */
const tabsForBars = (text: string) => (text.includes('\t') ? text.replace(/^([^\t|\n]+)\|(?!.*\t)/gm, '$1\t') : text);

function verbatimSheet(text: string): Sheet {
  const rows = text.split('\n').map((row, i) => {
    const [, answer = '', meaning = ''] = VERBATIM_ROW.exec(row) ?? [];
    return { line: i + 1, text: row, cells: [answer.replace(/\\([\\|])/g, '$1'), meaning] };
  });
  const choice = { hasHeader: true, answers: 0, clues: 1 };
  return { layout: { form: 'bars' }, rows: rows.filter((row) => row.text.trim()), choice, isVerbatim: true };
}
