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

type Read = typeof readWordFile;

const readBuiltIn: Read = async (file, language) => readText(await readFile(file, 'utf8'), language);

/** The built-in lists, and the operator's from `WORDS_DIR`. */
export class Library {
  readonly #lists = new Map<string, WordList>();

  private constructor(private readonly complain: Complain) {}

  static async open(wordsDir: string | undefined, complain: Complain): Promise<Library> {
    const library = new Library(complain);
    for (const language of LANGUAGE_CODES)
      await library.#addFolder(fileURLToPath(new URL(language, WORDS_FOLDER)), language, readBuiltIn);
    if (!wordsDir) return library;
    await library.#addWordsDir(wordsDir).catch((error) => {
      throw new SetupError(`WORDS_DIR cannot be read (${messageOf(error)}). Set it to a folder of word lists.`);
    });
    return library;
  }

  /** The lists that a category stands for: one, every theme for `random`, or none. */
  find(category: string, language: Language): WordList[] {
    return this.#listsIn(language).filter(({ name }) => (category === RANDOM ? name !== GENERAL : name === category));
  }

  categories(language: Language): string[] {
    return [
      GENERAL,
      RANDOM,
      ...this.find(RANDOM, language)
        .map(({ name }) => name)
        .sort(),
    ];
  }

  #listsIn(language: Language): WordList[] {
    return [...this.#lists.values()].filter((list) => list.language === language);
  }

  async #addWordsDir(folder: string): Promise<void> {
    for (const name of await visibleNames(folder)) {
      if (isLanguage(name)) await this.#addFolder(join(folder, name), name, readWordFile);
      else await this.#addFile(join(folder, name), 'en', readWordFile);
    }
  }

  async #addFolder(folder: string, language: Language, read: Read): Promise<void> {
    for (const name of await visibleNames(folder)) await this.#addFile(join(folder, name), language, read);
  }

  async #addFile(path: string, language: Language, read: Read): Promise<void> {
    if (!/\.(txt|csv|tsv|json)$/i.test(path)) return this.complain(path, { code: 'fileMisplaced' });
    const name = listName(basename(path, extname(path)));
    if (!name || name === RANDOM || name.length > LONGEST_NAME) return this.complain(path, { code: 'fileMisnamed' });
    const reading = await read(path, language);
    if (isRefusal(reading)) return this.complain(path, reading);
    const { entries, skipped, shortened } = reading;
    if (entries.length === 0 || skipped.length + shortened.length > 0) this.complain(path, reading);
    if (entries.length > 0) this.#lists.set(`${language}/${name}`, await rankWords(name, language, entries));
  }
}

async function visibleNames(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => !name.startsWith('.')).sort();
}
