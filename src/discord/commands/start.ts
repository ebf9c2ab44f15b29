import { LIVES } from '../../game/game.ts';
import { describeCategory } from '../../text/describe.ts';
import type { Translator } from '../../text/translate.ts';
import { DIFFICULTIES } from '../../words/draw.ts';
import { correctLengths } from '../../words/lengths.ts';
import { listName } from '../../words/list.ts';
import { command } from '../command.ts';
import { GLANCE_MS } from '../context.ts';
import { integer, labelled, language, oneOf, text } from '../options.ts';
import { startOptionsIn } from '../render/control-ids.ts';
import { postBoard } from './board.ts';

export function matchingLists(names: string[], typed: string, t: Translator) {
  const choices = names.map((value) => ({ value, name: describeCategory(value, t) }));
  return choices.filter(({ value, name }) => `${value}\n${name.toLowerCase()}`.includes(listName(typed)));
}

export const category = text('option.category', async (typed, { interaction, origin, settings, t }) => {
  const names = await settings.categoryNames(origin, language.read(interaction.values.get('language')), GLANCE_MS);
  return matchingLists(names, typed, t);
});

export const lives = integer('option.lives', LIVES);

const difficulties = DIFFICULTIES.map((name) => labelled(name, `difficulty.${name}`));

export const start = command({
  name: 'start',
  options: {
    category,
    difficulty: oneOf('option.difficulty', difficulties),
    language,
    lives,
    min_length: integer('option.minLength'),
    max_length: integer('option.maxLength'),
  },
  async run({ category = '', min_length, max_length, ...options }, context) {
    const { lengths, notices } = correctLengths({ minLength: min_length, maxLength: max_length });
    const asked = { category: listName(category) || undefined, ...options, ...lengths };
    await postBoard(await context.games.start(context.origin, asked), context, notices);
  },
  controls: {
    again: async (args, context) => postBoard(await context.games.start(context.origin, startOptionsIn(args)), context),
  },
});
