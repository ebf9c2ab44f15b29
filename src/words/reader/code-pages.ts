import iconv from 'iconv-lite';
import { LANGUAGES } from '../../game/languages.ts';
import { printable } from '../entry.ts';

/** Those of all the languages, since the clues may be in another language than the answers. */
const CODE_PAGES = [...new Set(Object.values(LANGUAGES).map(({ codePage }) => codePage))].sort();
/** The stretch of a row around a byte that the code pages disagree on. */
const ACCENTED_STRETCH = /[^\r\n]{0,30}[\x80-\xff][^\r\n]{0,30}/g;
const STRETCHES_LOOKED_AT = 200;

const varietyOf = (stretch: string) => new Set(stretch.match(/[\x80-\xff]/g)).size;

/** The row with the most accents tells the code pages apart best. */
export function samplesByCodePage(bytes: Buffer): { name: string; sample: string }[] {
  const stretches = (bytes.toString('latin1').match(ACCENTED_STRETCH) ?? []).slice(0, STRETCHES_LOOKED_AT);
  const [best = ''] = stretches.sort((a, b) => varietyOf(b) - varietyOf(a));
  return CODE_PAGES.map((name) => ({ name, sample: printable(iconv.decode(Buffer.from(best, 'latin1'), name)) }));
}
