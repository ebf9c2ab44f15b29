import { type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import { LANGUAGE_CODES, LANGUAGES, type Language } from '../../game/languages.ts';
import type { Saving } from '../../play/list-imports.ts';
import type { Translator } from '../../text/translate.ts';
import { printable } from '../../words/entry.ts';
import type { Choice } from '../../words/reader/index.ts';
import { controlId } from './control-ids.ts';
import { button, type Row, row } from './controls.ts';

const LONGEST_LABEL = 100;
// In these, a separator may be an answer's own punctuation.
const PUNCTUATED = ['glossary', 'commas', 'semicolons'];

type Option = [value: Choice['answers'] | 'none' | Language, label: string];

function menu(custom_id: string, chosen: Option[0], options: Option[]): Row {
  const optionOf = ([value, label]: Option): APISelectMenuOption => ({
    value: String(value),
    label: printable(label, LONGEST_LABEL),
    default: value === chosen,
  });
  return row([{ type: ComponentType.StringSelect, custom_id, options: options.map(optionOf) }]);
}

function columnMenus({ importId, reading: { columns, choice, form } }: Saving, t: Translator): Row[] {
  const named = (key: 'control.answersIn' | 'control.cluesIn') =>
    columns.map(({ at, cells }): Option => [at, t(key, { cells: cells.join(', ') })]);
  const answers: Option[] = [...named('control.answersIn'), ['everyColumn', t('control.everyColumn')]];
  if (PUNCTUATED.includes(form)) answers.push(['wholeLine', t('control.wholeLine')]);
  const clues: Option[] = [...named('control.cluesIn'), ['none', t('control.noClues')]];
  return [
    menu(controlId('answers', importId), choice.answers, answers),
    menu(controlId('clues', importId), choice.clues ?? 'none', clues),
  ];
}

export const hasColumns = ({ reading }: Saving): boolean => reading.columns.length > 1;
export const awaitsSave = ({ verdict, reading }: Saving): boolean =>
  verdict === 'question' && reading.entries.length > 0;

/** The controls with which a list's owner chooses how it is read, and saves one that was in doubt. */
export function importControls(saving: Saving, t: Translator): Row[] {
  const { importId, language, reading } = saving;
  const languages = LANGUAGE_CODES.map(
    (code): Option => [code, t('settings.language', { language: LANGUAGES[code].name })],
  );
  const header = t(reading.choice.hasHeader ? 'control.headerOn' : 'control.headerOff');
  const buttons = [
    ...(hasColumns(saving) ? [button(controlId('header', importId), header, ButtonStyle.Secondary)] : []),
    ...(awaitsSave(saving) ? [button(controlId('save', importId), t('control.save'), ButtonStyle.Primary)] : []),
  ];
  return [
    menu(controlId('language', importId), language, languages),
    ...(hasColumns(saving) ? columnMenus(saving, t) : []),
    ...(buttons.length > 0 ? [row(buttons)] : []),
  ];
}
