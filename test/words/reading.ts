import { exportCsv } from '../../src/words/export.ts';
import { readBytes } from '../../src/words/reader/bytes.ts';
import { tableOfWords } from '../../src/words/tables.ts';

export const exportWords = (entries) => exportCsv(tableOfWords(entries));

export const read = async (contents, language = 'en', options = {}) =>
  readBytes(Buffer.from(contents), { language, from: 'host', ...options });

/** A reading as `answer|meaning` rows, or else its doubt or the refusal. */
export const rowsOf = (reading) =>
  reading.doubt ?? reading.entries?.map((entry) => Object.values(entry).join('|')) ?? reading;

export const WORDS = ['otter', 'maple', 'comet'];
const CLUES = ['swims in rivers', 'gives us syrup', 'has a tail'];
export const WITH_CLUES = WORDS.map((word, i) => `${word}|${CLUES[i]}`);

/** The three words and their clues, each written by `line`. */
export const each = (line, between = '\n') => WORDS.map((word, i) => line(word, CLUES[i], i + 1)).join(between);
