import { isTranslated, type TranslatedLanguage } from '../../game/languages.ts';
import { translator } from '../../text/translate.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { language } from '../options.ts';
import { controlId } from '../render/control-ids.ts';
import { oneButton } from '../render/controls.ts';
import { describeShare } from '../render/ending.ts';
import { renderBoard } from '../render/game.ts';
import { sceneOf } from '../render/scene.ts';
import { nameOf } from '../render/text.ts';

export const daily = command({
  name: 'daily',
  options: { language },
  allowsBlocked: ({ name }) => name !== 'share',
  run: ({ language }, context) => openBoard(language, context),
  controls: {
    daily: ([language], context) => openBoard(isTranslated(language) ? language : undefined, context),
    async share([roundId], { origin, reply, explain, daily, blocks }) {
      reply.expectPublic();
      const outcome = await daily.share(origin, roundId);
      if (outcome.result === 'duplicate') return;
      if (outcome.result === 'refused') return explain(outcome.refusal);
      const scene = sceneOf(outcome.round, blocks);
      const language = scene.view.textLanguage;
      const components = oneButton(controlId('daily', language), translator(language)('control.playDaily'));
      await reply.publicly({ content: describeShare(scene, nameOf(origin.player, origin.name)), components });
    },
  },
});

async function openBoard(
  language: TranslatedLanguage | undefined,
  { origin, reply, daily, settings, blocks }: Context,
): Promise<void> {
  const round = await daily.open(origin, language ?? (await settings.language(origin)));
  if (round) await reply.privately(renderBoard(sceneOf(round, blocks), settings.showsGallows(origin)));
}
