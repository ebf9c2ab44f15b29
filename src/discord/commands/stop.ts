import { translator } from '../../text/translate.ts';
import { command } from '../command.ts';
import { nameAnswer } from '../render/ending.ts';
import { sceneOf } from '../render/scene.ts';
import { nameOf } from '../render/text.ts';

export const stop = command({
  name: 'stop',
  async run(_, context) {
    const { origin, reply, explain, turns, boards } = context;
    reply.expectPublic();
    const outcome = await turns.stop(origin);
    if (outcome.result === 'duplicate') return boards.redrawSoon(outcome.round);
    if (outcome.result === 'refused') return explain(outcome.refusal);
    const { round } = outcome;
    const { view, match } = sceneOf(round);
    const t = translator(view.textLanguage);
    const said = [
      t(match ? 'matchStoppedBy' : 'stoppedBy', { player: nameOf(origin.player, origin.name) }),
      view.result?.ending === 'stopped' && !view.result.isWiped && nameAnswer(view.result, t),
      await boards.show(round, context),
    ];
    await reply.publicly({ content: said.filter(Boolean).join(' ') });
  },
});
