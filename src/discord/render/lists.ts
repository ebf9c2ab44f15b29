import { LANGUAGES, type Language } from '../../game/languages.ts';
import type { Saving } from '../../play/list-imports.ts';
import { itemize, preview, summarize, withoutMeanings } from '../../text/report.ts';
import type { Translator } from '../../text/translate.ts';
import { labelOf, type Named } from '../../words/list.ts';
import { UPLOAD } from '../../words/reader/index.ts';
import type { Content } from '../transport/api.ts';
import { awaitsSave, hasColumns, importControls } from './import-controls.ts';
import { codeBlock, isTooLong, lines, paragraphs, plain } from './text.ts';

const SHOWN_ITEMS = 4;
// This many items always overflow a message, so no more need be tried.
const MORE_THAN_FIT = 100;
const LONGEST_LINE = 160;

export const describeList = (list: Named & { language: Language }) => ({
  name: `**${plain(labelOf(list))}**`,
  language: LANGUAGES[list.language].name,
});

const shown = (rows: string[]) => lines(...rows.map((row) => plain(row, LONGEST_LINE)));

function describeVerdict(saving: Saving, t: Translator): string {
  const { verdict, reading } = saving;
  if (verdict === 'saved' || verdict === 'replaced') {
    return lines(
      t(`lists.${verdict}`, describeList(saving)),
      t(saving.isLocked ? 'lists.forModerators' : 'lists.forAnyone'),
    );
  }
  return lines(
    reading.doubt && t.say(reading.doubt, plain),
    t(awaitsSave(saving) ? 'lists.question' : 'lists.notSaved'),
  );
}

/** What became of an upload or a form, how it was read, and the controls to change that. */
export function renderSaving(saving: Saving, t: Translator): Content {
  const { reading } = saving;
  const components = importControls(saving, t);
  const head = paragraphs(
    lines(describeVerdict(saving, t), ...summarize(reading, t)),
    reading.entries.length > 0 && lines(t('lists.preview'), shown(preview(reading, t))),
    lines(t('lists.chooseLanguage', describeList(saving)), hasColumns(saving) && t('lists.chooseColumns')),
  );
  const items = [...itemize(reading, t, UPLOAD.answers), ...withoutMeanings(reading, t)];
  const content = paragraphs(head, shown(items.slice(0, MORE_THAN_FIT)));
  if (!isTooLong(content)) return { content, components };
  const files = [{ name: 'report.txt', data: Buffer.from(items.join('\n')) }];
  return {
    content: paragraphs(head, lines(shown(items.slice(0, SHOWN_ITEMS)), t('lists.seeReport'))),
    components,
    files,
  };
}

/** A form's text, given back exactly as it was typed: ready to copy, or as a file if it would break the fence. */
export function withTextBack(content: Content, text: string, t: Translator): Content {
  const files = [...(content.files ?? []), { name: 'words.txt', data: Buffer.from(text) }];
  if (text.includes('```') || text.length > 4088) return { ...content, embeds: [{ title: t('yourSecret') }], files };
  return { ...content, embeds: [{ title: t('yourSecret'), description: codeBlock([text]) }] };
}
