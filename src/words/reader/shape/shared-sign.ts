import { outsideNotes } from '../notes.ts';
import { NEARLY_ALL } from '../proportions.ts';
import { doubt, type Row, type Sheet } from '../sheet.ts';

const FEWEST_ROWS = 3;
const LONGEST_LOOK = 300;
/** A sign, or a run of them, between letters. An apostrophe does not end a word. */
const SIGNS = /(?<=[\p{L}\p{M}]\s{0,3})[^\p{L}\p{M}\p{N}\p{Cf}\s'‘’ʼ´]+(?=\s{0,3}\p{L})/gu;

const signsIn = (text: string) => [...text.slice(0, LONGEST_LOOK).matchAll(SIGNS)];

function sharedSign(texts: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const text of texts) {
    const signs = signsIn(outsideNotes(text)).map(([sign]) => sign);
    const once = signs.filter((sign) => signs.indexOf(sign) === signs.lastIndexOf(sign));
    for (const sign of once) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  }
  return [...counts].find(([, count]) => count >= NEARLY_ALL * texts.length)?.[0];
}

/** `fox-Fuchs` or `well-known`: a sign that nearly every row has once may part columns, which only the owner knows. */
export function partedBySharedSign(whole: Row[]): Sheet | undefined {
  const sign = whole.length >= FEWEST_ROWS && sharedSign(whole.map(({ cells }) => cells[0] ?? ''));
  if (!sign) return undefined;
  const rows = whole.map(({ line, cells: [text = ''] }) => {
    const at = signsIn(text).find(([found]) => found === sign)?.index ?? text.indexOf(sign);
    return { line, text, cells: at < 0 ? [text] : [text.slice(0, at), text.slice(at + sign.length)] };
  });
  const example = rows.find(({ cells }) => cells.length > 1);
  const choice = { hasHeader: false, answers: 'wholeLine' } as const;
  return example && { layout: { form: 'sharedSign' }, rows, choice, doubt: doubt('doubt.split', 'split', example) };
}
