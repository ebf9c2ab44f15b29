import type { Reading } from '../words/reader.ts';
import type { Translator } from './translate.ts';

/** How a word file was read. */
export function summarize({ entries, skipped, encoding, form, headerLine }: Reading, t: Translator): string[] {
  const header = headerLine ? ` ${t('report.header', { line: headerLine })}` : '';
  const accepted = entries.length > 0 ? t('report.accepted', { count: entries.length }) : t('noValidWords');
  return [
    t('report.readAs', { encoding, form: t(`form.${form}`) }) + header,
    skipped.length > 0 ? `${accepted} ${t('report.skipped', { count: skipped.length })}` : accepted,
  ];
}

/** A line for each row that was skipped or changed. */
export function itemize({ skipped, shortened }: Reading, t: Translator): string[] {
  return [
    ...skipped.map(({ line, text, reason }) => t('report.skip', { line, text, reason: t(`flaw.${reason}`) })),
    ...shortened.map((line) => t('report.shortened', { line })),
  ];
}
