import type { Action } from '../../game/moves.ts';
import { takeTurn } from '../../play/turns.ts';
import { HINT_CHOICE } from '../control-ids.ts';
import { solveModal } from '../render/modals.ts';
import type { Context, Handler } from './handler.ts';

const guessing = (text = ''): Action => ({ kind: 'guess', text });

export const pressLetter: Handler = (context) => pressedMove(context, guessing(context.interaction.args[1]));
export const submitSolution: Handler = (context) => pressedMove(context, guessing(context.interaction.text('answer')));
export const openSolve: Handler = ({ interaction: { args, t }, reply }) => reply.modal(solveModal(args[0] ?? '', t));

export const chooseFromMenu: Handler = (context) => {
  const choice = context.interaction.text('choice');
  return pressedMove(context, choice === HINT_CHOICE ? { kind: 'hint' } : guessing(choice));
};

/** Even a refused press redraws the board: it may be stale, and a menu keeps its choice until it is redrawn. */
async function pressedMove({ interaction, reply, slots, boards }: Context, action: Action): Promise<void> {
  const [roundId = ''] = interaction.args;
  const { message } = interaction.raw;
  const { round, refusal } = await takeTurn(slots, interaction, action, roundId);
  const board = round?.id === roundId ? boards.of(round, message?.id) : boards.find(roundId);
  const looksPlayable = (message?.components?.length ?? 0) > 1;
  if (board && message) await board.press(reply, message.id);
  else if (looksPlayable) await reply.replace({ components: [] });
  // A form can outlive the message that opened it.
  if (refusal || !message) await reply.explain(refusal ?? { code: 'done' });
  if (!message && round?.channelId) await board?.catchUp(reply);
}
