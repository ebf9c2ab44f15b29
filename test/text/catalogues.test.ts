import { describe, expect, onTestFinished, test } from 'vitest';
import { CATALOGUES, translator } from '../../src/text/translate.ts';

const formsOf = (text) => (typeof text === 'string' ? [text] : Object.values(text));
const placeholdersIn = (form) => (form.match(/\{\w+\}/g) ?? []).sort();
const DISCORD_LIMITS = { about: 100, option: 100, control: 80, solve: 45, challenge: 45, edit: 45 };

describe.each(Object.entries(CATALOGUES))('%s', (language, catalogue) => {
  test('has every key, with the same placeholders in every form', () => {
    for (const [key, english] of Object.entries(CATALOGUES.en)) {
      for (const form of formsOf(catalogue[key]))
        expect(placeholdersIn(form), key).toEqual(placeholdersIn(formsOf(english)[0]));
    }
  });

  test('has each plural form that counting needs', () => {
    const rules = new Intl.PluralRules(language);
    const needed = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
    for (const text of Object.values(catalogue).filter((entry) => typeof entry !== 'string')) {
      expect(Object.keys(text)).toEqual(expect.arrayContaining(needed));
    }
  });

  test("keeps within Discord's limits", () => {
    expect(Object.entries(catalogue).filter(([key, text]) => text.length > DISCORD_LIMITS[key.split('.')[0]])).toEqual(
      [],
    );
  });
});

test('plurals follow the language', () => {
  expect([1, 2].map((count) => translator('en')('livesLeft', { count }))).toEqual(['1 life left', '2 lives left']);
  expect([21, 3, 11].map((count) => translator('ru')('letters', { count }))).toEqual([
    '21 буква',
    '3 буквы',
    '11 букв',
  ]);
});

test('Portuguese takes zero as a plural', () => {
  expect(translator('pt')('livesLeft', { count: 0 })).toBe('0 vidas restantes');
});

test('a sentence that a catalogue lacks is said in English', () => {
  const { livesLeft } = CATALOGUES.pl;
  onTestFinished(() => void Object.assign(CATALOGUES.pl, { livesLeft }));
  CATALOGUES.pl.livesLeft = undefined;
  expect([1, 5].map((count) => translator('pl')('livesLeft', { count }))).toEqual(['1 life left', '5 lives left']);
});

test.each([
  ['en', /not in German/],
  ['fr', /allemand/],
])("in %s, a sentence has the reader's own name for a language", (code, name) => {
  expect(translator(code)('lists.chooseLanguage', { language: 'de' })).toMatch(name);
});
