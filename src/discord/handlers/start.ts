import type { Outcome } from '../../play/slots.ts';
import { startGame } from '../../play/starting.ts';
import { claimBoardMove } from '../../play/turns.ts';
import { isRunning, type Round } from '../../store/rounds.ts';
import type { Message } from '../../text/catalogue.ts';
import { isDifficulty } from '../../words/draw.ts';
import { correctLengths } from '../../words/lengths.ts';
import { listName } from '../../words/list.ts';
import { orderIn } from '../control-ids.ts';
import { bringButton } from '../render/controls.ts';
import { explain } from '../render/text.ts';
import type { Context, Handler } from './handler.ts';

export const start: Handler = async (context) => {
  const { interaction, slots, shelves } = context;
  const difficulty = interaction.text('difficulty');
  const bounds = { minLength: interaction.number('min_length'), maxLength: interaction.number('max_length') };
  const { lengths, notices } = correctLengths(bounds);
  const outcome = await startGame(slots, shelves, interaction, {
    category: listName(interaction.text('category') ?? '') || undefined,
    difficulty: isDifficulty(difficulty) ? difficulty : undefined,
    language: interaction.language(),
    lives: interaction.number('lives'),
    ...lengths,
  });
  await showBoard(context, outcome, notices);
};

export const playAgain: Handler = async (context) => {
  const { interaction, slots, shelves } = context;
  await showBoard(context, await startGame(slots, shelves, interaction, orderIn(interaction.args)));
};

export const moveBoard: Handler = async (context) => {
  const { interaction, slots } = context;
  await showBoard(context, await claimBoardMove(slots, interaction, interaction.args[0]));
};

/** Posts the board that was asked for, or says why not. */
export async function showBoard(context: Context, { round, refusal }: Outcome, notices: Message[] = []): Promise<void> {
  const { reply, boards } = context;
  if (!refusal) {
    await boards.of(round).post(reply);
    if (notices.length > 0) await reply.explain(...notices);
  } else if (isRunning(round) && refusal.code !== 'gameOver') {
    await pointToBoard(context, round, refusal);
  } else {
    await reply.explain(...notices, refusal);
  }
}

export async function pointToBoard({ interaction: { t }, reply, boards }: Context, round: Round, why: Message) {
  const board = boards.of(round);
  await board.postIfMissing(reply);
  await reply.privately({ content: `${explain(t, why)} ${board.link}`, components: bringButton(round.id, t) });
  await board.catchUp(reply);
}
