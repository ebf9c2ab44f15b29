import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { LANGUAGES, type Language } from '../../game/languages.ts';
import { MOST_BYTES } from './limits.ts';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'];
const USUAL_NAMES: Record<string, string> = { ascii: 'UTF-8', 'UTF-8-SIG': 'UTF-8' };

/** Gives nothing for bytes that are not text. */
export function decode(bytes: Buffer, language: Language): { text: string; encoding: string } | undefined {
  // The detector takes BMW for the signature of a picture and OTTO for a font's, and has no option against it.
  const evidence = /^[A-Z]{2}/.test(bytes.toString('latin1', 0, 2)) ? bytes.subarray(2) : bytes;
  const detected = chardet.detect(evidence, {
    maxBytes: MOST_BYTES,
    includeEncodings: [...UNICODE, LANGUAGES[language].codePage],
    noMatchEncoding: 'utf-8',
  }).encoding;
  if (!detected) return undefined;
  const encoding = USUAL_NAMES[detected] ?? detected.replace(/^utf.*/, (name) => name.toUpperCase());
  return { text: iconv.decode(bytes, encoding, { stripBOM: false }), encoding };
}
