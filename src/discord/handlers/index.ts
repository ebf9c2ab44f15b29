import { InteractionType } from 'discord.js';
import type { ControlName } from '../control-ids.ts';
import type { Interaction } from '../interaction.ts';
import { openChallenge, submitSecret } from './challenge.ts';
import { daily, share } from './daily.ts';
import type { Handler } from './handler.ts';
import { forget, help, offerToForget } from './help.ts';
import { addList, exportList, removeList, showLists } from './lists.ts';
import { chooseFromMenu, openSolve, pressLetter, submitSolution } from './presses.ts';
import { leaderboard, stats } from './scores.ts';
import { settings } from './settings.ts';
import { moveBoard, playAgain, start } from './start.ts';
import { suggest } from './suggest.ts';
import { guess, hint, stop } from './typed.ts';

const COMMANDS: Record<string, Handler> = {
  'hangman start': start,
  'hangman guess': guess,
  'hangman hint': hint,
  'hangman board': moveBoard,
  'hangman stop': stop,
  'hangman challenge': openChallenge,
  'hangman daily': daily,
  'hangman stats': stats,
  'hangman leaderboard': leaderboard,
  'hangman forget': offerToForget,
  'hangman help': help,
  'hangman-admin settings': settings,
  'hangman-admin words add': addList,
  'hangman-admin words list': showLists,
  'hangman-admin words export': exportList,
  'hangman-admin words remove': removeList,
};

const CONTROLS: Record<ControlName, Handler> = {
  key: pressLetter,
  menu: chooseFromMenu,
  solve: openSolve,
  solution: submitSolution,
  again: playAgain,
  bring: moveBoard,
  challenge: openChallenge,
  secret: submitSecret,
  share,
  forget,
};

const HANDLERS = new Map(Object.entries({ ...COMMANDS, ...CONTROLS }));
const unknown: Handler = ({ reply }) => reply.explain({ code: 'unknownControl' });

export function handlerFor({ raw, name }: Interaction): Handler {
  return raw.type === InteractionType.ApplicationCommandAutocomplete ? suggest : (HANDLERS.get(name) ?? unknown);
}
