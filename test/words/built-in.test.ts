import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clueOf } from '../../src/game/clues.ts';
import { TRANSLATED_CODES } from '../../src/game/languages.ts';
import { lettersOf } from '../../src/game/spelling.ts';
import { CATALOGUES } from '../../src/text/translate.ts';
import { Blocklist, isObscene } from '../../src/words/blocklist.ts';
import { readList } from '../../src/words/reader/index.ts';

const LEAST_IN_ENGLISH = {
  general: 3000,
  animals: 250,
  food: 250,
  idioms: 200,
  films: 200,
  gaming: 150,
  internet: 150,
  science: 150,
  cities: 150,
  mythology: 120,
};

const textOf = (path) => readFileSync(`words/${path}.txt`, 'utf8');
const linesOf = (path) => textOf(path).trimEnd().split('\n');
const leastIn = (language, name) =>
  language === 'en' ? (LEAST_IN_ENGLISH[name] ?? 60) : name === 'general' ? 1000 : 80;

test('no English answer is one of the usual words with a second spelling', () => {
  const twins =
    /^(\w{3,}[iy]ze|(col|fav|flav|harb|hon|hum|lab|neighb|rum|arm|behavi)ou?r\w*|(cent|theat|fib|lit|met)(er|re)|gr[ae]y|pajamas|jewelry|mustache|do(ugh)?nut|yogurt)$/;
  const answers = readdirSync('words/en').flatMap((file) =>
    linesOf(`en/${file.replace('.txt', '')}`).map((row) => row.split('\t')[0]),
  );
  const withOneSpelling = ['seize', 'capsize', 'laboratory'];
  expect(
    answers
      .flatMap((answer) => answer.split(/[ -]/))
      .filter((word) => twins.test(word) && !withOneSpelling.includes(word)),
  ).toEqual([]);
});

describe.each(TRANSLATED_CODES)('%s', (language) => {
  const names = readdirSync(`words/${language}`).map((file) => file.replace('.txt', ''));
  const unsuitable = new Blocklist(linesOf(`unsuitable/${language}`), language);
  const rowsOf = (name) => linesOf(`${language}/${name}`).filter((line) => !line.startsWith('#'));
  const entriesOf = (name) => rowsOf(name).map((row) => ({ answer: row.split('\t')[0], meaning: row.split('\t')[1] }));
  const spellingsOf = (name) => entriesOf(name).map(({ answer }) => lettersOf(answer, language));
  const entries = names.flatMap(entriesOf);
  const clue = (entry, hasFreeClue) => clueOf({ mode: 'classic', language, candidates: [entry], hasFreeClue });

  test('has enough themes, and few enough to be suggested beside general and random', () => {
    expect(names.length - 1).toBeGreaterThanOrEqual(['it', 'pl', 'tr', 'uk'].includes(language) ? 5 : 8);
    expect(names.length + 1).toBeLessThanOrEqual(25);
  });

  test('has a translated name for each list', () => {
    expect(names.filter((name) => !CATALOGUES[language][`category.${name}`])).toEqual([]);
  });

  test('has no list that is too short', () => {
    expect(names.filter((name) => rowsOf(name).length < leastIn(language, name))).toEqual([]);
  });

  test.each(names)('%s is read exactly as it is written', (name) => {
    expect(readList(textOf(`${language}/${name}`), { language, from: 'host' }).entries).toEqual(entriesOf(name));
  });

  test('has no two answers in a list that play alike', () => {
    expect(names.filter((name) => new Set(spellingsOf(name)).size < rowsOf(name).length)).toEqual([]);
  });

  test('has general answers of 5 to 14 letters', () => {
    expect(spellingsOf('general').filter((letters) => !/^.{5,14}$/.test(letters))).toEqual([]);
  });

  test('has nothing obscene or unsuitable', () => {
    expect(names.flatMap(rowsOf).filter((row) => isObscene(row, language) || unsuitable.matches(row))).toEqual([]);
  });

  test('has a meaning for every answer, which does not spell it', () => {
    expect(entries.filter((entry) => !entry.meaning || clue(entry, true) !== entry.meaning)).toEqual([]);
  });

  test("has meanings that lose nothing to a hint's blanking", () => {
    expect(entries.filter((entry) => clue(entry, false) !== entry.meaning)).toEqual([]);
  });
});
