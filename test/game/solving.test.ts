import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { livesLeft } from '../../src/game/game.ts';
import { beatenBy } from '../../src/game/solving.ts';
import { viewOf } from '../../src/game/view.ts';
import { gameOf, HINT, move, played } from '../support/games.ts';

describe('with P found and Z wrong in "happy"', () => {
  const game = played(gameOf('happy'), 'pz');

  test.each([
    ['lacks a found letter', 'sunny'],
    ['has a wrong letter', 'zippy'],
    ['has a found letter in a blank', 'puppy'],
  ])('a word that %s is ruled out', (_, word) => {
    expect(move(game, word).code).toBe('ruledOut');
  });

  test('a word that fits costs a life', () => {
    expect(livesLeft(move(game, 'hippo'))).toBe(5);
  });

  test("a hint's letter rules words out too", () => {
    expect(move(played(game, [HINT]), 'hippo').code).toBe('ruledOut');
  });

  test("a wrong word's letters rule nothing out", () => {
    expect(livesLeft(played(game, ['hippo', 'hippy']))).toBe(4);
  });
});

describe('a whole answer from a foreign keyboard', () => {
  const polish = (answers, setup) => gameOf(answers, { language: 'pl', ...setup });

  test.each([
    ['pl', 'żółw', 'zolw'],
    ['pl', 'żółw', 'żolw'],
    ['tr', 'ışık', 'isik'],
    ['tr', 'ışık', 'ISIK'],
    ['tr', 'incir', 'Incir'],
    ['de', 'Möwe', 'mowe'],
    ['de', 'Bäuerin', 'bauerin'],
    ['es', 'cañón', 'canon'],
    ['da', 'blåbær', 'blabaer'],
    ['cs', 'kůň', 'kun'],
    ['uk', 'ґудзик', 'гудзик'],
  ])('in %s solves %s as %s', (language, answer, typed) => {
    expect(move(gameOf(answer, { language }), typed).ending).toBe('won');
  });

  test("earns the answer's own letters", () => {
    const pointsFor = (typed) => move(polish('żółw'), typed).moves[0].points;
    expect(pointsFor('zolw')).toBe(pointsFor('żółw'));
  });

  test('does not win with a special letter that the answer lacks', () => {
    expect(livesLeft(move(polish('laska'), 'łaska'))).toBe(6);
  });

  test('costs a life if the board leaves room for a special letter, though the plain one is wrong', () => {
    expect(livesLeft(move(played(polish('łąka'), 'l'), 'lapa'))).toBe(5);
  });

  test('costs a life after its special spelling, since it might have won', () => {
    expect(livesLeft(played(polish('maska'), ['łaska', 'laska']))).toBe(5);
  });

  test('makes its special spelling a repeat', () => {
    expect(move(played(polish('maska'), ['laska']), 'łaska').code).toBe('wordTried');
  });

  test('is dodged in an evil game in every spelling', () => {
    const { candidates } = move(polish(['laska', 'łaska', 'maska'], { mode: 'evil' }), 'laska');
    expect(candidates.map(({ answer }) => answer)).toEqual(['maska']);
  });

  test('does not apply to a single letter', () => {
    expect(viewOf(played(polish('łąka'), 'l')).mask).toBe('____');
  });
});

describe('a German umlaut written out', () => {
  const german = (answers, setup) => gameOf(answers, { language: 'de', ...setup });

  test.each([
    ['Brücke', 'bruecke'],
    ['Größe', 'GROESSE'],
    ['Feuerstühle', 'feuerstuehle'],
    ['Übergröße', 'uebergröße'],
  ])('solves %s as %s', (answer, typed) => {
    expect(move(german(answer), typed).ending).toBe('won');
  });

  test('costs a life when it is wrong', () => {
    expect(livesLeft(move(german('Brücke'), 'kruecke'))).toBe(6);
  });

  test('costs a life when only a later pair is the umlaut', () => {
    expect(livesLeft(move(played(german('Feuerstühle'), 'fu'), 'feuermuehlen'))).toBe(6);
  });

  test('is free when the board rules out every reading', () => {
    expect(move(played(german('Brücke'), 'b'), 'kruecke').code).toBe('ruledOut');
  });

  test('is a repeat of the word with its umlaut', () => {
    expect(move(played(german('Brücke'), ['krücke']), 'kruecke').code).toBe('wordTried');
  });

  test('is a repeat of itself, however the board has changed', () => {
    const game = played(german('Feuerstühle'), ['feuermuehlen', 'f', 'u']);
    expect(move(game, 'feuermuehlen').code).toBe('wordTried');
  });

  test('is dodged in an evil game', () => {
    const { candidates } = move(german(['Brücke', 'Krücke'], { mode: 'evil' }), 'bruecke');
    expect(candidates.map(({ answer }) => answer)).toEqual(['Krücke']);
  });

  test('is too long in any other language', () => {
    expect(move(gameOf('über'), 'ueber').code).toBe('wrongLength');
  });

  test('is read at once, however many readings it has', () => {
    expect(move(played(german('a'.repeat(39).concat('b')), 'b'), 'ae'.repeat(30)).code).toBe('ruledOut');
  });

  test('is never a free try: what would win another game with this board costs a life in this one', () => {
    const word = fc.stringMatching(/^[ueü]{4}$/);
    const property = (answer, other, letter) => {
      const [game, twin] = [answer, other].map((one) => played(german(`${one}x`), letter));
      fc.pre(answer !== other && viewOf(game).mask === viewOf(twin).mask);
      expect(move(game, `${other}x`.replaceAll('ü', 'ue')).code).toBeUndefined();
    };
    fc.assert(fc.property(word, word, fc.constantFrom(...'ueü'), property));
  });
});

test.each([
  ['a right answer was beaten by whoever won', ['happy'], 'Happy!', 'bo'],
  ['a wrong answer was beaten by nobody', ['happy'], 'hippo', undefined],
  ['nobody was first in a game that was lost', 'bcdefgi', 'happy', undefined],
])('%s', (_, guesses, late, winner) => {
  expect(beatenBy(late, played(gameOf('happy'), guesses, 'bo', 60_000), undefined, 60_000)).toBe(winner);
});

test.each([
  ['Søren', 'o', '_Ø___'],
  ['Łódź', 'l', 'Ł___'],
  ['snake_case', 's', 'S____ __S_'],
])('%s after %s shows %s', (answer, letter, mask) => {
  expect(viewOf(played(gameOf(answer), letter)).mask).toBe(mask);
});

describe('a clue that shows from the start', () => {
  const game = gameOf('baker\tA baker bakes', { hasFreeClue: true });

  test('is free, and has only the answer blanked', () => {
    expect(viewOf(game)).toMatchObject({ clue: 'A … bakes', livesLeft: 7 });
  });

  test('leaves the first hint to give a letter', () => {
    expect(viewOf(played(game, [HINT])).mask).toBe('__K__');
  });
});
