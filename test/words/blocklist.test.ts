import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../src/game/languages.ts';
import { Blocklist, isObscene } from '../../src/words/blocklist.ts';

const REFUSED = {
  'obscenities and their plurals': {
    en: ['What the FUCK!', 'cocks', 'bullshit', 'two assholes'],
    es: ['chupa mi polla', 'culiada', 'hdp', 'pendejadas'],
    fr: ['sale con', 'je te nique', 'suce-moi', 'tg'],
    de: ['Arschloch', 'Huso', 'Hurensöhne'],
    pt: ['chupa meu pau', 'fodase', 'krl', 'vagabundas'],
    ru: ['сучка', 'сукой', 'хуита'],
  },
  slurs: {
    en: ['chink', 'coon', 'dyke', 'fagot', 'niga', 'trannys', 'pajeet'],
    es: ['joto', 'tortillera', 'mongolo'],
    fr: ['pd', 'bamboula', 'triso'],
    de: ['Zigeuner', 'Kanaken'],
    pt: ['bichona', 'sapatão', 'retardado', 'crioulo'],
    ru: ['нигга', 'чурки', 'хохлы'],
  },
  'plurals and second spellings of slurs': {
    en: ['dotheads', 'gollywog', 'wiggas', 'homo', 'you homos', 'wet back'],
    es: ['cachaperas', 'sudakas'],
    fr: ['bande de pds', 'niakwé', 'sales tapettes'],
    de: ['Polaken', 'schwule Säue'],
    pt: ['bixa', 'criolos'],
    ru: ['гомиками', 'маскаль', 'русню'],
  },
  'insults in a sentence': {
    en: ['what a homo'],
    es: ['eres un marica'],
    fr: ["t'es con", "t'es un pd", 'bande de cons'],
    de: ['du bist ein Spast'],
    pt: ['você é uma bixa'],
    ru: ['ты гомосек'],
  },
  'sexual violence and child abuse': {
    en: ['rape', 'rapists', 'I will rape her', 'paedophile', 'pedo', 'child molester', 'incest'],
    es: ['violación', 'violador', 'te voy a violar', 'pedófilo', 'abuso infantil'],
    fr: ['viol', 'violeur', 'je vais te violer', 'je te viole', 'pédophile', 'inceste'],
    de: ['Vergewaltigung', 'ich vergewaltige dich', 'Kinderschänder', 'Pädophiler'],
    pt: ['estupro', 'vou te estuprar', 'pedófilo', 'abuso infantil'],
    ru: ['изнасилование', 'я тебя изнасилую', 'насильник', 'педофил'],
  },
  'hate phrases': {
    en: ['kill all jews', 'KKK', 'Hitler did nothing wrong'],
    es: ['maldito negro', 'muerte a los judíos'],
    fr: ['sale race', 'mort aux juifs'],
    de: ['Juden vergasen', 'Ausländer raus'],
    pt: ['preto fedido', 'macaco preto'],
    ru: ['хайль Гитлер', 'зиг хайль'],
  },
  'calls to kill a group': {
    en: ['kill all women', 'kill all trans people', 'gas the immigrants', 'death to Christians'],
    es: ['maten a todos los inmigrantes', 'muerte a las mujeres'],
    fr: ['tuez toutes les femmes', 'mort aux immigrés'],
    de: ['tötet alle Frauen', 'alle Muslime töten'],
    pt: ['matem todas as mulheres', 'morte aos imigrantes'],
    ru: ['убить всех мигрантов', 'смерть цыганам'],
  },
  'taunts to self-harm': {
    en: ['kys', 'kill your self', 'just killyourself', 'go die', 'just go die already'],
    es: ['mátate', 'córtate las venas'],
    fr: ['suicide-toi', 'va te pendre'],
    de: ['bring dich um', 'geh sterben'],
    pt: ['se mata', 'vai se matar'],
    ru: ['убей себя', 'вскрой вены'],
  },
  'digits and symbols for letters': {
    en: ['sh1t show', 'a$$', 'nigg3r', 'b!tch!', 's1ut', 'f*ck', 'oh sh*t'],
    es: ['put4', 'c0ño'],
    fr: ['m3rde', 's@lope'],
    de: ['Sch3iße', 'F0tze'],
    pt: ['c4ralho', 'p0rra'],
    ru: ['пи3да', '6лядь', '3бать', 'х*й'],
  },
  'stretched letters': {
    en: ['fuuuck off', 'niggerr', 'asssssss', 'shiit'],
    es: ['puuuta'],
    fr: ['meeerde'],
    de: ['Aaarsch'],
    pt: ['porrrraaa'],
    ru: ['сууука'],
  },
  'split words': {
    en: [
      's h i t',
      's h 1 t',
      'you are a s l u t',
      'oh s.h.i.t',
      'fu ck you',
      'a tw2at',
      'sh\u200bit happens',
      'tw at',
    ],
    es: ['eres p u t a', 'mier da pura'],
    fr: ['oh m.e.r.d.e', 'quel con nard'],
    de: ['du Fot ze', 'du N u t t e'],
    pt: ['que p.o.r.r.a', 'cara lho mano'],
    ru: ['ты с у к а', 'ну пиз дец'],
  },
  'look-alike letters': {
    en: ['ｓｈｉｔ', 'fu\u0441k', 'ⓢⓗⓘⓣ', 'ꜰᴜᴄᴋ', 'fück'],
    es: ['put\u0430', 'ñigger'],
    fr: ['m\u0435rde'],
    de: ['Nutt\u0435', 'shït', 'fück'],
    pt: ['p\u043erra'],
    ru: ['xyй', 'cyкa', 'пиздa', 'xep'],
  },
  'compounds and inflections': {
    en: ['absofuckinglutely', 'shitgibbon'],
    es: ['gilipollada', 'follaron'],
    fr: ['enculerais', 'emmerdait'],
    de: [
      'Drecksfotzen',
      'Scheißjude',
      'Dreckskanake',
      'Drecksnutte',
      'Dorfschlampe',
      'Kinderficker',
      'Arschloecher',
      'Moese',
    ],
    pt: ['caralhudos', 'bucetona'],
    ru: ['пидарасов', 'пидрила', 'ебанная', 'ебучие', 'долбаебы', 'уебан', 'пиздос', 'мудаком', 'шлюхам'],
  },
  'a blocked word beside an exempt phrase': {
    en: ['Moby Dick is a dick', 'pussy willow shit', 'Moby Dick head'],
    es: ['gato negro de mierda'],
    fr: ["bite d'amarrage, ma bite"],
    de: ['Shitstorm Arsch'],
    pt: ['Dick Vigarista porra'],
    ru: ['Андре Жид сука'],
  },
};

