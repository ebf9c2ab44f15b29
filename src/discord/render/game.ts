import type { APIEmbed } from 'discord.js';
import type { Ending } from '../../game/endings.ts';
import { rulesOf } from '../../game/modes.ts';
import { describeCategory } from '../../text/categories.ts';
import { describeGuesses, describeStatus, drawScene } from '../../text/describe.ts';
import { type Translator, translator } from '../../text/translate.ts';
import type { Content } from '../transport/api.ts';
import { afterGame, keyboard } from './controls.ts';
import { describeResult } from './ending.ts';
import { describeLeaders, describeVerdict, matchFields } from './match.ts';
import { latestMoves } from './moves.ts';
import type { Scene } from './scene.ts';
import { ACCENT, asText, codeBlock, lines, ZERO_WIDTH } from './text.ts';

const GREY = 0x80848e;
const LAST_LIFE_COLOUR = 0xf0b232;
const ENDING_COLOURS: Record<Ending, number> = {
  won: 0x23a55a,
  lost: 0xda373c,
  stopped: GREY,
  timedOut: GREY,
  skipped: GREY,
  wiped: GREY,
};

export function renderBoard(scene: Scene, hasGallows: boolean): Content {
  const { view } = scene;
  const drawing = codeBlock(drawScene(view, hasGallows));
  const t = translator(view.textLanguage);
  const title = titleOf(scene, t);
  if (!view.ending) return { embeds: [{ title, ...liveEmbed(scene, drawing, t) }], components: keyboard(scene, t) };
  const color = ENDING_COLOURS[view.ending];
  if (view.ending === 'wiped') return { embeds: [{ title, description: t('ending.wiped'), color }], components: [] };
  const description = lines(describeVerdict(scene, t), drawing, describeResult(scene, t));
  const fields = scene.match && matchFields(scene.match, scene, t);
  return { embeds: [{ title, description, color, fields }], components: afterGame(scene, t) };
}

function titleOf({ kind, view, list, options, match, isLocked }: Scene, t: Translator): string {
  const { mode } = view;
  const parts = [
    t('title'),
    kind === 'solo' && t('mode.solo'),
    mode === 'challenge' || mode === 'daily' ? t(`mode.${mode}`) : asText(describeCategory(list, t)),
    options?.difficulty && t(`difficulty.${options.difficulty}`),
    view.isUnranked && t('unranked'),
    match && (match.isTieBreak ? t('control.tieBreak') : t('round', match)),
    isLocked && t('hosted'),
  ];
  return parts.filter(Boolean).join(' · ');
}

function liveEmbed(scene: Scene, drawing: string, t: Translator): APIEmbed {
  const { view, name } = scene;
  const description = lines(
    drawing,
    `**${describeStatus(view, t)}**`,
    rulesOf(view).hasSetter && t('setBy', { player: name(view.starter) }),
    // The line is kept free, so that a hint moves the buttons as little as it can.
    view.clue ? t('clue', { clue: asText(view.clue) }) : ZERO_WIDTH,
    ...describeGuesses(view, t),
    describeLeaders(scene, t),
    ZERO_WIDTH,
    ...latestMoves(scene, t),
  );
  return { description, color: view.livesLeft === 1 ? LAST_LIFE_COLOUR : ACCENT, footer: { text: footerOf(scene, t) } };
}

function footerOf({ kind, view, pausedBy }: Scene, t: Translator): string {
  if (pausedBy) return t(`footer.${pausedBy}`);
  return (
    lines(view.mode === 'evil' && t('footer.evil'), kind !== 'channel' && t('footer.private')) || t('footer.channel')
  );
}
