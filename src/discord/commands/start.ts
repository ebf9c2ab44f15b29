import { LIVES } from '../../game/game.ts';
import { categoriesLike } from '../../text/categories.ts';
import { DIFFICULTIES } from '../../words/draw.ts';
import { correctLengths } from '../../words/lengths.ts';
import { command } from '../command.ts';
import { integer, labelled, language, oneOf, text } from '../options.ts';
import { startOptionsIn } from '../render/control-ids.ts';
import { postBoard } from './board.ts';

export const category = text('option.category', async (typed, { interaction, origin, glance, settings, t }) => {
  const asked = language.read(interaction.values.get('language'));
  const names = await glance(settings.categoryNames(origin, asked));
  return categoriesLike(typed, names ?? settings.builtInCategoryNames(asked ?? origin.language), t);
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
  async run({ min_length, max_length, ...options }, context) {
    const { lengths, notices } = correctLengths({ minLength: min_length, maxLength: max_length });
    const asked = { ...options, ...lengths };
    await postBoard(await context.games.start(context.origin, asked), context, notices);
  },
  controls: {
    again: async (args, context) => postBoard(await context.games.start(context.origin, startOptionsIn(args)), context),
  },
});
