import { type LanguageRow, LOAN_LETTERS } from './row.ts';

/** Languages with a catalogue and built-in words. words/README.md gives the sources of the alphabets. */
export const TRANSLATED = {
  en: {
    name: 'English',
    commonestFirst: 'eariotnslcudpmhgbfywkvxzjq',
    otherLetters: LOAN_LETTERS,
    locales: ['en-US', 'en-GB'],
    codePage: 'Windows-1252',
    smallWords:
      'an and are as at be but by for from in into is it its not of off on one or out so than that the to up was who with you your',
    headers: {
      word: 'word answer term headword vocabulary vocab',
      label: 'solution phrase idiom expression lemma front name title text country',
      meaning: 'clue hint meaning definition def description translation question back gloss capital',
      category: 'category theme topic group tag',
      other:
        'id # no nr number rank count frequency freq length level difficulty pos partofspeech type ipa pronunciation example sentence note year',
    },
    titleWords: 'words list vocab vocabulary glossary spelling',
  },
  es: {
    name: 'Español',
    commonestFirst: 'aeorinlctsdumpbgvfhjzqñyxkw',
    otherLetters: `${LOAN_LETTERS}ªº`,
    locales: ['es-ES', 'es-419'],
    codePage: 'Windows-1252',
    smallWords: 'al como con de del el en es la las le lo los mas me mi no para por que se sin su sus te tu un una uno',
    headers: {
      word: 'palabra respuesta término vocabulario',
      label: 'nombre',
      meaning: 'pista significado definición definiciones descripción traducción pregunta',
      category: 'categoría tema',
      other: 'nivel',
    },
    titleWords: 'palabras lista vocabulario',
  },
  fr: {
    name: 'Français',
    commonestFirst: 'eraiotnlucspmdgbfvhqxyjzkw',
    otherLetters: `${LOAN_LETTERS}æùÿ`,
    locales: ['fr'],
    codePage: 'Windows-1252',
    smallWords:
      'au aux avec ce comme dans de des du en est et il la le les ne on ou par pas pour qu que qui sa sans se ses son sous sur un une',
    headers: {
      word: 'mot réponse terme vocabulaire',
      label: 'nom',
      meaning: 'indice sens signification définition traduction',
      category: 'catégorie thème',
      other: 'niveau',
    },
    titleWords: 'mots liste vocabulaire',
  },
  de: {
    name: 'Deutsch',
    commonestFirst: 'enrasitlhucgmokbfdpwzüäövjyxq',
    otherLetters: LOAN_LETTERS,
    locales: ['de'],
    codePage: 'Windows-1252',
    smallWords:
      'als am an auf aus bei das dem den der des die ein eine einem einen einer es für im in ist mit nach nicht oder sich um und vom von vor wie zu zum zur',
    headers: {
      word: 'wort wörter antwort antworten begriff begriffe lösung lösungen vokabel vokabeln',
      meaning: 'hinweis hinweise tipp bedeutung bedeutungen definitionen beschreibung erklärung übersetzung frage',
      category: 'kategorie kategorien thema',
    },
    titleWords: 'wörter liste',
    writtenOut: { ä: 'ae', ö: 'oe', ü: 'ue' },
  },
  pt: {
    name: 'Português',
    commonestFirst: 'aoreictnlsdmupbghvfzjqxkwy',
    otherLetters: `${LOAN_LETTERS}õªº`,
    locales: ['pt-BR'],
    codePage: 'Windows-1252',
    smallWords:
      'ao aos as com como da das de do dos em na nao nas no nos os ou para pela pelo por que se sem seu sua um uma',
    headers: {
      word: 'palavra resposta termo',
      label: 'nome',
      meaning: 'dica significado definição definições descrição tradução pergunta',
      category: 'categoria tema',
      other: 'nível',
    },
    titleWords: 'palavras lista vocabulário',
    // Brazil's rules make zero singular, which reads oddly.
    pluralRules: 'pt-PT',
  },
  ru: {
    name: 'Русский',
    commonestFirst: 'аоеркинтлспвумдбьгязчшыцжйхфщюэъ',
    otherLetters: 'ёіїєґ',
    locales: ['ru'],
    codePage: 'Windows-1251',
    smallWords: 'без бы во да для до же за из или как на над не ни но об от по под при про со что это',
    headers: {
      word: 'слово слова ответ ответы термин термины',
      label: 'название фраза',
      meaning: 'подсказка подсказки значение значения определение определения описание толкование перевод вопрос',
      category: 'категория категории тема',
      other: 'номер',
    },
    titleWords: 'слова список',
  },
  it: {
    name: 'Italiano',
    commonestFirst: 'aoiertncslpmugdbfvzhkqywjx',
    otherLetters: `${LOAN_LETTERS}ìòùªº`,
    locales: ['it'],
    codePage: 'Windows-1252',
    smallWords:
      'ad al alla che chi con da dal dei del della di gli ha il in la le lo ma nel nella non per piu se si su sul tra un una uno',
    headers: {
      word: 'parola parole risposta risposte termine termini vocabolo vocaboli',
      label: 'nome',
      meaning:
        'indizio indizi suggerimento suggerimenti significato significati definizione definizioni traduzione domanda',
      category: 'categoria categorie tema',
      other: 'livello',
    },
    titleWords: 'parole elenco lista',
  },
  pl: {
    name: 'Polski',
    commonestFirst: 'aioernkzstcwyplmdubgłjąhśęćóżfńźvxq',
    otherLetters: `${LOAN_LETTERS}čěřý`,
    locales: ['pl'],
    codePage: 'Windows-1250',
    smallWords: 'ale bez by co czy dla do jak jest ku lub na nad nie od po pod przez przy się ten to we za ze że',
    headers: {
      word: 'słowo słowa hasło hasła wyraz wyrazy odpowiedź odpowiedzi termin terminy',
      label: 'nazwa',
      meaning:
        'podpowiedź podpowiedzi wskazówka wskazówki znaczenie znaczenia definicja definicje opis tłumaczenie pytanie',
      category: 'kategoria kategorie temat',
      other: 'poziom',
    },
    titleWords: 'słowa słówka lista',
  },
  tr: {
    name: 'Türkçe',
    commonestFirst: 'aeiklrnmtısuoydbüşpzgçhcvfğöjwxq',
    otherLetters: `${LOAN_LETTERS}İ`,
    locales: ['tr'],
    codePage: 'Windows-1254',
    smallWords: 'ama bir bu da de en gibi her için ile ki mi mı ne ve veya ya şu',
    headers: {
      word: 'kelime kelimeler sözcük sözcükler cevap cevaplar yanıt terim terimler',
      meaning: 'ipucu ipuçları anlam anlamı anlamlar tanım tanımlar açıklama çeviri soru',
      category: 'kategori kategoriler konu',
      other: 'seviye',
    },
    titleWords: 'kelimeler sözcükler listesi',
  },
  uk: {
    name: 'Українська',
    commonestFirst: 'аонирткеівлспумдяйзбьгчхцшжюфєщїґ',
    otherLetters: 'ёыэъ',
    locales: ['uk'],
    codePage: 'Windows-1251',
    smallWords: 'або але без би бо від для до же за зі із на над не ні під по при про та це чи що як',
    headers: {
      word: 'слово слова відповідь відповіді термін терміни',
      label: 'назва',
      meaning: 'підказка підказки значення визначення опис тлумачення переклад питання',
      category: 'категорія категорії тема',
      other: 'рівень',
    },
    titleWords: 'слова список',
  },
} satisfies Record<string, LanguageRow>;
