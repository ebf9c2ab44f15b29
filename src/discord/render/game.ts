import type { APIEmbed } from 'discord.js';
import type { Ending, Move } from '../../game/game.ts';
import { type Mode, rulesOf } from '../../game/modes.ts';
import type { Key } from '../../text/catalogue.ts';
import { describeCategory } from '../../text/categories.ts';
import { describeGuesses, describeStatus, drawScene, guessOf } from '../../text/describe.ts';
import { type Translator, translator } from '../../text/translate.ts';
import type { Content } from '../transport/api.ts';
import { afterGame, keyboard } from './controls.ts';
import { describeResult } from './ending.ts';
import { describeVerdict, matchFields } from './match.ts';
import type { Scene } from './scene.ts';
import { ACCENT, codeBlock, lines, paragraphs, plain, ZERO_WIDTH } from './text.ts';

const SHOWN_MOVES = 3;
const LAST_LIFE_COLOUR = 0xf0b232;
const ENDING_COLOURS: Record<Ending, number> = { won: 0x23a55a, lost: 0xda373c, stopped: 0x80848e, timedOut: 0x80848e };

const CAPTIONS: Record<Mode, { title?: Key & `mode.${string}`; footer: Key & `footer.${string}` }> = {
  classic: { footer: 'footer.channel' },
  evil: { footer: 'footer.evil' },
  challenge: { title: 'mode.challenge', footer: 'footer.channel' },
  daily: { title: 'mode.daily', footer: 'footer.daily' },
};

export function renderBoard(scene: Scene, hasGallows: boolean): Content {
  const { view } = scene;
  const drawing = codeBlock(drawScene(view, hasGallows));
  const t = translator(view.textLanguage);
  const title = titleOf(scene, t);
  if (!view.result) return { embeds: [{ title, ...liveEmbed(scene, drawing, t) }], components: keyboard(scene, t) };
  const color = ENDING_COLOURS[view.result.ending];
  if (view.result.isWiped) return { embeds: [{ title, description: t('ending.wiped'), color }], components: [] };
  const description = paragraphs(lines(drawing, describeResult(scene, view.result, t)), describeVerdict(scene, t));
  const fields = scene.match && matchFields(scene.match, scene, t);
  return { embeds: [{ title, description, color, fields }], components: afterGame(scene, t) };
}

function titleOf({ view, listName = '', order, match }: Scene, t: Translator): string {
  const { title } = CAPTIONS[view.mode];
  const parts = [
    t('title'),
    title ? t(title) : plain(describeCategory(listName, t)),
    order?.difficulty && t(`difficulty.${order.difficulty}`),
    view.isUnranked && t('unranked'),
    match && t('round', match),
  ];
  return parts.filter(Boolean).join(' · ');
}

function liveEmbed(scene: Scene, drawing: string, t: Translator): APIEmbed {
  const { view, name, pausedBy } = scene;
  const description = lines(
    drawing,
    `**${describeStatus(view, t)}**`,
    rulesOf(view).hasSetter && t('setBy', { player: name(view.starter) }),
    view.clue && t('clue', { clue: plain(view.clue) }),
    ...describeGuesses(view, t),
    `\n${latestMoves(scene, t)}`,
  );
  const text = t(pausedBy ? `footer.${pausedBy}` : CAPTIONS[view.mode].footer);
  return { description, color: view.livesLeft === 1 ? LAST_LIFE_COLOUR : ACCENT, footer: { text } };
}

/** Always three lines, so that the buttons do not slide from under a finger. */
function latestMoves(scene: Scene, t: Translator): string {
  const told = scene.view.moves.slice(-SHOWN_MOVES).map((move) => describeMove(move, scene, t));
  if (told.length === 0) told.push(t('noMovesYet'));
  return Array.from({ length: SHOWN_MOVES }, (_, line) => told[line] ?? ZERO_WIDTH).join('\n');
}

function describeMove(move: Move, { view, name }: Scene, t: Translator): string {
  const player = name(move.player);
  const guess = `**${guessOf(move, view.language)}**`;
  if (move.kind !== 'hint') return t(move.cells > 0 ? 'move.hit' : 'move.miss', { player, guess });
  return move.letters ? t('move.hintLetter', { player, guess }) : t('move.hintMeaning', { player });
}
