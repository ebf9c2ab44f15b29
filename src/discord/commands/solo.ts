import type { Outcome } from '../../play/slots.ts';
import type { Round } from '../../round/round.ts';
import { always, command } from '../command.ts';
import type { Context } from '../context.ts';
import { language } from '../options.ts';
import { category, clue, difficulty, lives } from './start.ts';

export const solo = command({
  name: 'solo',
  options: { category, difficulty, language, lives, clue },
  allowsBlocked: always,
  async run(options, context) {
    const outcome = await context.solo.open(context.origin, options);
    await showOrExplain(outcome, context, (round) => context.boards.post(round, context));
    const lacksClue = outcome.result === 'changed' && options.clue && options.difficulty === 'evil';
    if (lacksClue) await context.explain({ code: 'noClueInEvil' });
  },
  controls: {
    async word([roundId], context) {
      const { origin, interaction, solo, boards } = context;
      const messageId = interaction.raw.message?.id ?? '';
      await showOrExplain(await solo.nextWord(origin, roundId), context, (round) =>
        boards.press(round, context, messageId),
      );
    },
  },
});

async function showOrExplain(outcome: Outcome, { explain }: Context, show: (round: Round) => Promise<void>) {
  if (outcome.result === 'duplicate') return;
  if (outcome.result === 'refused' && outcome.refusal.code !== 'gameRunning') return explain(outcome.refusal);
  if (outcome.round) await show(outcome.round);
}
