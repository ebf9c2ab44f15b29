import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { LANGUAGES } from '../../game/languages.ts';
import { rulesOf } from '../../game/modes.ts';
import { LETTER_BUTTONS } from '../../game/points.ts';
import { capitalOf } from '../../game/spelling.ts';
import type { View } from '../../game/view.ts';
import { spaced } from '../../text/describe.ts';
import type { Translator } from '../../text/translate.ts';
import { controlId, HINT_CHOICE, replayId } from './control-ids.ts';
import type { Scene } from './scene.ts';

type Control = APIComponentInMessageActionRow;
export type Row = APIActionRowComponent<Control>;
type Style = APIButtonComponentWithCustomId['style'];

const ROW_WIDTH = 5;

export const row = (components: Control[]): Row => ({ type: ComponentType.ActionRow, components });

export function rowsOf(buttons: Control[]): Row[] {
  const rows: Row[] = [];
  for (let first = 0; first < buttons.length; first += ROW_WIDTH)
    rows.push(row(buttons.slice(first, first + ROW_WIDTH)));
  return rows;
}

export function button(custom_id: string, label: string, style: Style, disabled?: true): Control {
  return { type: ComponentType.Button, custom_id, label, style, disabled };
}

export function oneButton(id: string, label: string, style: Style = ButtonStyle.Primary): Row[] {
  return [row([button(id, label, style)])];
}

/** A mark, so that colour is not the only sign. An emoji would widen the button and shift its row. */
function lookOf(letter: string, { found, missed, language }: View): { label: string; style: Style; isUsed?: true } {
  const label = capitalOf(letter, language);
  if (found.includes(letter)) return { label: `${label}✓`, style: ButtonStyle.Success, isUsed: true };
  if (missed.includes(letter)) return { label: `${label}✗`, style: ButtonStyle.Danger, isUsed: true };
  return { label, style: ButtonStyle.Secondary };
}

function menu({ id, view }: Scene, letters: string[], t: Translator): Control {
  const options = letters.map((letter) => ({ label: lookOf(letter, view).label, value: letter }));
  const { hasHints } = rulesOf(view);
  return {
    type: ComponentType.StringSelect,
    custom_id: controlId('menu', id),
    placeholder: t(hasHints ? 'control.menu' : 'control.menuWithoutHint', { letters: spaced(letters, view.language) }),
    options: hasHints ? [...options, { label: t('control.hint'), value: HINT_CHOICE }] : options,
  };
}

export function keyboard(scene: Scene, t: Translator): Row[] {
  const { letters, commonestFirst } = LANGUAGES[scene.view.language];
  const isCommon = (letter: string) => commonestFirst.indexOf(letter) < LETTER_BUTTONS;
  const buttons = letters.filter(isCommon).map((letter) => {
    const { label, style, isUsed } = lookOf(letter, scene.view);
    return button(controlId('key', scene.id, letter), label, style, isUsed);
  });
  buttons.push(button(controlId('solve', scene.id), t('control.solve'), ButtonStyle.Primary));
  const rare = letters.filter((letter) => !isCommon(letter));
  return [...rowsOf(buttons), row([menu(scene, rare, t)])];
}

export function afterGame({ kind, id, options, view, match }: Scene, t: Translator): Row[] {
  if (kind === 'daily') return oneButton(controlId('share', id), t('control.share'));
  if (kind === 'solo') return oneButton(controlId('word', id), t('control.nextWord'));
  if (match && !match.result) return oneButton(controlId('next', id), t('control.next'));
  const againId = options ? replayId(options) : controlId('challenge', view.language);
  if (!match?.result?.offersTieBreak) return oneButton(againId, t('control.again'));
  const tieBreak = button(controlId('tiebreak', id), t('control.tieBreak'), ButtonStyle.Primary);
  return [row([tieBreak, button(againId, t('control.again'), ButtonStyle.Secondary)])];
}

export const bringButton = (roundId: string, t: Translator): Row[] =>
  oneButton(controlId('bring', roundId), t('control.bring'), ButtonStyle.Secondary);
