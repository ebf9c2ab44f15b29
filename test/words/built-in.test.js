import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clueOf } from '../../src/game/clues.ts';
import { LANGUAGE_CODES } from '../../src/game/languages.ts';
import { lettersOf } from '../../src/game/spelling.ts';
import { Blocklist, isObscene } from '../../src/words/blocklist.ts';
import { readWords } from '../../src/words/reader/index.ts';

const linesOf = (path) => readFileSync(`words/${path}`, 'utf8').trimEnd().split('\n');

describe.each(LANGUAGE_CODES)('%s', (language) => {
  const unsuitable = new Blocklist(linesOf(`unsuitable/${language}.txt`), language);

  test.each(readdirSync(`words/${language}`))('%s is clean, large enough and fit to play', async (file) => {
    const rows = linesOf(`${language}/${file}`).filter((line) => !line.startsWith('#'));
    const { entries } = await readWords(readFileSync(`words/${language}/${file}`), language);
    expect(entries.map((entry) => Object.values(entry).join('\t'))).toEqual(rows);
    expect(rows.filter((row) => isObscene(row, language) || unsuitable.matches(row))).toEqual([]);
    const spellings = entries.map(({ answer }) => lettersOf(answer, language));
    expect(new Set(spellings).size).toBe(rows.length);
    expect(rows.length).toBeGreaterThanOrEqual(file !== 'general.txt' ? 60 : language === 'en' ? 3000 : 1000);
    if (file === 'general.txt') expect(spellings.filter((letters) => !/^.{5,14}$/.test(letters))).toEqual([]);
    if (language === 'en')
      expect(entries.filter((entry) => !clueOf({ mode: 'classic', candidates: [entry], language }))).toEqual([]);
  });
});
