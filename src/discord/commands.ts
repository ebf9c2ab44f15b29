import {
  type APIApplicationCommandBasicOption,
  InteractionContextType as Context,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import { PERIODS } from '../game/calendar.ts';
import { LIVES } from '../game/game.ts';
import { LANGUAGE_CODES, LANGUAGES, languageOf } from '../game/languages.ts';
import type { Key } from '../text/catalogue.ts';
import { translator } from '../text/translate.ts';
import { DIFFICULTIES } from '../words/draw.ts';

type Option = APIApplicationCommandBasicOption;
type Label = Extract<Key, `${'about' | 'option' | 'difficulty' | 'period'}.${string}` | 'settings.auto'>;
type Described<K = Key> = K extends `about.${infer Name}` ? Name : never;

const LOCALES = LANGUAGE_CODES.filter((code) => code !== 'en').flatMap((code) => LANGUAGES[code].locales);

const english = (key: Label) => translator('en')(key);
const localized = (key: Label) =>
  Object.fromEntries(LOCALES.map((locale) => [locale, translator(languageOf(locale))(key)]));
const named = (name: string, key: Label) => ({
  name,
  description: english(key),
  description_localizations: localized(key),
});
const choice = (value: string, key: Label) => ({ value, name: english(key), name_localizations: localized(key) });

function subcommand(name: Described, ...options: Option[]) {
  return { type: Type.Subcommand, ...named(name, `about.${name}`), name, options } as const;
}

const languages = LANGUAGE_CODES.map((value) => ({ value, name: LANGUAGES[value].name }));
const difficulties = DIFFICULTIES.map((value) => choice(value, `difficulty.${value}`));
const periods = PERIODS.map((value) => choice(value, `period.${value}`));

const category: Option = { type: Type.String, ...named('category', 'option.category'), autocomplete: true };
const difficulty: Option = { type: Type.String, ...named('difficulty', 'option.difficulty'), choices: difficulties };
const language = { type: Type.String, ...named('language', 'option.language'), choices: languages } as const;
const languageOrAutomatic: Option = { ...language, choices: [...languages, choice('auto', 'settings.auto')] };
const lives: Option = {
  type: Type.Integer,
  ...named('lives', 'option.lives'),
  min_value: LIVES.fewest,
  max_value: LIVES.most,
};
const minLength: Option = { type: Type.Integer, ...named('min_length', 'option.minLength') };
const maxLength: Option = { type: Type.Integer, ...named('max_length', 'option.maxLength') };
const newName = { type: Type.String, ...named('name', 'option.name'), required: true } as const;
const knownName: Option = { ...newName, autocomplete: true };
const file: Option = { type: Type.Attachment, ...named('file', 'option.file'), required: true };

export const PLAYER_COMMANDS = [
  subcommand('start', category, difficulty, language, lives, minLength, maxLength),
  subcommand('guess', { type: Type.String, ...named('text', 'option.guess'), required: true }),
  subcommand('hint'),
  subcommand('board'),
  subcommand('stop'),
  subcommand('challenge', language),
  subcommand('daily', language),
  subcommand('stats', { type: Type.User, ...named('player', 'option.player') }),
  subcommand('leaderboard', { type: Type.String, ...named('period', 'option.period'), choices: periods }),
  subcommand('forget'),
  subcommand('help'),
];

export const COMMANDS: RESTPostAPIChatInputApplicationCommandsJSONBody[] = [
  { ...named('hangman', 'about.hangman'), contexts: [Context.Guild, Context.BotDM], options: PLAYER_COMMANDS },
  {
    ...named('hangman-admin', 'about.admin'),
    contexts: [Context.Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    options: [
      subcommand('settings', languageOrAutomatic, lives, category),
      {
        type: Type.SubcommandGroup,
        ...named('words', 'about.words'),
        options: [
          subcommand('add', newName, file, language),
          subcommand('list'),
          subcommand('export', knownName),
          subcommand('remove', knownName),
        ],
      },
    ],
  },
];
