import { createReadStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isLanguage, LANGUAGE_CODES, type Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { codeOf, messageOf, SetupError } from '../support/errors.ts';
import { WORDS_FOLDER } from './blocklist.ts';
import { GENERAL, listName, RANDOM, rankWords, type WordList } from './list.ts';
import { type FileRefusal, type Reading, readBounded, readText, readWords } from './reader/index.ts';

// A name has to fit in the id of a "Play again" button.
const LONGEST_NAME = 50;
const NEVER_RANDOM = [GENERAL, 'christmas', 'halloween'];

export type Unreadable =
  { code: 'fileMissing'; file: string } | { code: 'fileUnreadable'; file: string; cause: string };
export type FileProblem = FileRefusal | Unreadable | { code: 'fileMisplaced' | 'fileMisnamed' };
export type Complain = (path: string, problem: FileProblem | Reading) => void;

export async function readWordFile(file: string, language: Language): Promise<Reading | FileRefusal | Unreadable> {
  let bytes: Buffer;
  try {
    bytes = await readBounded(createReadStream(file));
  } catch (error) {
    const cause = codeOf(error) === 'EISDIR' ? 'it is a folder' : messageOf(error);
    return codeOf(error) === 'ENOENT' ? { code: 'fileMissing', file } : { code: 'fileUnreadable', file, cause };
  }
  return readWords(bytes, language);
}

async function readBuiltIn(name: string, language: Language): Promise<WordList> {
  const reading = await readText(await readFile(new URL(`${language}/${name}.txt`, WORDS_FOLDER), 'utf8'), language);
  if (isRefusal(reading)) throw new Error(`The built-in list ${language}/${name} cannot be read (${reading.code})`);
  return rankWords(name, language, reading.entries);
}

interface Category {
  name: string;
  language: Language;
  /** A built-in list is read when it is first played. */
  list?: WordList | Promise<WordList>;
}

/** The built-in lists, and the operator's from `WORDS_DIR`. */
export class Library {
  readonly #categories = new Map<string, Category>();

  private constructor(private readonly complain: Complain) {}

  static async open(wordsDir: string | undefined, complain: Complain): Promise<Library> {
    const library = new Library(complain);
    for (const language of LANGUAGE_CODES) {
      const files = await visibleNames(fileURLToPath(new URL(language, WORDS_FOLDER)));
      for (const file of files.filter((name) => name.endsWith('.txt')))
        library.#add({ name: basename(file, '.txt'), language });
    }
    if (!wordsDir) return library;
    await library.#addWordsDir(wordsDir).catch((error) => {
      throw new SetupError(`WORDS_DIR cannot be read (${messageOf(error)}). Set it to a folder of word lists.`);
    });
    return library;
  }

  /** The lists that a category stands for: one, every theme for `random` but the seasonal ones, or none. */
  async find(name: string, language: Language): Promise<WordList[]> {
    const lists: WordList[] = [];
    const isMeant = (category: Category) =>
      name === RANDOM ? !NEVER_RANDOM.includes(category.name) : category.name === name;
    for (const category of this.#categoriesIn(language).filter(isMeant)) {
      category.list ??= readBuiltIn(category.name, language).catch((error) => {
        category.list = undefined;
        throw error;
      });
      lists.push(await category.list);
    }
    return lists;
  }

  categories(language: Language): string[] {
    const names = this.#categoriesIn(language).map(({ name }) => name);
    return [GENERAL, RANDOM, ...names.filter((name) => name !== GENERAL).sort()];
  }

  #categoriesIn(language: Language): Category[] {
    return [...this.#categories.values()].filter((category) => category.language === language);
  }

  #add(category: Category): void {
    this.#categories.set(`${category.language}/${category.name}`, category);
  }

  async #addWordsDir(folder: string): Promise<void> {
    for (const name of await visibleNames(folder)) {
      if (isLanguage(name)) await this.#addFolder(join(folder, name), name);
      else await this.#addFile(join(folder, name), 'en');
    }
  }

  async #addFolder(folder: string, language: Language): Promise<void> {
    for (const name of await visibleNames(folder)) await this.#addFile(join(folder, name), language);
  }

  async #addFile(path: string, language: Language): Promise<void> {
    if (!/\.(txt|csv|tsv|json)$/i.test(path)) return this.complain(path, { code: 'fileMisplaced' });
    const name = listName(basename(path, extname(path)));
    if (!name || name === RANDOM || name.length > LONGEST_NAME) return this.complain(path, { code: 'fileMisnamed' });
    const reading = await readWordFile(path, language);
    if (isRefusal(reading)) return this.complain(path, reading);
    const { entries, skipped, shortened } = reading;
    if (entries.length === 0 || skipped.length + shortened.length > 0) this.complain(path, reading);
    if (entries.length > 0) this.#add({ name, language, list: await rankWords(name, language, entries) });
  }
}

async function visibleNames(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => !name.startsWith('.')).sort();
}
