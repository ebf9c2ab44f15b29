import type { Entry } from '../../game/game.ts';
import { isObscene, isObsceneMeaning } from '../blocklist.ts';
import { flawOf, MEANING_CHARACTERS, printable, tidy } from '../entry.ts';
import { limitsOf } from './limits.ts';
import { BREAK_IN_CELL, FORMATTED, LITERAL_QUOTE } from './shape/lines.ts';
import { excerpt, type Finding, isFilled, type Pair, type Sheet, type Skip, type Source } from './sheet.ts';

/** A row that is played. */
export interface Taken {
  line: number;
  entry: Entry;
  /** Whether the list holds it already, unchanged. */
  isHeld: boolean;
  isShortened: boolean;
  /** Whether its meaning was a workbook's time, date or fraction. */
  isFormatted: boolean;
  /** The answer as it was written, if its note is left out. */
  withNote?: string;
}

export interface Accepted {
  taken: Taken[];
  skipped: Finding<Skip>[];
}

const LINK = /^<?(?:https?:\/\/|www\.)\S+$/i;
// An export puts an apostrophe before whatever a spreadsheet would run as a formula.
const FORMULA_GUARD = /^'+(?=[-=+@＝＋－＠])/;
const TRAILING_SEPARATORS = /(?<![,; ])[,; ]+$/;

export const clean = (cell: string) =>
  cell
    .replaceAll(LITERAL_QUOTE, '"')
    .replace(FORMATTED, '')
    .replace(FORMULA_GUARD, '')
    .replace(TRAILING_SEPARATORS, '');

/** Gives the way to take a row. A note stays if its owner says so, or else if the bot has stored it before. */
function takerFor({ isVerbatim }: Sheet, { held = [], keepsNotes }: Source): (pair: Pair) => Taken {
  const heldMeanings = new Map(held.map(({ answer, meaning = '' }) => [answer, meaning]));
  return (pair) => {
    const whole = pair.meaning && clean(printable(pair.meaning)).replace(isVerbatim ? '' : LINK, '');
    const meaning = whole.length > MEANING_CHARACTERS ? printable(whole, MEANING_CHARACTERS) : whole;
    const noted = pair.withNote && clean(tidy(pair.withNote));
    const kept = noted && (keepsNotes ?? (isVerbatim || heldMeanings.has(noted))) ? noted : undefined;
    const answer = kept ?? clean(tidy(pair.answer));
    return {
      line: pair.line,
      entry: meaning ? { answer, meaning } : { answer },
      isHeld: heldMeanings.get(answer) === meaning,
      isShortened: meaning !== whole,
      isFormatted: pair.meaning.includes(FORMATTED),
      withNote: kept ? undefined : noted,
    };
  };
}

/** Why a row cannot be played, and the cell at fault. */
function faultIn(pair: Pair, { entry, withNote }: Taken, { language, from }: Source): [Skip, string] | undefined {
  const { answer, meaning = '' } = entry;
  const cell = withNote ?? answer;
  if (!cell) return ['noAnswer', isFilled(pair.meaning) ? pair.meaning : pair.text];
  const flaw = pair.answer.includes(BREAK_IN_CELL) ? 'badCharacter' : flawOf(answer, language);
  if (flaw) return [flaw, cell];
  if (pair.meaning.includes('\ufffd')) return ['badCharacter', pair.meaning];
  if (from === 'host') return undefined;
  if (isObscene(answer, language)) return ['obscene', cell];
  return isObsceneMeaning(meaning, language) ? ['obscene', meaning] : undefined;
}

/** Sorts the rows into those that are played and those that are skipped. It stops one answer past the limit. */
export function accept(pairs: Pair[], sheet: Sheet, source: Source): Accepted {
  const take = takerFor(sheet, source);
  const taken = new Map<string, Taken>();
  const skipped: Finding<Skip>[] = (sheet.asides ?? []).map((aside) => ({ ...aside, text: excerpt(aside.text) }));
  for (const pair of pairs) {
    if (taken.size > limitsOf(source).answers) break;
    const row = take(pair);
    const key = row.entry.answer.toLocaleLowerCase(source.language);
    const fault = taken.has(key)
      ? (['duplicate', row.withNote ?? row.entry.answer] as const)
      : faultIn(pair, row, source);
    if (fault) skipped.push({ line: row.line, text: clean(excerpt(fault[1])), reason: fault[0] });
    else taken.set(key, row);
  }
  return { taken: [...taken.values()], skipped: skipped.sort((a, b) => a.line - b.line) };
}
