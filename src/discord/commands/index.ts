import type { ControlHandlers } from '../command.ts';
import type { ControlName } from '../render/control-ids.ts';
import { board } from './board.ts';
import { challenge } from './challenge.ts';
import { daily } from './daily.ts';
import { forget } from './forget.ts';
import { guess, hint } from './guess.ts';
import { help } from './help.ts';
import { block, reset, unblock } from './moderation.ts';
import { leaderboard, stats } from './scores.ts';
import { settings } from './settings.ts';
import { solo } from './solo.ts';
import { start } from './start.ts';
import { skip, stop } from './stop.ts';
import { exportList, lockList, removeList, showLists, showResults, unlockList } from './words.ts';
import { addList } from './words-add.ts';
import { editList } from './words-edit.ts';

const FOR_PLAYERS = [
  start,
  guess,
  hint,
  board,
  stop,
  skip,
  challenge,
  daily,
  solo,
  stats,
  leaderboard,
  forget,
] as const;
const FOR_ADMINS = [settings, block, unblock, reset] as const;
const FOR_LISTS = [addList, editList, showLists, exportList, showResults, removeList, lockList, unlockList] as const;

/** Registration, routing, suggestions and help all come from this list. */
export const COMMANDS = [...FOR_PLAYERS, help(FOR_PLAYERS), ...FOR_ADMINS, ...FOR_LISTS] as const;

type Handled<C = (typeof COMMANDS)[number]> = C extends { controls?: infer Handlers } ? keyof Handlers : never;

const handled: ControlHandlers<Handled> = Object.assign({}, ...COMMANDS.map((command) => command.controls));

/** This compiles only while every control has a handler in some command. */
export const CONTROLS: ControlHandlers<ControlName> = handled;
