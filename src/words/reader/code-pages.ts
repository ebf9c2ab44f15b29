import iconv from 'iconv-lite';
import { LANGUAGES } from '../../game/languages.ts';
import { printable } from '../entry.ts';

/** Those of all the languages, since the clues may be in another language than the answers. */
const CODE_PAGES = [...new Set(Object.values(LANGUAGES).map(({ codePage }) => codePage))].sort();
/** A word with a byte that the code pages may disagree on, or the part of a long one around that byte. */
const ACCENTED_WORD = /[A-Za-z]{0,7}[\x80-\xff][A-Za-z\x80-\xff]{0,8}/g;
const MOST_WORDS = CODE_PAGES.length - 1;

const readingsOf = (words: string[]) =>
  CODE_PAGES.map((name) => printable(iconv.decode(Buffer.from(words.join(', '), 'latin1'), name)));
const varietyOf = (words: string[]) => new Set(readingsOf(words)).size;

/** The first word that has each such byte. */
function accentedWordsIn(bytes: Buffer): string[] {
  const byByte = new Map<string, string>();
  for (const [word] of bytes.toString('latin1').matchAll(ACCENTED_WORD)) {
    for (const byte of word.match(/[\x80-\xff]/g) ?? []) if (!byByte.has(byte)) byByte.set(byte, word);
  }
  return [...new Set(byByte.values())];
}

/** A few words as each code page reads them, chosen to tell the most apart. Of those that read alike, one is offered. */
export function samplesByCodePage(bytes: Buffer, current: string): { name: string; sample: string }[] {
  const words = accentedWordsIn(bytes).sort((a, b) => b.length - a.length);
  const shown: string[] = [];
  for (let count = 0; count < MOST_WORDS; count++) {
    const varieties = words.map((word) => varietyOf([...shown, word]));
    const greatest = Math.max(...varieties);
    const best = words[varieties.indexOf(greatest)];
    if (!best || (count > 0 && greatest === varietyOf(shown))) break;
    shown.push(best);
  }
  const samples = readingsOf(shown);
  const entries = CODE_PAGES.map((name, at) => ({ name, sample: samples[at] ?? '' }));
  const inUse = entries.find(({ name }) => name.toLowerCase() === current.toLowerCase());
  return entries.filter((entry) => entry === [inUse, ...entries].find((other) => other?.sample === entry.sample));
}