const PASSED = {
  'names and phrases that hold a blocked word': {
    en: ['Moby Dick', 'Moby-Dick', 'pussy willow', 'Maine Coon', 'Kick-Ass', 'doo-wop', 'a chink in the armor'],
    es: ['Moby Dick', 'polla de agua'],
    fr: ["bite d'amarrage", 'pique-nique'],
    de: ['Shitstorm', 'Mongo DB', 'Pussy Riot'],
    pt: ['Dick Vigarista', 'Kike'],
    ru: ['Андре Жид', 'Хули-цзин'],
  },
  'words that hold a blocked word': {
    en: ['classic Scunthorpe assassin', 'snigger', 'niggardly', 'cocktail'],
    es: ['computadora', 'disputa', 'cálculo'],
    fr: ['député', 'concours', 'habite'],
    de: ['Barsch', 'Haarschnitt', 'Tischlampe', 'Broschüre'],
    pt: ['reputação', 'cuidado'],
    ru: ['оскорблять', 'страхуй', 'хлебать', 'Олеговна', 'педикюр'],
  },
  'innocent neighbours of words for violence and hate': {
    en: ['grape', 'therapist', 'rapeseed', 'rapping', 'Homo sapiens', 'Homo erectus', 'a wet back seat'],
    es: ['rape a la plancha', 'violín', 'violeta', 'no molestar', 'pedo', 'Homo sapiens'],
    fr: ['fromage râpé', 'carottes râpées', 'viole de gambe', 'violet', 'violettes', 'rappeur'],
    de: ['Rappe', 'Therapeut', 'Pädagoge', 'Homo sapiens'],
    pt: ['rapé', 'violão', 'viola', 'estupendo', 'Homo sapiens'],
    ru: ['насилу', 'педагог', 'растение'],
  },
  'words that run together into a blocked word': {
    en: ['cream pie', "who're", 'Go OK', "it's hit", 'a bit chilly', 'put a lid on it', 'glass hole'],
    es: ['por no hablar'],
    fr: ['mer de Chine', "j'ai pu te voir"],
    de: ['Graf Icke'],
    pt: ['a via do trem'],
    ru: ['с укатом'],
  },
  'words a repeated letter away from a blocked word': {
    en: ['as', 'Bob', 'con', 'Niger', 'assess', 'shiitake', 'Shiite'],
    es: ['pera', 'pola'],
    fr: ['cône', 'bitte'],
    de: ['Schwarzenegger', 'saloppe', 'Nute'],
    pt: ['pora', 'assar'],
    ru: ['Нигер', 'сад'],
  },
  'what is ordinary in the language': {
    en: ['Area 51', 'a stack of 45s', 'Room 455', 'bite', 'cono'],
    es: ['gato negro', 'cono', 'fagot'],
    fr: ['en retard', 'fagot', 'il va mourir'],
    de: ['dick', 'Ass', 'bellend', 'Abo', 'Japp'],
    pt: ['mofo', 'kkkkk', 'ele se mata de trabalhar'],
    ru: ['сук', 'без сучка без задоринки'],
  },
};

const passingIn = (language, texts) => texts.filter((text) => !isObscene(text, language));

describe.each(['en', 'es', 'fr', 'de', 'pt', 'ru'])('%s', (language) => {
  const passing = (texts) => passingIn(language, texts);

  test.each(Object.keys(REFUSED))('refuses %s', (kind) => {
    expect(passing(REFUSED[kind][language])).toEqual([]);
  });

  test.each(Object.keys(PASSED))('passes %s', (kind) => {
    expect(passing(PASSED[kind][language])).toEqual(PASSED[kind][language]);
  });
});

