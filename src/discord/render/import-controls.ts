import { type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import { LANGUAGE_CODES, LANGUAGES } from '../../game/languages.ts';
import type { Saving } from '../../play/list-imports.ts';
import type { Translator } from '../../text/translate.ts';
import { printable } from '../../words/entry.ts';
import { controlId } from './control-ids.ts';
import { button, type Row, row, rowsOf } from './controls.ts';

const LONGEST_LABEL = 100;
const MOST_OPTIONS = 25;
// In these, a separator may be an answer's own punctuation.
const PUNCTUATED = ['glossary', 'sharedSign', 'commas', 'semicolons'];

type Option = [value: string | number, label: string, description?: string];

function menu(custom_id: string, chosen: Option[0], options: Option[]): Row {
  const optionOf = ([value, label, description]: Option): APISelectMenuOption => ({
    value: String(value),
    label: printable(label, LONGEST_LABEL),
    description,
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

export const hasSheets = ({ reading }: Saving): boolean => (reading.sheets?.names.length ?? 0) > 1;

function sheetMenu({ importId, reading: { sheets } }: Saving, t: Translator): Row {
  const options = sheets?.names.slice(0, MOST_OPTIONS).map((name, at): Option => [at, t('control.sheet', { name })]);
  return menu(controlId('sheet', importId), sheets?.at ?? 0, options ?? []);
}

function codePageMenu({ importId, reading: { codePages, encoding } }: Saving, t: Translator): Row[] {
  const options = codePages?.map(({ name, sample }): Option => [name, t('control.readsAs', { sample }), name]);
  return options ? [menu(controlId('encoding', importId), encoding, options)] : [];
}

function buttons(saving: Saving, t: Translator): Row[] {
  const { importId, verdict, reading } = saving;
  const header = t(reading.choice.hasHeader ? 'control.headerOn' : 'control.headerOff');
  const wish = reading.notes === 'kept' ? 'drop' : 'keep';
  return rowsOf([
    ...(hasColumns(saving) ? [button(controlId('header', importId), header, ButtonStyle.Secondary)] : []),
    ...(reading.notes
      ? [button(controlId('notes', importId, wish), t(`control.${wish}Notes`), ButtonStyle.Secondary)]
      : []),
    ...(verdict === 'question' ? [button(controlId('save', importId), t('control.save'), ButtonStyle.Primary)] : []),
  ]);
}

/** The controls with which a list's owner chooses how it is read, and saves one that is not plain. */
export function importControls(saving: Saving, t: Translator): Row[] {
  const { importId, language } = saving;
  const languages = LANGUAGE_CODES.map(
    (code): Option => [code, t('settings.language', { language: LANGUAGES[code].name })],
  );
  return [
    menu(controlId('language', importId), language, languages),
    ...(hasSheets(saving) ? [sheetMenu(saving, t)] : []),
    ...codePageMenu(saving, t),
    ...(hasColumns(saving) ? columnMenus(saving, t) : []),
    ...buttons(saving, t),
  ];
}
