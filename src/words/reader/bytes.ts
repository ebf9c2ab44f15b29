import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { LANGUAGES } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { sheetOfExport } from '../export.ts';
import { samplesByCodePage } from './code-pages.ts';
import { limitsOf } from './limits.ts';
import { type FileRefusal, type Reading, readSheet } from './read.ts';
import { sheetOf } from './shape/index.ts';
import { isCodePage, type Source } from './sheet.ts';

const UNICODE = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'];
const DOCUMENT = /^(%PDF-|PK[^\P{Cc}\s]{2})/u;
const BINARY = /\0[^\0]{0,500}\0/;

/** Windows-1252 says little of a list's clues, which are often in its uploader's own language. */
function likeliestCodePage({ language, uploaderLanguage = language }: Source): string {
  const { codePage } = LANGUAGES[language];
  return codePage === LANGUAGES.en.codePage ? LANGUAGES[uploaderLanguage].codePage : codePage;
}

/** Only the child process imports this, as the detector's model takes some 55 MiB. */
export function readBytes(bytes: Buffer, source: Source): Reading | FileRefusal {
  const exported = sheetOfExport(bytes);
  if (exported) return readSheet(exported, source);
  // Offered every code page, the detector garbles short lists. It names no encoding for what starts as a picture does.
  const codePage = likeliestCodePage(source);
  const maxBytes = limitsOf(source).bytes;
  const options = { maxBytes, includeEncodings: [...UNICODE, codePage], noMatchEncoding: codePage };
  const encoding = source.encoding ?? chardet.detect(bytes, options).encoding ?? 'utf-8';
  const text = iconv.decode(bytes, encoding);
  if (DOCUMENT.test(bytes.toString('latin1', 0, 5)) || BINARY.test(text)) return { code: 'fileNotText' };
  const shaped = sheetOf(text, source);
  if (isRefusal(shaped)) return shaped;
  const sheet = { ...shaped, encoding };
  const reading = readSheet(sheet, source);
  const isNotUnicode = isCodePage(sheet) || (/^utf-8/i.test(encoding) && text.includes('\ufffd'));
  return isNotUnicode && !isRefusal(reading) ? { ...reading, codePages: samplesByCodePage(bytes, encoding) } : reading;
}
