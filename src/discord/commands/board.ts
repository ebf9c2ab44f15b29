import { postPromisedBoard } from '../board/post.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';

export const board = command({
  name: 'board',
  run: (_, context) => moveBoard(context),
  controls: { bring: ([roundId], context) => moveBoard(context, roundId) },
});

async function moveBoard(context: Context, roundId?: string): Promise<void> {
  context.reply.expectPublic();
  await postPromisedBoard(await context.turns.claimBoardMove(context.origin, roundId), context);
}
