import { LIVES } from '../../game/game.ts';
import { ROUNDS } from '../../game/match.ts';
import type { StartOptions } from '../../round/round.ts';
import type { Message } from '../../text/catalogue.ts';
import { categoriesLike } from '../../text/categories.ts';
import { DIFFICULTIES } from '../../words/draw.ts';
import { correctLengths } from '../../words/lengths.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { integer, labelled, language, oneOf, text, yesOrNo } from '../options.ts';
import { startOptionsIn } from '../render/control-ids.ts';
import { postBoard } from './board.ts';

export const category = text('option.category', async (typed, { interaction, origin, readBriefly, settings, t }) => {
  const asked = language.read(interaction.values.get('language'));
  const offered = await readBriefly(settings.offeredCategories(origin, asked));
  return categoriesLike(typed, offered ?? settings.builtInCategories(asked ?? origin.language), t);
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
    rounds: integer('option.rounds', ROUNDS),
    clue: yesOrNo('option.clue'),
  },
  run({ min_length, max_length, ...options }, context) {
    const { lengths, notices } = correctLengths({ minLength: min_length, maxLength: max_length });
    if (options.difficulty !== 'evil' || !options.clue) return begin({ ...options, ...lengths }, context, notices);
    return begin({ ...options, ...lengths, clue: false }, context, [...notices, { code: 'noClueInEvil' }]);
  },
  controls: {
    again: (args, context) => begin(startOptionsIn(args), context),
    replay: ([rounds, clue, ...args], context) =>
      begin({ ...startOptionsIn(args), rounds: Number(rounds) || undefined, clue: Boolean(clue) }, context),
    async next([roundId], context) {
      context.reply.expectPublic();
      await postBoard(await context.games.nextRound(context.origin, roundId), context);
    },
  },
});

async function begin(asked: Partial<StartOptions>, context: Context, notices?: Message[]): Promise<void> {
  context.reply.expectPublic();
  await postBoard(await context.games.start(context.origin, asked), context, notices);
}
