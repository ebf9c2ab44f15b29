import { LANGUAGES, type Language } from '../../game/languages.ts';
import type { Saving } from '../../play/list-imports.ts';
import { itemize, preview, summarize } from '../../text/report.ts';
import type { Translator } from '../../text/translate.ts';
import { labelOf, type Named } from '../../words/list.ts';
import { UPLOAD } from '../../words/reader/index.ts';
import type { Content } from '../transport/api.ts';
import { hasColumns, hasSheets, importControls } from './import-controls.ts';
import { asText, codeBlock, isTooLong, lines, paragraphs } from './text.ts';

/** Beside a report, the message still has this many items, or all the odd rows. */
const FEWEST_SHOWN = 4;
// This many items always overflow a message, so no more need be tried.
const MORE_THAN_FIT = 100;
const LONGEST_LINE = 240;

export const describeList = (list: Named & { language: Language }) => ({
  name: `**${asText(labelOf(list))}**`,
  language: LANGUAGES[list.language].name,
});

const shown = (rows: string[]) => lines(...rows.map((row) => asText(row, LONGEST_LINE)));

function describeVerdict(saving: Saving, t: Translator): string {
  const { verdict, reading, isLocked } = saving;
  if (verdict === 'saved' || verdict === 'replaced') {
    return lines(t(`lists.${verdict}`, describeList(saving)), t(isLocked ? 'lists.forModerators' : 'lists.forAnyone'));
  }
  return lines(t(`lists.${verdict}`), reading.doubt && t.say(reading.doubt, asText));
}

function describeReading(saving: Saving, t: Translator): string {
  const { reading } = saving;
  return paragraphs(
    shown(summarize(reading, t)),
    reading.entries.length > 0 && lines(t('lists.preview'), shown(preview(reading, t))),
    lines(
      t('lists.chooseLanguage', saving),
      hasSheets(saving) && t('lists.chooseSheet'),
      reading.codePages && t('lists.chooseCodePage'),
      hasColumns(saving) && t('lists.chooseColumns'),
    ),
  );
}

/** What became of an upload or a form, its odd rows, how it was read, and the controls to change that. */
export function renderSaving(saving: Saving, t: Translator): Content {
  const { reading, verdict } = saving;
  const isSaved = verdict === 'saved' || verdict === 'replaced';
  const items = itemize(isSaved ? { ...reading, odd: [] } : reading, t, UPLOAD.answers);
  const head = describeVerdict(saving, t);
  const tail = describeReading(saving, t);
  const components = importControls(saving, t);
  const withItems = (count: number) =>
    paragraphs(head, lines(shown(items.slice(0, count)), count < items.length && t('lists.seeReport')), tail);
  let count = Math.min(items.length, MORE_THAN_FIT);
  while (count > 0 && isTooLong(withItems(count))) count--;
  if (count === items.length) return { content: withItems(count), components };
  const files = [{ name: 'report.txt', data: Buffer.from(items.join('\n')) }];
  return { content: withItems(Math.min(count, Math.max(FEWEST_SHOWN, reading.odd.length))), components, files };
}

/** A form's text, given back exactly as it was typed: ready to copy, or as a file if it would break the fence. */
export function withTextBack(content: Content, text: string, t: Translator): Content {
  const files = [...(content.files ?? []), { name: 'words.txt', data: Buffer.from(text) }];
  if (text.includes('```') || text.length > 4088) return { ...content, embeds: [{ title: t('yourSecret') }], files };
  return { ...content, embeds: [{ title: t('yourSecret'), description: codeBlock([text]) }] };
}
