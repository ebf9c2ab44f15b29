import { type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import type { Saving } from '../../play/server-lists.ts';
import type { Translator } from '../../text/translate.ts';
import { printable } from '../../words/entry.ts';
import type { Choice } from '../../words/reader/index.ts';
import { controlId } from './control-ids.ts';
import { button, type Row, row } from './controls.ts';

const LONGEST_LABEL = 100;
// In these, a separator may be an answer's own punctuation.
const PUNCTUATED = ['glossary', 'commas', 'semicolons'];

type Option = [value: Choice['answers'] | 'none', label: string];

function menu(custom_id: string, chosen: Option[0], options: Option[]): Row {
  const optionOf = ([value, label]: Option): APISelectMenuOption => ({
    value: String(value),
    label: printable(label, LONGEST_LABEL),
    default: value === chosen,
  });
  return row([{ type: ComponentType.StringSelect, custom_id, options: options.map(optionOf) }]);
}

/** The controls with which a list's owner chooses how it is read, and saves one that was in doubt. */
export function columnControls({ draftId, reading, verdict }: Saving, t: Translator): Row[] {
  const { columns, choice, form, entries } = reading;
  const canSave = verdict === 'question' && entries.length > 0;
  const save = canSave ? [button(controlId('save', draftId), t('control.save'), ButtonStyle.Primary)] : [];
  if (columns.length < 2) return canSave ? [row(save)] : [];
  const named = (key: 'control.answersIn' | 'control.cluesIn') =>
    columns.map(({ at, cells }): Option => [at, t(key, { cells: cells.join(', ') })]);
  const answers: Option[] = [...named('control.answersIn'), ['everyColumn', t('control.everyColumn')]];
  if (PUNCTUATED.includes(form)) answers.push(['wholeLine', t('control.wholeLine')]);
  const header = t(choice.hasHeader ? 'control.headerOn' : 'control.headerOff');
  return [
    menu(controlId('answers', draftId), choice.answers, answers),
    menu(controlId('clues', draftId), choice.clues ?? 'none', [
      ...named('control.cluesIn'),
      ['none', t('control.noClues')],
    ]),
    row([button(controlId('header', draftId), header, ButtonStyle.Secondary), ...save]),
  ];
}
