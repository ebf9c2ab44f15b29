import { languageOf } from '../../game/languages.ts';
import { listSummaries } from '../../store/lists.ts';
import { within } from '../../support/waiting.ts';
import { describeCategory } from '../../text/describe.ts';
import { listName } from '../../words/list.ts';
import { type Context, chosenLanguage, GLANCE_MS, type Handler } from './handler.ts';

const MOST_SUGGESTIONS = 25;

async function categories(context: Context): Promise<string[]> {
  const { interaction, database, shelves, library } = context;
  const stored = chosenLanguage(context).then((language) =>
    database.run((sql) => shelves.open(sql, interaction.guildId, language)),
  );
  const shelf = await within(GLANCE_MS, stored);
  return shelf?.categories ?? library.categories(interaction.language() ?? languageOf(interaction.guildLocale));
}

async function ownLists({ interaction, database }: Context): Promise<string[]> {
  const stored = database.run((sql) => listSummaries(sql, interaction.guildId ?? ''));
  return ((await within(GLANCE_MS, stored)) ?? []).map(({ name }) => name);
}

export const suggest: Handler = async (context) => {
  const { interaction, reply } = context;
  const wantsOwnList = interaction.name.startsWith('hangman-admin words');
  const typed = listName(interaction.text(wantsOwnList ? 'name' : 'category') ?? '');
  const choices = (await (wantsOwnList ? ownLists : categories)(context))
    .map((value) => ({ value, name: describeCategory(value, interaction.t) }))
    .filter(({ value, name }) => value.includes(typed) || name.toLowerCase().includes(typed));
  await reply.suggest(choices.slice(0, MOST_SUGGESTIONS));
};
