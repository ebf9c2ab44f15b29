import type { Outcome } from '../../play/slots.ts';
import { translator } from '../../text/translate.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { nameAnswer } from '../render/ending.ts';
import { sceneOf } from '../render/scene.ts';
import { nameOf, sentences } from '../render/text.ts';

export const stop = command({
  name: 'stop',
  async run(_, context) {
    context.reply.expectPublic();
    await announce(await context.turns.stop(context.origin), 'stop', context);
  },
});

export const skip = command({
  name: 'skip',
  async run(_, context) {
    context.reply.expectPublic();
    await announce(await context.turns.skip(context.origin), 'skip', context);
  },
});

async function announce(outcome: Outcome, deed: 'stop' | 'skip', context: Context): Promise<void> {
  const { origin, reply, explain, boards, blocks } = context;
  if (outcome.result === 'duplicate') return boards.redrawSoon(outcome.round);
  if (outcome.result === 'refused') return explain(outcome.refusal);
  const { view, match } = sceneOf(outcome.round, blocks);
  const t = translator(view.textLanguage);
  const stoppedBy = match ? 'matchStoppedBy' : 'stoppedBy';
  const content = sentences(
    t(deed === 'skip' ? 'skippedBy' : stoppedBy, { player: nameOf(origin.player, origin.name) }),
    view.ending === 'stopped' && view.result && nameAnswer(view.result, t),
    await boards.show(outcome.round, context),
  );
  await reply.publicly({ content });
}
