import {
  type APIInteraction,
  type APILabelComponent,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type APITextInputComponent,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Target } from '../../play/server-lists.ts';
import type { Translator } from '../../text/translate.ts';
import { ANSWER, MEANING_CHARACTERS } from '../../words/entry.ts';
import { FORM_CHARACTERS } from '../../words/form.ts';
import { labelOf } from '../../words/list.ts';
import { controlId, type FieldName } from './control-ids.ts';
import { codeBlock } from './text.ts';

type Modal = APIModalInteractionResponseCallbackData;

function field(
  custom_id: FieldName,
  label: string,
  max_length: number,
  more?: Partial<APITextInputComponent>,
): APILabelComponent {
  const component = {
    type: ComponentType.TextInput,
    style: TextInputStyle.Short,
    custom_id,
    max_length,
    required: true,
    ...more,
  } as const;
  return { type: ComponentType.Label, label, component };
}

/** The masked word of a board: what its code block holds below the ground of the gallows, if that is drawn. */
function maskOn(board: APIMessage | undefined): string | undefined {
  return board?.embeds[0]?.description?.split('```')[1]?.split('==\n').at(-1)?.trim();
}

/** On a phone the form covers the board, so it repeats the masked word. Taken from the board, that waits for no store. */
export function solveForm(roundId: string, press: Pick<APIInteraction, 'id' | 'message'>, t: Translator): Modal {
  const mask = maskOn(press.message);
  const shown = mask ? [{ type: ComponentType.TextDisplay, content: codeBlock([mask]) } as const] : [];
  return {
    custom_id: controlId('solution', roundId, press.id),
    title: t('solve.title'),
    components: [...shown, field('answer', t('solve.answer'), 2 * ANSWER.mostCharacters)],
  };
}

export function challengeForm(language: string, t: Translator): Modal {
  return {
    custom_id: controlId('secret', language),
    title: t('challenge.title'),
    components: [
      field('answer', t('challenge.answer'), ANSWER.mostCharacters),
      field('clue', t('challenge.clue'), MEANING_CHARACTERS, { required: false }),
    ],
  };
}

export function listForm(target: Target & { text: string }, t: Translator): Modal {
  const { locked, existing, text } = target;
  const language = target.isLanguageAssumed ? '' : target.language;
  const lock = locked === undefined ? '' : String(Number(locked));
  const fresh = Date.now().toString(36).slice(-5);
  const input = { style: TextInputStyle.Paragraph, value: text || undefined };
  return {
    custom_id: controlId('list', fresh, existing?.upload_id ?? '', language, labelOf(target), lock),
    title: t('edit.title'),
    components: [field('words', t('edit.words'), FORM_CHARACTERS, input)],
  };
}
