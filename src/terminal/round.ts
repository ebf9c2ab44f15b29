import type { Game } from '../game/game.ts';
import { languageOf } from '../game/languages.ts';
import { act } from '../game/moves.ts';
import { isRefusal } from '../game/refusal.ts';
import { viewOf } from '../game/view.ts';
import { describeGuesses, describeOutcome, describeStatus, drawScene } from '../text/describe.ts';
import { type Translator, translator } from '../text/translate.ts';
import type { Ask } from './prompt.ts';

const HINT_KEY = '?';

function show(game: Game, t: Translator): void {
  const view = viewOf(game);
  const outcome = describeOutcome(view, t);
  if (outcome) console.log(outcome);
  const clue = view.clue && !view.result ? [t('clue', { clue: view.clue })] : [];
  console.log(
    ['', ...drawScene(view), '', describeStatus(view, t), ...clue, ...describeGuesses(view, t), ''].join('\n'),
  );
  if (!view.ending || !view.result) return;
  const { answer, meaning } = view.result;
  console.log(`${t(`ending.${view.ending}`)} ${t('answerWas', { answer })}\n${meaning ? `${meaning}\n` : ''}`);
}

/** Plays a game to its end. Gives nothing if the input ends first. */
export async function playRound(start: Game, ask: Ask): Promise<Game | undefined> {
  const t = translator(languageOf(start.language));
  let game = start;
  if (game.mode === 'evil') console.log(t('footer.evil'));
  show(game, t);
  while (!game.ending) {
    const text = await ask(t('terminal.guess'));
    if (text === undefined) return undefined;
    const next = act(game, game.starter, text === HINT_KEY ? { kind: 'hint' } : { kind: 'guess', text }, Date.now());
    if (isRefusal(next)) {
      console.log(t.say(next));
    } else {
      game = next;
      show(game, t);
    }
  }
  return game;
}
