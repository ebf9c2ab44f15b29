import { printable } from '../entry.ts';
import { clean } from './accept.ts';
import type { Finding, Pair } from './sheet.ts';

const ROWS_LOOKED_AT = 20_000;
const LONGEST_SAMPLE = 70;
const ACCENTED = /\P{ASCII}/gu;

/** A row that is too long to show is shown a word at a time. */
function samplesOf({ answer, withNote = answer, meaning }: Pair): string[] {
  const whole = clean(printable(meaning.trim() ? `${withNote} - ${meaning}` : withNote));
  if (whole.length <= LONGEST_SAMPLE) return [whole];
  return whole
    .split(' ')
    .map((word) => `${printable(answer, LONGEST_SAMPLE / 2)} … ${printable(word, LONGEST_SAMPLE / 2)}`);
}

/** A code page is only a guess, which its owner can check from these rows. As few as may be show each accented letter. */
export function rowsShowingAccents(pairs: Pair[], most: number): Finding[] {
  const accented = pairs.filter(({ text }) => text.search(ACCENTED) >= 0).slice(0, ROWS_LOOKED_AT);
  const samples = accented.flatMap((pair) =>
    samplesOf(pair).map((text) => ({ line: pair.line, text, unseen: new Set(text.match(ACCENTED)) })),
  );
  const rows: Finding[] = [];
  while (rows.length < most && samples.some(({ unseen }) => unseen.size > 0)) {
    const { line, text, unseen } = samples.reduce((best, next) => (next.unseen.size > best.unseen.size ? next : best));
    rows.push({ line, text, reason: 'accents' });
    for (const letter of [...unseen]) for (const sample of samples) sample.unseen.delete(letter);
  }
  return rows.sort((a, b) => a.line - b.line);
}
