import { isTranslated, type TranslatedLanguage } from '../../game/languages.ts';
import { translator } from '../../text/translate.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { language } from '../options.ts';
import { describeBest, playButtons, TABLE_ROWS } from '../render/daily-table.ts';
import { describeShare } from '../render/ending.ts';
import { sceneOf } from '../render/scene.ts';
import { nameOf, paragraphs } from '../render/text.ts';

export const daily = command({
  name: 'daily',
  options: { language },
  allowsBlocked: ({ name }) => name !== 'share',
  run: ({ language }, context) => openBoard(language, context),
  controls: {
    daily: ([language], context) => openBoard(isTranslated(language) ? language : undefined, context),
    share: ([roundId], context) => share(roundId, context),
  },
});

async function share(roundId: string, { origin, reply, explain, daily, scores, blocks }: Context): Promise<void> {
  reply.expectPublic();
  const outcome = await daily.share(origin, roundId);
  if (outcome.result === 'duplicate') return;
  if (outcome.result === 'refused') return explain(outcome.refusal);
  const scene = sceneOf(outcome.round, blocks);
  const { view } = scene;
  const tables = await scores.dailyTables(origin, view.startedAt, TABLE_ROWS.underShare);
  const table = tables.find(({ language }) => language === view.language);
  const content = paragraphs(
    describeShare(scene, nameOf(origin.player, origin.name)),
    describeBest(table, translator(view.textLanguage)),
  );
  await reply.publicly({ content, components: playButtons([view.language]) });
}

async function openBoard(language: TranslatedLanguage | undefined, context: Context): Promise<void> {
  const { origin, daily, settings, boards } = context;
  const round = await daily.open(origin, language ?? (await settings.language(origin)));
  if (round) await boards.post(round, context);
}
