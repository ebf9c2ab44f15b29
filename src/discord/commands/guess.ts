import { knownLetters } from '../../game/game.ts';
import type { Action } from '../../game/moves.ts';
import { isPrivateId } from '../../play/private-boards.ts';
import type { Outcome } from '../../play/slots.ts';
import type { Round } from '../../round/round.ts';
import { describeOutcome } from '../../text/describe.ts';
import { drawMask } from '../../text/mask.ts';
import { type Translator, translator } from '../../text/translate.ts';
import { explainRefusal } from '../board/post.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { required, text } from '../options.ts';
import { HINT_CHOICE } from '../render/control-ids.ts';
import { bringButton } from '../render/controls.ts';
import { describeFinisher, headline } from '../render/ending.ts';
import { solveForm } from '../render/forms.ts';
import { describeVerdict } from '../render/match.ts';
import { type Scene, sceneOf } from '../render/scene.ts';
import { asText, codeBlock, explain, lines, sentences } from '../render/text.ts';
import type { Content } from '../transport/api.ts';

const HINT: Action = { kind: 'hint' };
// Far more than any answer has. Discord allows 6,000, and spelling that many ligatures out would hold up every channel.
const CHARACTERS_READ = 200;
const guessing = (text: string): Action => ({ kind: 'guess', text: text.slice(0, CHARACTERS_READ) });

export const guess = command({
  name: 'guess',
  options: { text: required(text('option.guess')) },
  allowsBlocked: ({ args: [roundId = ''] }) => isPrivateId(roundId),
  run: ({ text }, context) => typedMove(guessing(text), context),
  controls: {
    key: ([roundId, letter], context) => pressedMove(roundId, guessing(letter), context),
    menu([roundId], context) {
      const { choice } = context.interaction;
      return pressedMove(roundId, choice === HINT_CHOICE ? HINT : guessing(choice), context);
    },
    solve: ([roundId], { interaction, reply, t }) => reply.modal(solveForm(roundId, interaction.raw, t)),
    solution: ([roundId], context) => pressedMove(roundId, guessing(context.field('answer')), context),
  },
});

export const hint = command({ name: 'hint', run: (_, context) => typedMove(HINT, context) });

const refusalIn = (outcome: Outcome) => (outcome.result === 'refused' ? outcome.refusal : undefined);

/** The redrawn board says so itself. */
const isTaken = (action: Action, round: Round | undefined) =>
  action.kind === 'guess' && round !== undefined && knownLetters(round.game).has(action.text);

/** Even a refused press redraws the board: it may be stale, and a menu keeps its choice until it is redrawn. */
async function pressedMove(roundId: string, action: Action, context: Context): Promise<void> {
  const { origin, reply, turns, boards, records } = context;
  const { message } = context.interaction.raw;
  const outcome = await turns.take(origin, action, roundId);
  if (outcome.result === 'duplicate') return boards.redrawSoon(outcome.round);
  const { round } = outcome;
  const refusal = refusalIn(outcome);
  const looksPlayable = (message?.components?.length ?? 0) > 1;
  const pressed = round?.id === roundId ? round : await records.load({ slot: origin.channelId, id: roundId });
  if (pressed && message) await boards.press(pressed, context, message.id);
  // A form can outlive the message that opened it.
  else if (pressed) await boards.show(pressed, context);
  else if (looksPlayable) await reply.replace({ components: [] });
  const needsNoNote = origin.isTap && isTaken(action, pressed);
  if ((refusal && !needsNoNote) || !message) await context.explain(refusal ?? { code: 'done' });
}

async function typedMove(action: Action, context: Context): Promise<void> {
  const { origin, reply, turns, boards, t } = context;
  const outcome = await turns.take(origin, action);
  if (outcome.result === 'duplicate') return boards.redrawSoon(outcome.round);
  const { round } = outcome;
  const refusal = refusalIn(outcome);
  const foundNoGame = refusal && (round?.game.ending || ['noGame', 'onlyPrivateOpen'].includes(refusal.code));
  if (!round || foundNoGame) return refusal && explainRefusal({ round, refusal }, context);
  const scene = sceneOf(round, context.blocks);
  const { view } = scene;
  if (view.ending) {
    // A public follow-up to a private answer would show to others as a reply to a deleted message.
    reply.expectPublic();
    return reply.publicly({ content: announce(scene, await boards.show(round, context)) });
  }
  await boards.show(round, context);
  await reply.privately(summaryOf(refusal ? explain(t, refusal) : describeOutcome(view, t), scene, t));
}

function announce(scene: Scene, link: string): string {
  const t = translator(scene.view.textLanguage);
  return sentences(headline(scene, t), describeFinisher(scene, t), describeVerdict(scene, t), link);
}

/** The board may have scrolled away, so a typed move is answered with the gist of it. */
function summaryOf(said: string | undefined, { id, view }: Scene, t: Translator): Content {
  const content = lines(
    said,
    codeBlock(drawMask(view.mask)),
    view.clue && t('clue', { clue: asText(view.clue) }),
    t('livesLeft', { count: view.livesLeft }),
  );
  return { content, components: bringButton(id, t) };
}
