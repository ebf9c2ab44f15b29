import type { Language } from '../../../game/languages.ts';
import { most, wordCount } from '../proportions.ts';
import type { FileRefusal } from '../read.ts';
import { doubt, FIRST_TWO, isFilled, type Line, quoted, type Sheet } from '../sheet.ts';
import { withoutMarkup } from './lines.ts';
import { columnsIn, roleOf } from './names.ts';

/** Rows of an answer, its meaning and any other text. `undefined` stands for a value that cannot be taken as answers. */
type Items = Iterable<string[] | undefined>;
type Fields = Record<string, unknown>;

const JSON_START = /^\s*(?:\[\s*["[{\]]|\{\s*")/;
const AROUND_JSON = /^\s*(?:```|\/\/|#)/;
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|\n/g;
const MOST_FIELDS = 100;
const DEEPEST = 4;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);
const isText = (value: unknown) => typeof value === 'string';
const isPhrase = (value: unknown) => isText(value) && wordCount(value.slice(0, 100)) > 1;

function* itemsIn(value: unknown, language: Language, depth: number): Items {
  if (depth > DEEPEST) yield undefined;
  else if (isObject(value)) yield* itemsInObject(value, language, depth);
  else if (!Array.isArray(value)) yield typeof value === 'string' ? [value] : undefined;
  else for (const item of value) yield* Array.isArray(item) ? [undefined] : itemsIn(item, language, depth + 1);
}

function* itemsInObject(fields: Fields, language: Language, depth: number): Items {
  const keys = Object.keys(fields);
  const names = keys.length > MOST_FIELDS ? [] : keys;
  const lists = keys.filter((key) => Array.isArray(fields[key]));
  const { answers = -1, clues = -1 } = columnsIn(names, language) ?? {};
  const [answer, meaning] = [answers, clues].map((at) => (names[at] ? fields[names[at]] : undefined));
  const isWord = roleOf(names[answers] ?? '') === 'word';
  // Beside other lists, one called "names" or "phrases" is a category like them.
  const holdsAll = isWord ? !lists.some((key) => roleOf(key) === 'label') : lists.length <= 1;
  if (typeof answer === 'string' && depth > 0 && (isWord || lists.length === 0)) {
    const others = names.filter((name, at) => at !== answers && at !== clues && roleOf(name) !== 'category');
    const [clue = '', ...furtherClues] = [meaning].flat().filter(isText);
    yield [answer, clue, ...others.flatMap((name) => fields[name]).filter(isText), ...furtherClues];
  } else if (typeof answer === 'object' && answer && holdsAll && !Array.isArray(meaning)) {
    yield* itemsIn(answer, language, Array.isArray(answer) ? depth + 1 : 0);
  } else if (depth > 0 || Array.isArray(meaning)) {
    yield undefined;
  } else yield* itemsByKey(fields, keys, language);
}

/** Keys are either categories, or answers that each have a meaning. */
function* itemsByKey(fields: Fields, keys: string[], language: Language): Items {
  const values = keys.map((key) => fields[key]);
  const areClues = (value: unknown) => Array.isArray(value) && value.length <= 3 && value.every(isPhrase);
  if (values.every(isText)) {
    const isGlossary = most(values, isPhrase) && !most(keys, (key) => /\d/.test(key) || roleOf(key));
    for (const answer of keys) yield isGlossary ? [answer, String(fields[answer])] : undefined;
  } else if (values.length > 2 && most(values, areClues)) yield undefined;
  else {
    const groups = keys.filter((key) => typeof fields[key] === 'object' && fields[key]);
    if (groups.length === 0) yield undefined;
    for (const key of groups) yield* itemsIn(fields[key], language, 1);
  }
}

/** Gives the line of each string asked for, in the order of the file. */
function lineFinder(json: string): (wanted: string) => number {
  const tokens = json.matchAll(TOKEN);
  let line = 1;
  return (wanted) => {
    for (let token = tokens.next().value?.[0]; token; token = tokens.next().value?.[0]) {
      if (token === '\n') line++;
      else if ((token.includes('\\') ? JSON.parse(token) : token.slice(1, -1)) === wanted) break;
    }
    return line;
  };
}

function parsed(json: string): unknown {
  try {
    // JSON Lines has an object a line, and no brackets around them.
    return JSON.parse(/^\s*\{.*\}\n\{/.test(json) ? `[${json.replaceAll('}\n{', '},{')}]` : json);
  } catch {
    return undefined;
  }
}

/** An array of records whose fields have no known names, for the owner to choose from. */
function recordsIn(value: unknown): string[][] | undefined {
  if (!Array.isArray(value) || !value.every((record) => record && typeof record === 'object')) return undefined;
  const keys = Object.keys(value[0] ?? {}).filter((key, place) => place < MOST_FIELDS && isText(value[0][key]));
  return value.map((record) => keys.map((key) => (isText(record[key]) ? record[key] : '')));
}

/** Gives nothing for a file that does not start as JSON does. */
export function jsonSheet(text: string, lines: Line[], language: Language): Sheet | FileRefusal | undefined {
  const firstAt = lines.slice(0, MOST_FIELDS).findIndex((line) => !AROUND_JSON.test(line.text));
  const first = lines[firstAt];
  if (!first || !JSON_START.test(`${first.text.slice(0, 100)}${lines[firstAt + 1]?.text.slice(0, 100)}`))
    return undefined;
  const isJson = (row: string, i: number) =>
    i >= first.line - 1 && i < (lines.at(-1)?.line ?? 0) && !AROUND_JSON.test(row);
  const json = text
    .split('\n')
    .map((row, i) => (isJson(row, i) ? row : ''))
    .join('\n');
  const value = parsed(json);
  const items = [...itemsIn(value, language, 0)];
  const table = items.every((item) => item !== undefined) ? items : recordsIn(value);
  if (!table) return { code: value === undefined ? 'fileBadJson' : 'fileOddJson', ...quoted(first) };
  const lineOf = lineFinder(json);
  const rowFor = (cells: string[], text = '') => ({ line: lineOf(text), text, cells: cells.map(withoutMarkup) });
  const rows = table.filter((cells) => cells.some(isFilled)).map((cells) => rowFor(cells, cells.find(isFilled)));
  const isLabelled = rows.some(({ cells }) => cells[1]);
  const unclear = table === items ? undefined : doubt('doubt.columns', 'json', first);
  return { layout: { form: 'json' }, rows, choice: FIRST_TWO, doubt: unclear, isLabelled };
}