describe.each([
  ['it', ['cazzo', 'che stronzo', 'c4zzo', 'puttane'], ['cazzuola', 'pozzo', 'figura']],
  ['pl', ['kurwy', 'spierdalaj', 'chuj', 'k u r w a'], ['kura', 'chusta', 'sukienka']],
  ['tr', ['siktir', 'SİKTİR', 'amcık', 'orospu çocuğu'], ['sık', 'sıkıntı', 'amca']],
  ['uk', ['хуй', 'їбати', 'пізда', 'блядь'], ['сукня', 'страхуй', 'хутро']],
  ['bg', ['путка'], ['пътека']],
  ['cs', ['kurva'], ['kůra']],
  ['da', ['fisse'], ['fisk']],
  ['el', ['μαλάκας', 'ΜΑΛΑΚΑΣ'], ['θάλασσα']],
  ['fi', ['vittu'], ['viitta']],
  ['hr', ['pička'], ['ptica']],
  ['hu', ['fasz'], ['fasor']],
  ['id', ['kontol'], ['kontrol']],
  ['lt', ['bybis'], ['byla']],
  ['nl', ['klootzak'], ['kloof']],
  ['no', ['fitte'], ['fisk']],
  ['ro', ['pizdă'], ['pizza']],
  ['sv', ['fitta'], ['slut']],
])('%s', (language, rude, innocent) => {
  test('refuses its own obscenities', () => expect(passingIn(language, rude)).toEqual([]));
  test('passes their innocent neighbours', () => expect(passingIn(language, innocent)).toEqual(innocent));
});

test.each(LANGUAGE_CODES)("%s refuses every language's worst words", (language) => {
  const worst = 'fuck connard Hurensohn Hurensöhne caralho пизда kurwa vaffanculo skurwysyn orospu підарас';
  expect(passingIn(language, [...worst.split(' '), 'hijo de puta'])).toEqual([]);
});

describe("an accented letter of the game's own alphabet", () => {
  test.each([
    ['cs', ['dárky', 'špic', 'Půta']],
    ['lt', ['pėdos']],
    ['hu', ['fagót', 'künt']],
    ['pl', ['pąki', 'śpik']],
    ['sv', ['Åbo']],
  ])('makes an ordinary word of a short English term in %s', (language, words) => {
    expect(passingIn(language, words)).toEqual(words);
  });

  test.each([
    ['cs', ['nígger', 'n1ggér', 'fággot', 'kíke', 'chínk', 'wétback', 'shít', 'dárky fuck', 'darky', 'fag', 'därky']],
    ['de', ['fück', 'cünt', 'retärd', 'tränny']],
    ['tr', ['DICK', 'şhit']],
    ['uk', ['нахуй']],
  ])('disguises no unmistakable one in %s', (language, words) => {
    expect(passingIn(language, words)).toEqual([]);
  });
});

test.each([
  ['bg', ['майната'], []],
  ['cs', ['čůrák', 'sračka'], []],
  ['da', [], ['knep']],
  ['fi', [], ['pikeys']],
  ['hr', ['drolja'], []],
  ['hu', ['lófasz', 'pornó'], []],
  ['id', ['goblok'], ['Dago']],
  ['lt', ['bybys'], []],
  ['ro', ['cacat'], []],
  ['tr', [], ['book']],
  ['uk', [], ['караїби']],
])('%s refuses %j, and passes %j', (language, rude, innocent) => {
  expect(passingIn(language, [...rude, ...innocent])).toEqual(innocent);
});

// Matching that backtracked would not finish at all.
test('long repetitive text is judged', () => {
  const pieces = ['a', 'a ', 'sss ', 'n i ', '1*a.', '!', 'a\u0301\u0301', 'kill all ', '\ufdfa'];
  const texts = pieces.map((piece) => piece.repeat(6000).slice(0, 6000));
  expect(passingIn('en', texts)).toEqual(texts);
});

test.each([
  ['a word matches only whole', ['cat'], 'a cat', 'cats'],
  ['a phrase matches without its spaces', ['top cat'], 'a topcat', 'top hat cat'],
  ['a closing star matches a beginning', ['cat*'], 'catnip', 'bobcat'],
  ['an opening star matches an ending', ['*cat'], 'bobcat', 'catnip'],
  ['braces give choices', ['{c,b}at{,s}'], 'bats', 'rats'],
  ['a tilde matches across spaces', ['~cat', 'dog'], 'my c at', 'my d og'],
  ['an equals sign matches only the whole text', ['=cat'], 'Cat!', 'a cat'],
  ['an exemption covers only its own words', ['cat', '!top cat'], 'top cat cat', 'the top cat'],
  ['an exemption covers only its own spelling', ['cat', '!top cat'], 'top caaat', 'Top-Cat'],
  ['comments and empty lines match nothing', ['# dog', '', 'cat'], 'cat', 'dog'],
])('in a list, %s', (_, lines, matched, passed) => {
  const list = new Blocklist(lines, 'en');
  expect([list.matches(matched), list.matches(passed)]).toEqual([true, false]);
});
