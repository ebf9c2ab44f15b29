// Text is measured in small letters. Discord's font is proportional, so this is an estimate.

/** What a phone shows of an embed's line before it wraps. */
export const PHONE_LINE = 40;

const CHARACTERS = new Intl.Segmenter();
const WIDE = /[mwжмфшщыю@%]|[^\p{LC}\p{M}\p{P}\d\s+−]|[\u3000-\uffff]/iu;
const CAPITAL = /\p{Lu}/u;

const widthOfOne = (character: string) => (WIDE.test(character) ? 2 : CAPITAL.test(character) ? 1.25 : 1);

export const widthOf = (text: string): number => [...text].reduce((sum, character) => sum + widthOfOne(character), 0);

/** Cuts between whole characters. The first always stays. */
export function cutToWidth(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const { segment } of CHARACTERS.segment(text)) {
    if (kept && widthOf(`${kept}${segment}…`) > width) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}
