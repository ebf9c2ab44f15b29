import type { Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { printable } from '../words/entry.ts';
import type { FileProblem } from '../words/library.ts';
import type { Finding, Reading } from '../words/reader/index.ts';
import { type Translator, translator } from './translate.ts';

const PREVIEWED_MEANING = 80;

/** Which sheet was read, if a workbook has others that are filled. */
export function describeSheet({ sheets }: Reading, t: Translator): string[] {
  return sheets && sheets.names.length > 1 ? [t('report.moreSheets', { name: sheets.names[sheets.at] ?? '' })] : [];
}

/** How much of a word file was read. */
export function summarize(reading: Reading, t: Translator): string[] {
  const { entries, skipped, choice, firstLine } = reading;
  const accepted = entries.length > 0 ? t('report.accepted', { count: entries.length }) : t('noValidWords');
  return [
    skipped.length > 0 ? `${accepted} ${t('report.skipped', { count: skipped.length })}` : accepted,
    ...(choice.hasHeader ? [t('report.header', { line: firstLine })] : []),
    ...describeSheet(reading, t),
  ];
}

/** For the host, where the way to change a reading is to change the file. */
export function describeFormat({ encoding, form, sheets }: Reading, t: Translator): string {
  if (sheets || form === 'cells') return t('report.readAsWorkbook');
  return t('report.readAs', {
    encoding: encoding.toUpperCase(),
    form: t(`form.${form === 'sharedSign' ? 'lines' : form}`),
  });
}

/** The first answer, a middle one and the last, as text, so that a misreading is seen at once. */
export function preview({ entries }: Reading, t: Translator): string[] {
  const places = new Set([0, Math.floor(entries.length / 2), entries.length - 1]);
  return entries
    .filter((_, place) => places.has(place))
    .map(({ answer, meaning }) =>
      meaning ? t('report.entry', { answer, meaning: printable(meaning, PREVIEWED_MEANING) }) : answer,
    );
}

export function describeReason(
  { reason, detail = '' }: Pick<Finding, 'reason' | 'detail'>,
  language: Language,
  t: Translator,
) {
  return t(`row.${reason}`, { language, detail });
}

export const describeRows = (findings: readonly Finding[], language: Language, t: Translator): string[] =>
  findings.map((finding) => t('report.row', { ...finding, reason: describeReason(finding, language, t) }));

/** A line for each row that is odd, and then for each other that was skipped or changed, at most `limit` of each. */
export function itemize({ odd, skipped, remarks, language }: Reading, t: Translator, limit = Infinity): string[] {
  return [
    ...new Set([odd, skipped, remarks].flatMap((findings) => describeRows(findings.slice(0, limit), language, t))),
  ];
}

/** On the host there is no menu, so rows skipped for their letters come with the way to choose a language. */
export function adviseOnLanguage({ skipped, language }: Reading, t: Translator): string[] {
  const hasForeignRows = skipped.some(({ reason }) => reason === 'foreignLetter');
  return hasForeignRows ? [t('fix.language', { language })] : [];
}

/** Why a file on the host was refused, and for one in doubt, what would settle it. */
export function explainRefusal(problem: FileProblem, t: Translator): string {
  return 'fix' in problem ? `${t.say(problem)} ${t(`fix.${problem.fix}`, problem)}` : t.say(problem);
}

/** What an operator is told about a list that was ignored, or read only in part. */
export function describeProblem(path: string, problem: FileProblem | Reading): string {
  const t = translator('en');
  const details = isRefusal(problem)
    ? [explainRefusal(problem, t)]
    : [describeFormat(problem, t), ...summarize(problem, t), ...itemize(problem, t), ...adviseOnLanguage(problem, t)];
  return `${printable(path)}: ${details.join('\n')}`;
}
