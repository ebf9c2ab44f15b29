import { LANGUAGES, type Language } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { type Accepted, accept, MOST_ANSWERS } from './accept.ts';
import { type DecodeRefusal, decode } from './decode.ts';
import { doubtAbout, doubtAboutSkips } from './doubts.ts';
import { GARBLED } from './leftovers.ts';
import { sheetOf } from './shape.ts';
import { type Doubt, doubt, type Form, type Sheet, type Source } from './sheet.ts';
import { keep, politely, type Steps } from './steps.ts';

export { MOST_ANSWERS } from './accept.ts';
export { MOST_BYTES, readBounded } from './decode.ts';

export interface Reading extends Accepted {
  encoding: string;
  form: Form;
  headerLine?: number;
}

export type FileRefusal = DecodeRefusal | Doubt | { code: 'fileTooManyAnswers' };

interface Options extends Source {
  skipObscene?: boolean;
  encoding?: string;
}

/** The one reader of word files: bytes to text, one decision on the shape, then a check for doubt. */
export async function readWords(
  bytes: Buffer,
  language: Language,
  { skipObscene = false } = {},
): Promise<Reading | FileRefusal> {
  const decoded = await decode(bytes, language);
  if (isRefusal(decoded)) return decoded;
  return politely(reading(decoded.text, { language, skipObscene, encoding: decoded.encoding }));
}

/** For a list that is text already, and so needs no detector. */
export function readText(text: string, language: Language): Promise<Reading | FileRefusal> {
  return politely(reading(text, { language }));
}

export function* reading(text: string, options: Options): Steps<Reading | FileRefusal> {
  const sheet = yield* sheetOf(text, options);
  return isRefusal(sheet) ? sheet : yield* checked(sheet, options);
}

export function* checked(sheet: Sheet, options: Options): Steps<Reading | FileRefusal> {
  const { language, skipObscene = false, encoding = 'UTF-8' } = options;
  const suspects = encoding === LANGUAGES[language].codePage ? sheet.rows : [];
  const [garbled] = yield* keep(suspects, ({ text }) => GARBLED.some((pattern) => pattern.test(text)));
  if (garbled) return doubt('fileWrongEncoding', garbled);
  const accepted = yield* accept(sheet, language, skipObscene);
  if (accepted.entries.length > MOST_ANSWERS) return { code: 'fileTooManyAnswers' };
  yield;
  const refusal = sheet.isVerbatim ? undefined : (doubtAbout(sheet, language) ?? doubtAboutSkips(accepted));
  return refusal ?? { ...accepted, encoding, form: sheet.form, headerLine: sheet.headerLine };
}
