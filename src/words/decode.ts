import iconv from 'iconv-lite';
import { LANGUAGES, type Language } from '../game/languages.ts';

export const MOST_BYTES = 1024 * 1024;

export type DecodeRefusal = { code: 'fileTooLarge' | 'fileNotText' | 'fileWrongEncoding' };

const MARKS = { efbbbf: 'UTF-8', fffe0000: 'UTF-32LE', '0000feff': 'UTF-32BE', fffe: 'UTF-16LE', feff: 'UTF-16BE' };
const DOCUMENT = /^\s*(%PDF-|\{\\rtf|GIF8[79]a|<\?xml|<!doctype|<html|<svg)/i;
const SAMPLE = 4096;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Reads a stream, but stops as soon as it is certain to be refused as too large. */
export async function readBounded(stream: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** In UTF-16, every other byte of Latin or Cyrillic text is 0 or 4. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const sample = bytes.subarray(0, SAMPLE);
  const hasHighBytesAt = (parity: number) =>
    sample.filter((byte, i) => i % 2 === parity && (byte === 0 || byte === 4)).length > sample.length / 3;
  if (hasHighBytesAt(1)) return 'UTF-16LE';
  return hasHighBytesAt(0) ? 'UTF-16BE' : undefined;
}

/** A few broken characters spoil their own rows, not the whole file. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const text = bytes.toString('utf8');
  return count(text, /\ufffd/g) * 2 <= count(text, /\P{ASCII}/gu);
}

function encodingOf(bytes: Buffer, language: Language): string {
  const start = bytes.toString('hex', 0, 4);
  const declared = Object.entries(MARKS).find(([mark]) => start.startsWith(mark))?.[1] ?? unmarkedUtf16(bytes);
  if (declared) return declared;
  if (isMostlyUtf8(bytes)) return 'UTF-8';
  return LANGUAGES[language].codePage;
}

export function decode(bytes: Buffer, language: Language): { text: string; encoding: string } | DecodeRefusal {
  if (bytes.length > MOST_BYTES) return { code: 'fileTooLarge' };
  const encoding = encodingOf(bytes, language);
  const text = iconv.decode(bytes, encoding).replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
  const sample = text.slice(0, SAMPLE);
  const controls = count(sample, /[^\P{Cc}\t\n]/gu);
  const isBinary = sample.includes('\0') || (controls > 8 && controls > sample.length / 20);
  if (isBinary || DOCUMENT.test(sample)) return { code: 'fileNotText' };
  // Another script's code page comes out as runs of accented letters, which would pass for words.
  const isAnotherScript = encoding === 'Windows-1252' && count(sample, /[À-ÿ]{4}/g) * 10 > count(sample, /[a-z]/gi);
  return isAnotherScript ? { code: 'fileWrongEncoding' } : { text, encoding };
}
