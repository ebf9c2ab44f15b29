import { LANGUAGES, type Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { printable } from '../words/entry.ts';
import type { FileProblem } from '../words/library.ts';
import type { Reading } from '../words/reader/index.ts';
import { type Translator, translator } from './translate.ts';

const PREVIEWED_MEANING = 80;

/** How a word file was read. */
export function summarize({ entries, skipped, encoding, form, choice, firstLine }: Reading, t: Translator): string[] {
  const header = choice.hasHeader ? ` ${t('report.header', { line: firstLine })}` : '';
  const accepted = entries.length > 0 ? t('report.accepted', { count: entries.length }) : t('noValidWords');
  return [
    t('report.readAs', { encoding: encoding.toUpperCase(), form: t(`form.${form}`) }) + header,
    skipped.length > 0 ? `${accepted} ${t('report.skipped', { count: skipped.length })}` : accepted,
  ];
}

/** The first answer, a middle one and the last, in plain text, so that a misreading is seen at once. */
export function preview({ entries }: Reading, t: Translator): string[] {
  const places = new Set([0, Math.floor(entries.length / 2), entries.length - 1]);
  return entries
    .filter((_, place) => places.has(place))
    .map(({ answer, meaning }) =>
      meaning ? t('report.entry', { answer, meaning: printable(meaning, PREVIEWED_MEANING) }) : answer,
    );
}

/** Where most answers have a meaning, one that lacks it may have swallowed it, as in `squirrel- wiewiórka`. */
export function withoutMeanings({ entries }: Reading, t: Translator): string[] {
  const bare = entries.filter(({ meaning }) => !meaning);
  return bare.length < entries.length / 2 ? bare.map(({ answer }) => t('report.noMeaning', { answer })) : [];
}

export const describeFlaw = (flaw: Reading['skipped'][number]['reason'], language: Language, t: Translator): string =>
  t(`flaw.${flaw}`, { language: LANGUAGES[language].name });

/** A line for each row that was skipped or changed, for at most `limit` of either kind. */
export function itemize({ skipped, shortened, language }: Reading, t: Translator, limit = Infinity): string[] {
  return [
    ...skipped
      .slice(0, limit)
      .map(({ line, text, reason }) => t('report.skip', { line, text, reason: describeFlaw(reason, language, t) })),
    ...shortened.slice(0, limit).map((line) => t('report.shortened', { line })),
  ];
}

/** On the host there is no menu, so rows skipped for their letters come with the way to choose a language. */
export function adviseOnLanguage({ skipped, language }: Reading, t: Translator): string[] {
  const hasForeignRows = skipped.some(({ reason }) => reason === 'foreignLetter');
  return hasForeignRows ? [t('fix.language', { language: LANGUAGES[language].name })] : [];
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
    : [...summarize(problem, t), ...itemize(problem, t), ...adviseOnLanguage(problem, t)];
  return `${printable(path)}: ${details.join('\n')}`;
}
