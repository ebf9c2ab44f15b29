import { expect, test } from 'vitest';
import { clueOf } from '../../src/game/clues.ts';
import { viewOf } from '../../src/game/view.ts';
import { gameOf, played } from '../support/games.ts';

test.each([
  ['el', 'μουσική', 'η', '______Η'],
  ['el', 'μαΐστρος', 'ι', '__Ι_____'],
  ['ro', 'şedinţă', 'șț', 'Ș____Ț_'],
  ['ro', 'casã', 'ă', '___Ă'],
  ['hu', 'szõlõ', 'ő', '__Ő_Ő'],
  ['uk', 'кiт', 'і', '_І_'],
  ['fr', 'été', 'e', 'É_É'],
])('in %s, %s after %s shows %s', (language, answer, letters, mask) => {
  expect(viewOf(played(gameOf(answer, { language }), letters)).mask).toBe(mask);
});

test.each([
  ['uk', "в'язниця\tМісце, де тримають в'язнів", 'Місце, де тримають …'],
  ['uk', "м'яч\tНим грають, і він не м'який", "Ним грають, і він не м'який"],
  ['fr', "éléphanteau\tLe petit de l'éléphant", 'Le petit de …'],
  ['fr', "tomber à l'eau\tPas dans une eau calme", 'Pas dans une … calme'],
  ['fr', "dos d'âne\tBosse, dite d'un dos d'âne", "Bosse, dite d'un … …"],
])('in %s, a hint for %j blanks whole words', (language, row, clue) => {
  expect(clueOf(gameOf(row, { language }))).toBe(clue);
});

test.each(["м'яч", 'м’яч', 'мʼяч'])('the wrong word %s is echoed as one word', (typed) => {
  expect(played(gameOf('кіт', { language: 'uk' }), [typed]).moves[0].echo).toBe("м'яч");
});
