import type { Language } from '../game/languages.ts';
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

export async function readAttachment(url: string, language: Language): Promise<Reading | Message> {
  const bytes = await download(url);
  return bytes ? readWords(bytes, language, { skipObscene: true }) : { code: 'downloadFailed' };
}
