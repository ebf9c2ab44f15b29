import type { Outcome } from '../../play/slots.ts';
import type { Round } from '../../store/json.ts';
import type { Message } from '../../text/catalogue.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { bringButton } from '../render/controls.ts';

export const board = command({
  name: 'board',
  run: (_, context) => moveBoard(context),
  controls: { bring: ([roundId], context) => moveBoard(context, roundId) },
});

async function moveBoard(context: Context, roundId?: string): Promise<void> {
  await postBoard(await context.turns.claimBoardMove(context.origin, roundId), context);
}

/** Posts the board that was asked for, or says why not. */
export async function postBoard({ round, refusal }: Outcome, context: Context, notices: Message[] = []): Promise<void> {
  const { reply, boards, explain } = context;
  const isAboutBoard = refusal?.code === 'gameRunning' || refusal?.code === 'boardJustMoved';
  if (refusal) return round && isAboutBoard ? pointToBoard(round, refusal, context) : explain(...notices, refusal);
  await boards.post(round, reply);
  if (notices.length > 0) await explain(...notices);
}

export async function pointToBoard(round: Round, why: Message, { reply, boards, t }: Context): Promise<void> {
  const link = await boards.linkTo(round, reply);
  await reply.privately({ content: `${t.say(why)} ${link}`, components: bringButton(round.id, t) });
}
