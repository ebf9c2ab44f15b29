import type { Outcome } from '../../play/slots.ts';
import type { Message } from '../../text/catalogue.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { bringButton } from '../render/controls.ts';

const ABOUT_THE_BOARD: Message['code'][] = ['gameRunning', 'matchRunning', 'roundBegun', 'boardJustMoved'];

export const board = command({
  name: 'board',
  run: (_, context) => moveBoard(context),
  controls: { bring: ([roundId], context) => moveBoard(context, roundId) },
});

async function moveBoard(context: Context, roundId?: string): Promise<void> {
  context.reply.expectPublic();
  await postBoard(await context.turns.claimBoardMove(context.origin, roundId), context);
}

/** Posts the board that was asked for, or says why not. */
export async function postBoard(outcome: Outcome, context: Context, notices: Message[] = []): Promise<void> {
  const { reply, boards, explain, t } = context;
  if (outcome.result === 'duplicate') return boards.redrawSoon(outcome.round);
  if (outcome.result === 'changed') {
    await boards.post(outcome.round, context);
    return notices.length > 0 ? explain(...notices) : undefined;
  }
  const { round, refusal } = outcome;
  if (!round || !ABOUT_THE_BOARD.includes(refusal.code)) return explain(...notices, refusal);
  const link = await boards.show(round, context);
  await reply.privately({ content: `${t.say(refusal)} ${link}`, components: bringButton(round.id, t) });
}
