import { openDaily, slotOf } from '../../play/daily.ts';
import { renderBoard } from '../render/board.ts';
import { describeShare } from '../render/ending.ts';
import { sceneOf } from '../render/scene.ts';
import { chosenLanguage, type Handler } from './handler.ts';

export const daily: Handler = async (context) => {
  const { interaction, reply, slots, library } = context;
  const round = await openDaily(slots, library, interaction, await chosenLanguage(context));
  await reply.privately(renderBoard(sceneOf(round)));
};

export const share: Handler = async ({ interaction, reply, slots }) => {
  const round = await slots.read(slotOf(interaction, interaction.args[0]));
  if (!round?.game.ending) return reply.explain({ code: 'dailyOver' });
  return reply.publicly({ content: describeShare(sceneOf(round)) });
};
