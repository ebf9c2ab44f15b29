import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawGallows } from '../../src/text/gallows.ts';
import { drawMask } from '../../src/text/mask.ts';

test.each([3, 4, 5, 6, 7, 8, 9, 10])(
  'with %i lives, each miss adds ink and the last completes the gallows',
  (lives) => {
    const stages = Array.from({ length: lives + 1 }, (_, misses) => drawGallows({ lives, livesLeft: lives - misses }));
    const ink = stages.map((rows) => rows.join('').replaceAll(' ', '').length);
    expect(ink).toEqual([...new Set(ink)].sort((a, b) => a - b));
    expect(new Set(stages.map((rows) => rows.length)).size).toBe(1);
    expect([stages[0], stages.at(-1)]).toEqual([7, 0].map((livesLeft) => drawGallows({ lives: 7, livesLeft })));
  },
);

test('phrases break between words, and long words with an ellipsis', () => {
  expect(drawMask('A__ C____ S_______')).toEqual(['A _ _   C _ _ _ _', '', 'S _ _ _ _ _ _ _']);
  expect(drawMask('_'.repeat(15))).toEqual([`${'_ '.repeat(13)}…`, '_ _']);
});

test('a mask keeps every cell, in lines that fit a phone', () => {
  const property = (words) => {
    const lines = drawMask(words.join(' '));
    expect(lines.filter((line) => line.length > 28)).toEqual([]);
    expect(lines.join('').replace(/[ …]/g, '')).toBe(words.join(''));
  };
  fc.assert(fc.property(fc.array(fc.stringMatching(/^[A_]{1,40}$/), { minLength: 1 }), property));
});
