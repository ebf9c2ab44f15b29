import { LANGUAGE_CODES, type Language } from '../../../game/languages.ts';
import { tidy } from '../../entry.ts';

/** What a column or a JSON field holds. A `label` is the answer only where nothing is a `word`. */
type Role = 'word' | 'label' | 'meaning' | 'other';

// Without accents or a plural s, and the likeliest first.
const NAMES: Record<Role, string> = {
  word: `word answer term headword vocabulary vocab palabra respuesta termino vocabulario mot reponse terme vocabulaire
    wort worter antwort antworten begriff begriffe losung losungen vokabel vokabeln palavra resposta termo
    слово слова ответ ответы термин термины`,
  label: 'solution phrase idiom expression lemma front name title text country nombre nom nome название фраза',
  meaning: `clue hint meaning definition def description translation question back gloss capital
    pista significado definicion definiciones descripcion traduccion pregunta indice sens signification traduction
    hinweis hinweise tipp bedeutung bedeutungen definitionen beschreibung erklarung ubersetzung frage
    dica definicao definicoe descricao traducao pergunta
    подсказка подсказки значение значения определение определения описание толкование перевод вопрос`,
  other: `category categorie theme topic group tag id # no nr number rank count frequency freq length level difficulty
    pos partofspeech type ipa pronunciation example sentence note year categoria tema nivel niveau kategorie kategorien
    thema категория категории тема номер`,
};
const FOREIGN_LANGUAGES = ['ar', 'el', 'hi', 'it', 'ja', 'ko', 'la', 'nl', 'pl', 'sv', 'tr', 'uk', 'zh'];
const LONGEST_NAME = 40;

const keyOf = (name: string) =>
  tidy(name.slice(0, LONGEST_NAME))
    .toLowerCase()
    .normalize('NFD')
    .replace(/\(s\)|[\p{M}\s*_.:]/gu, '')
    .replace(/s$/, '');

const KNOWN = new Map(
  (Object.keys(NAMES) as Role[]).flatMap((role) =>
    NAMES[role].split(/\s+/).map((name, rank) => [keyOf(name), { role, rank }] as const),
  ),
);

const LANGUAGE_NAMES = new Map(
  LANGUAGE_CODES.flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'language' });
    return [...LANGUAGE_CODES, ...FOREIGN_LANGUAGES].map((code) => [keyOf(names.of(code) ?? code), code] as const);
  }),
);

export const roleOf = (name: string): Role | undefined => KNOWN.get(keyOf(name))?.role;

/** The place of the likeliest name for a role. */
function placeOf(role: Role, names: readonly string[]): number | undefined {
  const ranks = names
    .map((name) => KNOWN.get(keyOf(name)))
    .map((known) => (known?.role === role ? known.rank : Infinity));
  const best = Math.min(...ranks);
  return best === Infinity ? undefined : ranks.indexOf(best);
}

interface Columns {
  wordAt?: number;
  meaningAt?: number;
}

/** Where the names put the answer and its meaning, if they name either. The list's own language names the answers. */
export function columnsIn(names: readonly string[], language: Language): Columns | undefined {
  const [wordAt, meaningAt] = [placeOf('word', names) ?? placeOf('label', names), placeOf('meaning', names)];
  const codes = names.map((name) => LANGUAGE_NAMES.get(keyOf(name)));
  const ownAt = codes.indexOf(language);
  const foreignAt = codes.findIndex((code) => code && code !== language);
  const clueAt = meaningAt ?? (foreignAt < 0 ? undefined : foreignAt);
  if (wordAt !== undefined) return { wordAt, meaningAt: clueAt };
  if (ownAt >= 0) return { wordAt: ownAt, meaningAt: clueAt };
  if (foreignAt >= 0) return {};
  return meaningAt === undefined ? undefined : { meaningAt };
}

export const isName = (name: string): boolean => KNOWN.has(keyOf(name)) || LANGUAGE_NAMES.has(keyOf(name));
