import { fetch } from 'undici';
import type { Message } from '../text/catalogue.ts';
import { readInChild } from '../words/files.ts';
import { type Reading, type Source, UPLOAD } from '../words/reader/index.ts';

const DOWNLOAD_MS = 10_000;

/** Stops as soon as the file is certain to be refused as too large. Gives nothing if it fails. */
async function download(url: string): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    if (!response.ok || !response.body) return undefined;
    for await (const chunk of response.body) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > UPLOAD.bytes) break;
    }
    return Buffer.concat(chunks);
  } catch {
    return undefined;
  }
}

export async function readAttachment(url: string, options: Omit<Source, 'from'>): Promise<Reading | Message> {
  const bytes = await download(url);
  return bytes ? readInChild(bytes, { ...options, from: 'upload' }) : { code: 'downloadFailed' };
}
