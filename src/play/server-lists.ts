import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { LANGUAGE_CODES, type Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import type { Database } from '../store/database.ts';
import { deleteList, type ListSummary, listSummaries, loadList, saveList } from '../store/lists.ts';
import { Queue, Queues } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { isObscene } from '../words/blocklist.ts';
import type { Library } from '../words/library.ts';
import { MOST_BYTES, type Reading, readBounded, readWords } from '../words/reader/index.ts';

const MOST_LISTS = 25;
const UPLOADS_A_MINUTE = 10;
const MINUTE_MS = 60_000;
const DOWNLOAD_MS = 10_000;
const LIST_NAME = /^[\p{L}\p{N}][\p{L}\p{N} _-]{0,31}$/u;

export interface Upload {
  id: string;
  scope: string;
  name: string;
  language: Language;
  file: { url: string; size: number };
}

async function download(url: string): Promise<Buffer | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    return response.ok && response.body ? await readBounded(response.body) : undefined;
  } catch {
    return undefined;
  }
}

export class ServerLists {
  readonly #byServer = new Queues();
  /** One file is read at a time, with a turn for presses between, however many arrive. */
  readonly #reader = new Queue();
  readonly #recent = new LRUCache<string, number[]>({ max: 1000 });

  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly now: () => number,
  ) {}

  all(scope: string): Promise<ListSummary[]> {
    return this.database.run((sql) => listSummaries(sql, scope));
  }

  find(scope: string, name: string) {
    return this.database.run((sql) => loadList(sql, scope, name));
  }

  remove(scope: string, name: string): Promise<void> {
    return this.database.run((sql) => deleteList(sql, scope, name));
  }

  /** Saves the list only if the reading has answers, so a failed upload leaves the old list whole. */
  async add(upload: Upload): Promise<Reading | Message> {
    return this.#refuseAtOnce(upload) ?? this.#byServer.run(upload.scope, () => this.#fetchAndSave(upload));
  }

  #refuseAtOnce({ scope, name, language, file }: Upload): Message | undefined {
    if (!LIST_NAME.test(name) || isObscene(name, language)) return { code: 'badListName' };
    const isReserved = LANGUAGE_CODES.some((other) => this.library.categories(other).includes(name));
    if (isReserved) return { code: 'reservedListName', name };
    if (file.size > MOST_BYTES) return { code: 'fileTooLarge' };
    const lastMinute = (this.#recent.get(scope) ?? []).filter((time) => this.now() - time < MINUTE_MS);
    if (lastMinute.length >= UPLOADS_A_MINUTE) return { code: 'tooManyUploads' };
    this.#recent.set(scope, [...lastMinute, this.now()]);
    return undefined;
  }

  async #fetchAndSave({ id, scope, name, language, file }: Upload): Promise<Reading | Message> {
    const lists = await this.all(scope);
    if (lists.filter((list) => list.name !== name).length >= MOST_LISTS) return { code: 'tooManyLists' };
    const bytes = await download(file.url);
    if (!bytes) return { code: 'downloadFailed' };
    const reading = await this.#reader.run(() =>
      setImmediate().then(() => readWords(bytes, language, { skipObscene: true })),
    );
    if (isRefusal(reading) || reading.entries.length === 0) return reading;
    await this.database.run((sql) => saveList(sql, { scope, name, language, upload_id: id }, reading.entries));
    return reading;
  }
}
