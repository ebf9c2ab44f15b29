import { userMention } from 'discord.js';
import type { Action } from '../../game/moves.ts';
import { type View, viewOf } from '../../game/view.ts';
import { takeTurn } from '../../play/turns.ts';
import { isRunning } from '../../store/rounds.ts';
import { within } from '../../support/waiting.ts';
import { describeOutcome } from '../../text/describe.ts';
import { drawMask } from '../../text/mask.ts';
import { type Translator, translator } from '../../text/translate.ts';
import type { Content } from '../api.ts';
import { bringButton } from '../render/controls.ts';
import { headline, nameAnswer } from '../render/ending.ts';
import { codeBlock, explain, lines, plain } from '../render/text.ts';
import type { Context, Handler } from './handler.ts';

// A board that must be posted again gets a new link, but a failing edit should not hold the result back.
const LINK_WAIT_MS = 1000;

export const guess: Handler = (context) =>
  typedMove(context, { kind: 'guess', text: context.interaction.text('text') ?? '' });
export const hint: Handler = (context) => typedMove(context, { kind: 'hint' });

async function typedMove({ interaction, reply, slots, boards }: Context, action: Action): Promise<void> {
  const { t } = interaction;
  const { round, refusal } = await takeTurn(slots, interaction, action);
  if (!round || (refusal && !isRunning(round))) return reply.explain({ code: 'noGame' });
  const view = viewOf(round.game);
  const move = view.moves.at(-1);
  const said = refusal ? explain(t, refusal) : move && describeOutcome(move, t);
  const answered = reply.privately(pocketBoard(said, round.id, view, t));
  const board = boards.of(round);
  await Promise.all([answered, within(LINK_WAIT_MS, board.catchUp(reply))]);
  if (view.result)
    await reply.announce({ content: `${headline(view.result, translator(view.language))} ${board.link}` });
}

/** The board may have scrolled away, so a typed move is answered with the gist of it. */
function pocketBoard(said: string | undefined, roundId: string, view: View, t: Translator): Content {
  const content = lines(
    said,
    codeBlock(drawMask(view.mask)),
    view.clue && t('clue', { clue: plain(view.clue) }),
    t('livesLeft', { count: view.livesLeft }),
  );
  return { content, components: view.result ? [] : bringButton(roundId, t) };
}

export const stop: Handler = async ({ interaction, reply, slots, boards }) => {
  const { round, refusal } = await takeTurn(slots, interaction, { kind: 'stop', isModerator: interaction.isModerator });
  if (refusal) return reply.explain(refusal);
  const { result, language } = viewOf(round.game);
  const t = translator(language);
  const board = boards.of(round);
  const said = [
    t('stoppedBy', { player: userMention(interaction.player) }),
    result && nameAnswer(result, t),
    board.link,
  ];
  await Promise.all([reply.announce({ content: said.join(' ') }), board.catchUp(reply)]);
};
