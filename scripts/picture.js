// Draws docs/board.png from the bot's own payloads.
import { renderBoard } from '../dist/discord/render/game.js';
import { sceneOf } from '../dist/discord/render/scene.js';
import { newGame } from '../dist/game/game.js';
import { act } from '../dist/game/moves.js';
import { screenshot } from './screenshot.js';

const NAMES = { 1: 'ann', 2: 'bo', 3: 'cy' };
const candidates = [{ answer: 'elephant', meaning: 'Huge mammal with a trunk and tusks' }];
const order = { category: 'animals', language: 'en', lives: 7 };

function boardAfter(guesses) {
  const start = newGame({ mode: 'classic', language: 'en', lives: 7, candidates }, '1', 0);
  const game = guesses.reduce(
    (before, text, turn) => act(before, `${(turn % 3) + 1}`, { kind: 'guess', text }, 0),
    start,
  );
  return renderBoard(sceneOf({ kind: 'channel', id: '1', listName: 'animals', order, streak: 3, game }));
}

screenshot([boardAfter([...'aosilrt']), boardAfter([...'aosilrte', 'elephant'])], NAMES, 'docs/board.png', 640);
