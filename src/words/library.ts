import { createReadStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { isLanguage, isTranslated, type Language, TRANSLATED_CODES } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { codeOf, messageOf, SetupError } from '../support/errors.ts';
import { WORDS_FOLDER } from './blocklist.ts';
import { readInChild } from './files.ts';
import { GENERAL, listName, type Named, RANDOM, rankWords, type WordList } from './list.ts';
import { type FileRefusal, ON_HOST, type Question, type Reading, readList } from './reader/index.ts';

// A name has to fit in the id of a "Play again" button.
const LONGEST_NAME = 50;
const NEVER_RANDOM = [GENERAL, 'christmas', 'halloween'];

export type Unreadable =
  { code: 'fileMissing'; file: string } | { code: 'fileUnreadable'; file: string; cause: string };
export type FileProblem = FileRefusal | Question | Unreadable | { code: 'fileMisplaced' | 'fileMisnamed' };
export type Complain = (path: string, problem: FileProblem | Reading) => void;

function unreadable(file: string, error: unknown): Unreadable {
  const cause = codeOf(error) === 'EISDIR' ? 'it is a folder' : messageOf(error);
  return codeOf(error) === 'ENOENT' ? { code: 'fileMissing', file } : { code: 'fileUnreadable', file, cause };
}

/** No one can be asked about a file on the host, so one in doubt is refused. */
export async function readWordFile(file: string, language: Language): Promise<Reading | FileProblem> {
  let bytes: Buffer;
  try {
    bytes = await buffer(createReadStream(file, { end: ON_HOST.bytes }));
  } catch (error) {
    return unreadable(file, error);
  }
  const reading = await readInChild(bytes, { language, from: 'host' });
  return isRefusal(reading) ? reading : (reading.doubt ?? reading);
}

async function readBuiltIn(name: string, language: Language): Promise<WordList> {
  const text = await readFile(new URL(`${language}/${name}.txt`, WORDS_FOLDER), 'utf8');
  const reading = readList(text, { language, from: 'host' });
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
    for (const language of TRANSLATED_CODES) await library.#addBuiltIn(language);
    if (!wordsDir) return library;
    await library.#addWordsDir(wordsDir).catch((error) => {
      throw new SetupError(`WORDS_DIR cannot be read (${messageOf(error)}). Set it to a folder of word lists.`);
    });
    return library;
  }

  /** The lists that a category stands for: one, every theme for `random` but the seasonal ones, or none. */
  async find(name: string, language: Language): Promise<WordList[]> {
    const lists: WordList[] = [];
    const isTheme = (category: Category) => category.language === language && !NEVER_RANDOM.includes(category.name);
    for (const [offeredAs, category] of this.#offeredIn(language)) {
      if (name === RANDOM ? !isTheme(category) : offeredAs !== name) continue;
      category.list ??= readBuiltIn(category.name, language).catch((error) => {
        category.list = undefined;
        throw error;
      });
      lists.push(await category.list);
    }
    return lists;
  }

  categories(language: Language): Named[] {
    const names = [...this.#offeredIn(language).keys()];
    return [GENERAL, RANDOM, ...names.filter((name) => name !== GENERAL).sort()].map((name) => ({ name }));
  }

  /** No one can choose a language that has an alphabet only, so its lists are offered in all, as `name-nl` if need be. */
  #offeredIn(language: Language): Map<string, Category> {
    const all = [...this.#categories.values()];
    const offered = new Map(all.filter((category) => category.language === language).map((own) => [own.name, own]));
    for (const other of all.filter((category) => category.language !== language && !isTranslated(category.language))) {
      offered.set(
        offered.has(other.name) || other.name === GENERAL ? `${other.name}-${other.language}` : other.name,
        other,
      );
    }
    return offered;
  }

  #add(category: Category): void {
    this.#categories.set(`${category.language}/${category.name}`, category);
  }

  /** A language whose folder is missing has no lists, and the others play on. */
  async #addBuiltIn(language: Language): Promise<void> {
    const folder = fileURLToPath(new URL(language, WORDS_FOLDER));
    const files = await visibleNames(folder).catch((error) => void this.complain(folder, unreadable(folder, error)));
    for (const file of files ?? []) if (file.endsWith('.txt')) this.#add({ name: basename(file, '.txt'), language });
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
    if (!/\.(txt|csv|tsv|json|xlsx)$/i.test(path)) return this.complain(path, { code: 'fileMisplaced' });
    const name = listName(basename(path, extname(path)));
    if (!name || name === RANDOM || name.length > LONGEST_NAME) return this.complain(path, { code: 'fileMisnamed' });
    const reading = await readWordFile(path, language);
    if (isRefusal(reading)) return this.complain(path, reading);
    const { entries, skipped, remarks, isPlain } = reading;
    if (entries.length === 0 || !isPlain || skipped.length + remarks.length > 0) this.complain(path, reading);
    if (entries.length > 0) this.#add({ name, language, list: await rankWords(name, language, entries) });
  }
}

async function visibleNames(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => !name.startsWith('.')).sort();
}
