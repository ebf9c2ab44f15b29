import { LIVES, newGame } from '../game/game.ts';
import { type Language, languageOf } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { capitalOf } from '../game/spelling.ts';
import { PROGRAM } from '../installation.ts';
import { SetupError } from '../support/errors.ts';
import { describeCategory } from '../text/categories.ts';
import { translator } from '../text/translate.ts';
import { DIFFICULTIES, draw, modeOf, remember } from '../words/draw.ts';
import { correctLengths } from '../words/lengths.ts';
import { GENERAL, type WordList } from '../words/list.ts';
import { Flags } from './flags.ts';
import { listsInCategory, listsInFile } from './lists.ts';
import { type Ask, withPrompt } from './prompt.ts';
import { playRound } from './round.ts';

type Options = ReturnType<typeof optionsIn>;

function optionsIn(args: string[]) {
  const flags = new Flags(args, ['words', 'category', 'difficulty', 'language', 'lives', 'min-length', 'max-length']);
  const file = flags.text('words');
  const category = flags.text('category');
  if (file !== undefined && category !== undefined) throw new SetupError('Give --words or --category, not both.');
  const bounds = { minLength: flags.wholeNumber('min-length'), maxLength: flags.wholeNumber('max-length') };
  const { lengths, notices } = correctLengths(bounds);
  return {
    file,
    category: category ?? GENERAL,
    language: flags.language(),
    lives: flags.wholeNumber('lives', LIVES) ?? LIVES.usual,
    filter: { difficulty: flags.oneOf('difficulty', DIFFICULTIES), ...lengths },
    notices,
  };
}

function themeExample(language: Language): string {
  const flag = languageOf(language) === 'en' ? '' : ` --language ${language}`;
  return `${PROGRAM} play --category animals${flag}`;
}

export async function play(args: string[]): Promise<number> {
  const options = optionsIn(args);
  const { file, category, language, notices } = options;
  const t = translator(languageOf(language));
  console.log(
    `=== ${capitalOf(t('title'), languageOf(language))} ===\n${t('terminal.welcome', { command: themeExample(language) })}`,
  );
  for (const notice of notices) console.log(t.say(notice));
  await withPrompt(async (ask) => {
    const lists = await (file === undefined ? listsInCategory(category, language) : listsInFile(file, language, ask));
    if (lists) await playRounds(lists, options, ask);
  });
  return 0;
}

async function playRounds(lists: WordList[], { language, lives, filter }: Options, ask: Ask): Promise<void> {
  const t = translator(languageOf(language));
  const isYes = (answer = '') => ['y', t('terminal.yes')].includes(answer.charAt(0).toLowerCase());
  let recent: string[] = [];
  do {
    const drawn = draw(lists, filter, recent);
    if (isRefusal(drawn)) throw new SetupError(`${t('noValidWords')} ${t.say(drawn)}`);
    if (lists.length > 1) console.log(t('settings.category', { category: describeCategory(drawn.list, t) }));
    const setup = { mode: modeOf(filter), language: drawn.list.language, lives, candidates: drawn.candidates };
    const ended = await playRound(newGame(setup, 'player', Date.now()), ask);
    if (!ended) return;
    recent = remember(drawn.recent, ended.candidates[0]);
  } while (isYes(await ask(t('terminal.again'))));
}
