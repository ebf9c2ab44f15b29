import type { Entry } from '../../game/game.ts';
import { rowsShowingAccents } from './accents.ts';
import { type Accepted, clean, type Taken } from './accept.ts';
import { columnNamesOf } from './choice.ts';
import { isLanguageName, isName, roleOf } from './shape/names.ts';
import {
  type Choice,
  type Doubt,
  excerpt,
  type Finding,
  isCodePage,
  type Pair,
  type Sheet,
  type Skip,
  type Source,
} from './sheet.ts';

// Only a plain list is saved unasked, and `judge` is the whole rule. Rows that the list holds already count as plain,
// and a point that its owner has settled by a choice is not raised again.

/** A file as it was read. */
export interface Evidence extends Accepted {
  sheet: Sheet;
  choice: Choice;
  pairs: Pair[];
  doubt?: Doubt;
}

const MOST_ODD_ROWS = 15;
const PLAIN_SKIPS: Skip[] = ['duplicate', 'heading'];
const PLAIN_SIGNS = '-.,:!?&¿¡';
export const ODD_SIGN = new RegExp(`[^${PLAIN_SIGNS}\\p{L}\\p{M}\\p{Nd} ']`, 'u');

/** So that a list of emoji, or a wide table, leaves room for the other kinds. */
const MOST_OF_A_KIND = 3;
const FIRST_CELLS = 3;

/** Numbers are no text, and nor is a column of tick boxes. */
const isText = (cell: string) => /\p{L}/u.test(cell) && !/^\s*(TRUE|FALSE)\s*$/i.test(cell);
const isFresh = ({ isHeld }: Taken) => !isHeld;

const findingOf = ({ line, entry }: Taken, reason: Finding['reason'], detail?: string): Finding => ({
  line,
  text: excerpt(entry.answer),
  reason,
  detail,
});

export const noteOf = ({ line, entry, withNote }: Taken): Finding[] =>
  withNote ? [{ line, text: excerpt(withNote), reason: 'note', detail: entry.answer }] : [];

function oddSigns(fresh: Taken[]): Finding[] {
  const bySign = new Map<string, Finding>();
  for (const row of fresh) {
    const sign = ODD_SIGN.exec(row.entry.answer)?.[0];
    if (sign && !bySign.has(sign)) bySign.set(sign, findingOf(row, 'sign', sign));
  }
  return [...bySign.values()].slice(0, MOST_OF_A_KIND);
}

function sharedSigns(all: Taken[]): Finding[] {
  return [...PLAIN_SIGNS].flatMap((sign) => {
    const having = all.filter(({ entry }) => entry.answer.includes(sign));
    const example = having.length > Math.max(1, all.length / 3) && having.find(isFresh);
    return example ? findingOf(example, 'sharedSign', sign) : [];
  });
}

/** The new rows that differ from the others in having a meaning. A list that was mixed before sets no example. */
export function unlikeInMeaning(all: Taken[], held: readonly Entry[] = []): Finding[] {
  const isBare = ({ entry }: Taken) => !entry.meaning;
  const wasMixed = new Set(held.map(({ meaning }) => !meaning)).size > 1;
  const kept = all.filter(({ isHeld }) => isHeld);
  const fresh = all.filter(isFresh);
  const usual = kept.length > 0 && !wasMixed ? kept : fresh;
  const isUsuallyBare = usual.filter(isBare).length > usual.length / 2;
  const unlike = fresh.filter((row) => isBare(row) !== isUsuallyBare);
  if (isUsuallyBare) return unlike.slice(0, 1).map((row) => findingOf(row, 'hasMeaning'));
  return unlike.map((row) => findingOf(row, 'noMeaning'));
}

function oddSkips(skipped: Accepted['skipped']): Finding[] {
  const firstOfEach = new Map(skipped.toReversed().map((skip) => [skip.reason, skip]));
  return [...firstOfEach.values()].filter(({ reason }) => !PLAIN_SKIPS.includes(reason));
}

function formattedMeaning(fresh: Taken[]): Finding[] {
  const row = fresh.find(({ isFormatted }) => isFormatted);
  return row ? [findingOf(row, 'formatted', row.entry.meaning)] : [];
}

/** Each column of text that is not read, by its first cells. */
function unreadColumns({ sheet: { rows }, choice }: Evidence, { seenColumns = [] }: Source): Finding[] {
  if (typeof choice.answers !== 'number') return [];
  const categories = columnNamesOf(rows, choice).flatMap((name, at) => (roleOf(name) === 'category' ? at : []));
  const known = new Set([choice.answers, choice.clues, ...seenColumns, ...categories]);
  const unread = new Map<number, { line: number; first: string[] }>();
  for (const { line, cells } of rows.slice(choice.hasHeader ? 1 : 0)) {
    for (const [at, cell] of cells.entries()) {
      if (known.has(at) || !isText(cell)) continue;
      const column = unread.get(at) ?? { line, first: [] };
      if (column.first.length < FIRST_CELLS)
        unread.set(at, { ...column, first: [...column.first, clean(excerpt(cell))] });
    }
  }
  const shown = [...unread.values()].slice(0, MOST_OF_A_KIND);
  return shown.map(({ line, first }) => ({ line, text: excerpt(first.join(', ')), reason: 'unreadColumn' }));
}

/** A first row that is played but is nearly a header, or a header that leaves open which language is guessed. */
function oddFirstRow({ sheet: { rows }, choice, taken }: Evidence, source: Source): Finding[] {
  const [{ line = 0, cells = [] } = {}] = rows;
  const names = cells.map((cell) => clean(excerpt(cell))).filter(Boolean);
  const shownAs = (reason: Finding['reason']) => [{ line, text: excerpt(names.join(', ')), reason }];
  if (choice.hasHeader) {
    const isOpen =
      source.isLanguageAssumed && taken.every(isFresh) && isLanguageName(cells[Number(choice.answers)] ?? '');
    return isOpen && names.filter(isLanguageName).length > 1 ? shownAs('twoLanguages') : [];
  }
  const isSettled = source.isHeaderChosen || taken.some((row) => row.line === line && row.isHeld);
  const naming = names.filter((name) => name.split(/\P{L}+/u).some(isName));
  return !isSettled && naming.length > 1 ? shownAs('nearHeader') : [];
}

/** Whether a list is plain, and one row for each way in which it is not. */
export function judge(evidence: Evidence, source: Source): { isPlain: boolean; odd: Finding[] } {
  const { sheet, pairs, taken, skipped, doubt } = evidence;
  const fresh = taken.filter(isFresh);
  const odd = [
    ...oddFirstRow(evidence, source),
    ...unreadColumns(evidence, source),
    ...oddSkips(skipped),
    ...(source.keepsNotes === undefined ? fresh.flatMap(noteOf).slice(0, 1) : []),
    ...unlikeInMeaning(taken, source.held).slice(0, 1),
    ...formattedMeaning(fresh),
    ...oddSigns(fresh),
    ...sharedSigns(taken),
  ]
    .slice(0, MOST_ODD_ROWS)
    .sort((a, b) => a.line - b.line);
  const isCodePageGuessed = isCodePage(sheet) && !source.encoding && fresh.length > 0;
  if (isCodePageGuessed) odd.push(...rowsShowingAccents(pairs, MOST_ODD_ROWS - odd.length));
  const hasUnreadSheet = (sheet.sheetNames?.length ?? 0) > 1 && source.sheet === undefined;
  return { isPlain: !doubt && !isCodePageGuessed && !hasUnreadSheet && odd.length === 0, odd };
}
