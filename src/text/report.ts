import { isRefusal } from '../game/refusal.ts';
import { printable } from '../words/entry.ts';
import type { FileProblem } from '../words/library.ts';
import type { Reading } from '../words/reader/index.ts';
import { type Translator, translator } from './translate.ts';

const PREVIEWED = 3;
const PREVIEWED_MEANING = 80;

/** How a word file was read. */
export function summarize({ entries, skipped, encoding, form, headerLine }: Reading, t: Translator): string[] {
  const header = headerLine ? ` ${t('report.header', { line: headerLine })}` : '';
  const accepted = entries.length > 0 ? t('report.accepted', { count: entries.length }) : t('noValidWords');
  return [
    t('report.readAs', { encoding, form: t(`form.${form}`) }) + header,
    skipped.length > 0 ? `${accepted} ${t('report.skipped', { count: skipped.length })}` : accepted,
  ];
}

/** The first answers as they were read, in plain text, so that a misreading is seen at once. */
export function preview({ entries }: Reading, t: Translator): string[] {
  return entries
    .slice(0, PREVIEWED)
    .map(({ answer, meaning }) =>
      meaning ? t('report.entry', { answer, meaning: printable(meaning, PREVIEWED_MEANING) }) : answer,
    );
}

/** A line for each row that was skipped or changed, for at most `limit` of either kind. */
export function itemize({ skipped, shortened }: Reading, t: Translator, limit = Infinity): string[] {
  return [
    ...skipped
      .slice(0, limit)
      .map(({ line, text, reason }) => t('report.skip', { line, text, reason: t(`flaw.${reason}`) })),
    ...shortened.slice(0, limit).map((line) => t('report.shortened', { line })),
  ];
}

/** What an operator is told about a list that was ignored, or read only in part. */
export function describeProblem(path: string, problem: FileProblem | Reading): string {
  const t = translator('en');
  const details = isRefusal(problem) ? [t.say(problem)] : [...summarize(problem, t), ...itemize(problem, t)];
  return `${printable(path)}: ${details.join('\n')}`;
}
