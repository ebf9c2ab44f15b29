import { setImmediate } from 'node:timers/promises';
import type { Language } from '../game/languages.ts';
import { Queue } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { type Reading, readBounded, readWords } from '../words/reader/index.ts';

const DOWNLOAD_MS = 10_000;

async function download(url: string): Promise<Buffer | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    return response.ok && response.body ? await readBounded(response.body) : undefined;
  } catch {
    return undefined;
  }
}

/** Reads uploaded word files: one at a time, with a turn for presses between, however many arrive. */
export class Attachments {
  readonly #reader = new Queue();

  async read(url: string, language: Language): Promise<Reading | Message> {
    const bytes = await download(url);
    if (!bytes) return { code: 'downloadFailed' };
    return this.#reader.run(() => setImmediate().then(() => readWords(bytes, language, { skipObscene: true })));
  }
}
