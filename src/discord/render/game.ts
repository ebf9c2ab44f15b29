import { type APIEmbed, userMention } from 'discord.js';
import type { Ending, Move } from '../../game/game.ts';
import { type Mode, rulesOf } from '../../game/modes.ts';
import type { View } from '../../game/view.ts';
import type { Key } from '../../text/catalogue.ts';
import { describeCategory } from '../../text/categories.ts';
import { describeGuesses, describeStatus, drawScene, echoOf } from '../../text/describe.ts';
import { type Translator, translator } from '../../text/translate.ts';
import type { Content } from '../transport/api.ts';
import { afterGame, keyboard } from './controls.ts';
import { describeResult } from './ending.ts';
import type { Scene } from './scene.ts';
import { ACCENT, codeBlock, lines, plain, ZERO_WIDTH } from './text.ts';

const SHOWN_MOVES = 3;
const LAST_LIFE_COLOUR = 0xf0b232;
const ENDING_COLOURS: Record<Ending, number> = { won: 0x23a55a, lost: 0xda373c, stopped: 0x80848e, timedOut: 0x80848e };

const CAPTIONS: Record<Mode, { title?: Key & `mode.${string}`; footer: Key & `footer.${string}` }> = {
  classic: { footer: 'footer.channel' },
  evil: { footer: 'footer.evil' },
  challenge: { title: 'mode.challenge', footer: 'footer.channel' },
  daily: { title: 'mode.daily', footer: 'footer.daily' },
};

export function renderBoard(scene: Scene): Content {
  const { view } = scene;
  const t = translator(view.language);
  const title = titleOf(scene, t);
  const picture = codeBlock(drawScene(view));
  if (!view.result) return { embeds: [{ title, ...liveEmbed(picture, view, t) }], components: keyboard(scene, t) };
  const description = lines(picture, describeResult(scene, view.result, t));
  const color = ENDING_COLOURS[view.result.ending];
  return { embeds: [{ title, description, color }], components: afterGame(scene, t) };
}

function titleOf({ view, listName = '', order }: Scene, t: Translator): string {
  const { title } = CAPTIONS[view.mode];
  const subject = title ? t(title) : plain(describeCategory(listName, t));
  return [t('title'), subject, ...(order?.difficulty ? [t(`difficulty.${order.difficulty}`)] : [])].join(' · ');
}

function liveEmbed(picture: string, view: View, t: Translator): APIEmbed {
  const description = lines(
    picture,
    `**${describeStatus(view, t)}**`,
    rulesOf(view).hasSetter && t('setBy', { player: userMention(view.starter) }),
    view.clue && t('clue', { clue: plain(view.clue) }),
    ...describeGuesses(view, t),
    `\n${latestMoves(view, t)}`,
  );
  const text = t(CAPTIONS[view.mode].footer);
  return { description, color: view.livesLeft === 1 ? LAST_LIFE_COLOUR : ACCENT, footer: { text } };
}

/** Always three lines, so that the buttons do not slide from under a finger. */
function latestMoves({ moves }: View, t: Translator): string {
  const told = moves.length > 0 ? moves.slice(-SHOWN_MOVES).map((move) => describeMove(move, t)) : [t('noMovesYet')];
  return Array.from({ length: SHOWN_MOVES }, (_, line) => told[line] ?? ZERO_WIDTH).join('\n');
}

function describeMove(move: Move, t: Translator): string {
  const player = userMention(move.player);
  const guess = `**${move.kind === 'word' ? echoOf(move) : move.letters.toUpperCase()}**`;
  if (move.kind !== 'hint') return t(move.cells > 0 ? 'move.hit' : 'move.miss', { player, guess });
  return move.letters ? t('move.hintLetter', { player, guess }) : t('move.hintMeaning', { player });
}
