import { isLanguage, LANGUAGE_CODES, LANGUAGES, type Language } from '../../../game/languages.ts';
import { tidy } from '../../entry.ts';

const ROLES = ['word', 'label', 'meaning', 'category', 'other'] as const;
type Role = (typeof ROLES)[number];
export type Columns = { answers?: number; clues?: number };

const OTHER_LANGUAGES = ['ar', 'hi', 'ja', 'ko', 'la', 'zh'];
const LONGEST_NAME = 40;

const keyOf = (name: string) =>
  tidy(name.slice(0, LONGEST_NAME))
    .toLowerCase()
    .normalize('NFD')
    .replace(/\(s\)|[\p{M}\s*_.:]/gu, '')
    .replaceAll('ı', 'i')
    .replace(/s$/, '');

const KNOWN = new Map(
  LANGUAGE_CODES.toReversed().flatMap((code) =>
    ROLES.flatMap((role) =>
      (LANGUAGES[code].headers[role]?.split(' ') ?? []).map((name, rank) => [keyOf(name), { role, rank }] as const),
    ),
  ),
);

const LANGUAGE_NAMES = new Map(
  LANGUAGE_CODES.flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'language' });
    return [...LANGUAGE_CODES, ...OTHER_LANGUAGES].map((code) => [keyOf(names.of(code) ?? code), code] as const);
  }),
);

for (const code of LANGUAGE_CODES) LANGUAGE_NAMES.set(keyOf(LANGUAGES[code].name), code);

/** Which of the bot's languages has this name, in any of them. */
export function languageNamed(name: string): Language | undefined {
  const code = LANGUAGE_NAMES.get(keyOf(name));
  return isLanguage(code) ? code : undefined;
}

export const roleOf = (name: string): Role | undefined => KNOWN.get(keyOf(name))?.role;

/** The place of the likeliest name for a role. */
function placeOf(role: Role, names: readonly string[]): number | undefined {
  const rankOf = (known?: { role: Role; rank: number }) => (known?.role === role ? known.rank : Infinity);
  const ranks = names.map((name) => rankOf(KNOWN.get(keyOf(name))));
  const best = Math.min(...ranks);
  return best === Infinity ? undefined : ranks.indexOf(best);
}

/** Where the names put the answer and its meaning, if they name either. The list's own language names the answers. */
export function columnsIn(names: readonly string[], language: Language): Columns | undefined {
  const codes = names.map((name) => LANGUAGE_NAMES.get(keyOf(name)));
  const own = codes.indexOf(language);
  const foreign = codes.findIndex((code) => code && code !== language);
  const answers = placeOf('word', names) ?? placeOf('label', names) ?? (own < 0 ? undefined : own);
  const clues = placeOf('meaning', names);
  if (answers !== undefined) return { answers, clues: clues ?? (foreign < 0 ? undefined : foreign) };
  if (foreign >= 0) return {};
  return clues === undefined ? undefined : { clues };
}

export const isLanguageName = (name: string): boolean => LANGUAGE_NAMES.has(keyOf(name));
export const isName = (name: string): boolean => KNOWN.has(keyOf(name)) || isLanguageName(name);
