import { LIVES } from '../../game/game.ts';
import { ROUNDS } from '../../game/match.ts';
import type { StartOptions } from '../../round/round.ts';
import type { Message } from '../../text/catalogue.ts';
import { categoriesLike } from '../../text/categories.ts';
import { translator } from '../../text/translate.ts';
import { DIFFICULTIES } from '../../words/draw.ts';
import { correctLengths } from '../../words/lengths.ts';
import { postPromisedBoard } from '../board/post.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { integer, labelled, language, oneOf, text, yesOrNo } from '../options.ts';
import { startOptionsIn } from '../render/control-ids.ts';
import { describeVerdict } from '../render/match.ts';
import { sceneOf } from '../render/scene.ts';
import { sentences } from '../render/text.ts';

export const category = text('option.category', async (typed, { interaction, origin, readBriefly, settings, t }) => {
  const asked = language.read(interaction.values.get('language'));
  const offered = await readBriefly(settings.offeredCategories(origin, asked));
  return categoriesLike(typed, offered ?? settings.builtInCategories(asked ?? origin.language), t);
});

export const lives = integer('option.lives', LIVES);

export const clue = yesOrNo('option.clue');

export const difficulty = oneOf(
  'option.difficulty',
  DIFFICULTIES.map((name) => labelled(name, `difficulty.${name}`)),
);

export const start = command({
  name: 'start',
  options: {
    category,
    difficulty,
    language,
    lives,
    min_length: integer('option.minLength'),
    max_length: integer('option.maxLength'),
    rounds: integer('option.rounds', ROUNDS),
    clue,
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
    next: ([roundId], context) => continueMatch(roundId, 'nextRound', context),
    tiebreak: ([roundId], context) => continueMatch(roundId, 'tieBreak', context),
  },
});

async function begin(asked: Partial<StartOptions>, context: Context, notices: Message[] = []): Promise<void> {
  context.reply.expectPublic();
  const outcome = await context.games.start(context.origin, asked);
  const match = outcome.result === 'changed' && outcome.round.kind === 'channel' ? outcome.round.match : undefined;
  const cut: Message[] = match && match.rounds !== asked.rounds ? [{ code: 'roundsCut', rounds: match.rounds }] : [];
  await postPromisedBoard(outcome, context, [...notices, ...cut]);
}

async function continueMatch(roundId: string, step: 'nextRound' | 'tieBreak', context: Context): Promise<void> {
  const { origin, reply, games, boards, blocks } = context;
  reply.expectPublic();
  const outcome = await games.continueMatch(origin, roundId, step);
  const hasRunOut = outcome.result === 'changed' && outcome.round.id === roundId;
  if (!hasRunOut) return postPromisedBoard(outcome, context);
  const scene = sceneOf(outcome.round, blocks);
  const verdict = describeVerdict(scene, translator(scene.view.textLanguage));
  await reply.publicly({ content: sentences(verdict, await boards.show(outcome.round, context)) });
}
