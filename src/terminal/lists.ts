import { loadEnvironment } from '../config.ts';
import { isTranslated, type Language, languageOf } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { SetupError } from '../support/errors.ts';
import { categoryMeant } from '../text/categories.ts';
import { adviseOnLanguage, describeProblem, describeSheet, explainRefusal, itemize } from '../text/report.ts';
import { translator } from '../text/translate.ts';
import { Library, readWordFile } from '../words/library.ts';
import { labelOf, rankWords, type WordList } from '../words/list.ts';
import type { Ask } from './prompt.ts';

export async function listsInCategory(category: string, language: Language): Promise<WordList[]> {
  const library = await Library.open(loadEnvironment().WORDS_DIR, (...problem) =>
    console.error(describeProblem(...problem)),
  );
  const name = categoryMeant(category, library.categories(language))?.name;
  const lists = name ? await library.find(name, language) : [];
  if (lists.length > 0) return lists;
  if (!isTranslated(language))
    throw new SetupError(`--language ${language} has no such list. Give your own with --words FILE.`);
  throw new SetupError(
    `--category: ${translator(language)('unknownCategory', { known: library.categories(language).map(labelOf).join(', ') })}`,
  );
}

/** Asks for another name until a file opens. Gives nothing if the player quits instead. */
export async function listsInFile(file: string, language: Language, ask: Ask): Promise<WordList[] | undefined> {
  const t = translator(languageOf(language));
  const reading = await readWordFile(file, language);
  if (!isRefusal(reading)) {
    for (const item of [itemize, adviseOnLanguage, describeSheet].flatMap((part) => part(reading, t)))
      console.error(item);
    if (reading.entries.length === 0) throw new SetupError(t('noValidWords'));
    return [await rankWords(file, language, reading.entries)];
  }
  if (!('file' in reading)) throw new SetupError(`${t('noValidWords')} ${explainRefusal(reading, t)}`);
  console.log(t.say(reading));
  const other = await ask(t('terminal.otherFile'));
  return other === undefined || other.toLowerCase() === 'q' ? undefined : listsInFile(other, language, ask);
}
