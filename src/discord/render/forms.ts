import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Translator } from '../../text/translate.ts';
import { ANSWER, MEANING_CHARACTERS } from '../../words/entry.ts';
import { controlId, type FieldName } from './control-ids.ts';

type Modal = APIModalInteractionResponseCallbackData;

function field(custom_id: FieldName, label: string, max_length: number, required = true): APILabelComponent {
  const component = {
    type: ComponentType.TextInput,
    style: TextInputStyle.Short,
    custom_id,
    max_length,
    required,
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
      field('clue', t('challenge.clue'), MEANING_CHARACTERS, false),
    ],
  };
}
