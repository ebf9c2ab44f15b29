import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APITextInputComponent,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Target } from '../../play/server-lists.ts';
import type { Translator } from '../../text/translate.ts';
import { ANSWER, MEANING_CHARACTERS } from '../../words/entry.ts';
import { FORM_CHARACTERS } from '../../words/form.ts';
import { controlId, type FieldName } from './control-ids.ts';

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

export function solveForm(roundId: string, t: Translator): Modal {
  return {
    custom_id: controlId('solution', roundId),
    title: t('solve.title'),
    components: [field('answer', t('solve.answer'), 2 * ANSWER.mostCharacters)],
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

export function listForm({ name, language, existing, text }: Target & { text: string }, t: Translator): Modal {
  const fresh = Date.now().toString(36).slice(-5);
  const input = { style: TextInputStyle.Paragraph, value: text || undefined };
  return {
    custom_id: controlId('list', fresh, existing?.upload_id ?? '', language, name),
    title: t('edit.title'),
    components: [field('words', t('edit.words'), FORM_CHARACTERS, input)],
  };
}
