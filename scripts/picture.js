// Draws docs/board.png from the bot's own payloads.
import { renderBoard } from '../dist/discord/render/game.js';
import { sceneOf } from '../dist/discord/render/scene.js';
import { newGame } from '../dist/game/game.js';
import { act } from '../dist/game/moves.js';
import { screenshot } from './screenshot.js';

const NO_BLOCKS = { in: () => () => false };
const names = { 1: 'Ann', 2: 'Bo', 3: 'Cy' };
const candidates = [{ answer: 'Finding Nemo', meaning: 'A clownfish crosses the ocean to rescue his son' }];
const options = { category: 'films', language: 'en', lives: 7, rounds: 3 };
const earlier = [
  { answer: 'Jurassic Park', isSolved: true, livesLost: 2, points: { 1: 4, 2: 11, 3: 1 } },
  { answer: 'Jaws', isSolved: false, livesLost: 7, points: { 1: -1, 2: -3, 3: -1 } },
];

function boardAfter(guesses) {
  const start = newGame({ mode: 'classic', language: 'en', lives: 7, candidates }, '1', 0);
  const game = guesses.reduce(
    (before, text, turn) => act(before, `${(turn % 3) + 1}`, { kind: 'guess', text }, 0),
    start,
  );
  const match = { rounds: 3, starter: '1', earlier };
  return renderBoard(
    sceneOf({ kind: 'channel', id: '1', listName: 'films', options, match, names, game }, NO_BLOCKS),
    true,
  );
}

screenshot([boardAfter([...'eatnsori']), boardAfter([...'eatnsori', 'finding nemo'])], 'docs/board.png', 680);
