import { ButtonStyle } from 'discord.js';
import { always, command } from '../command.ts';
import { controlId } from '../render/control-ids.ts';
import { oneButton } from '../render/controls.ts';

export const forget = command({
  name: 'forget',
  allowsBlocked: always,
  run(_, { reply, t }) {
    const components = oneButton(controlId('forget'), t('control.delete'), ButtonStyle.Danger);
    return reply.privately({ content: t('forget.confirm'), components });
  },
  controls: {
    async forget(_, { origin, reply, scores, boards, t }) {
      boards.redrawAll(await scores.forget(origin));
      await reply.replace({ content: t('forget.done'), components: [] });
    },
  },
});
