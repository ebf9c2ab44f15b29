import type { Outcome } from '../../play/slots.ts';
import { rightsOf } from '../../round/rights.ts';
import { isOver, type Round } from '../../round/round.ts';
import type { Message } from '../../text/catalogue.ts';
import type { Context } from '../context.ts';
import { bringButton } from '../render/controls.ts';
import { lines } from '../render/text.ts';

type Refused = { round: Round | undefined; refusal: Message };

const CHANNEL_IS_BUSY: Message['code'][] = ['gameRunning', 'matchRunning', 'tieWaiting'];
const ABOUT_THE_BOARD: Message['code'][] = [...CHANNEL_IS_BUSY, 'roundBegun', 'boardJustMoved'];

/** The outcome of asking for a new board. If the round changed, it holds this interaction's promise of one. */
export async function postPromisedBoard(outcome: Outcome, context: Context, notices: Message[] = []): Promise<void> {
  const { boards, explain } = context;
  if (outcome.result === 'duplicate') return boards.redrawSoon(outcome.round);
  if (outcome.result === 'refused') return explainRefusal(outcome, context, notices);
  await boards.post(outcome.round, context);
  if (notices.length > 0) await explain(...notices);
}

/** Says why not, and points to the board that is in the way, if one is. */
export async function explainRefusal({ round, refusal }: Refused, context: Context, notices: Message[] = []) {
  if (!round || !ABOUT_THE_BOARD.includes(refusal.code)) return context.explain(...notices, refusal);
  const content = await pointToBoard(round, refusal, context);
  await context.reply.privately({ content, components: isOver(round) ? [] : bringButton(round.id, context.t) });
}

export async function pointToBoard(round: Round, refusal: Message, context: Context): Promise<string> {
  const { origin, boards, clickable, now, t } = context;
  const mayStop = round.kind === 'channel' && rightsOf(round, origin, now()).mayStop;
  const ways = CHANNEL_IS_BUSY.includes(refusal.code) && lines(t('youMayPlaySolo'), mayStop && t('youMayStop'));
  return lines(`${t.say(refusal)} ${await boards.show(round, context)}`, ways && clickable(ways));
}
