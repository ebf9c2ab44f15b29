import { command } from '../command.ts';
import { language } from '../options.ts';
import { describeShare } from '../render/ending.ts';
import { renderBoard } from '../render/game.ts';
import { sceneOf } from '../render/scene.ts';

export const daily = command({
  name: 'daily',
  options: { language },
  async run({ language }, { origin, reply, daily, settings }) {
    const round = await daily.open(origin, language ?? (await settings.language(origin)));
    await reply.privately(renderBoard(sceneOf(round)));
  },
  controls: {
    async share([roundId], { origin, reply, explain, daily }) {
      const round = await daily.finished(origin, roundId);
      return round ? reply.publicly({ content: describeShare(sceneOf(round)) }) : explain({ code: 'dailyOver' });
    },
  },
});
