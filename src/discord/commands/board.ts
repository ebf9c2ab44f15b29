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
export async function postBoard({ round, refusal }: Outcome, context: Context, notices: Message[] = []): Promise<void> {
  const { reply, boards, explain, t } = context;
  if (!refusal) {
    await boards.post(round, context);
    if (notices.length > 0) await explain(...notices);
  } else if (round && ABOUT_THE_BOARD.includes(refusal.code)) {
    const link = await boards.show(round, context);
    await reply.privately({ content: `${t.say(refusal)} ${link}`, components: bringButton(round.id, t) });
  } else {
    await explain(...notices, refusal);
  }
}
