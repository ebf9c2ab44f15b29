import { ButtonStyle } from 'discord.js';
import { command } from '../command.ts';
import { member, required } from '../options.ts';
import { controlId } from '../render/control-ids.ts';
import { oneButton } from '../render/controls.ts';
import { nameOf } from '../render/text.ts';

const parent = 'hangman-admin';
const options = { member: required(member('option.member')) };

export const block = command({
  parent,
  name: 'block',
  options,
  async run({ member }, { origin, explain, blocks, boards }) {
    boards.redrawAll(await blocks.set(origin, member, true));
    await explain({ code: 'block.done', player: member.name });
  },
});

export const unblock = command({
  parent,
  name: 'unblock',
  options,
  async run({ member }, { origin, explain, blocks, boards }) {
    const wasBlocked = blocks.in(origin)(member.id);
    boards.redrawAll(await blocks.set(origin, member, false));
    await explain({ code: wasBlocked ? 'block.undone' : 'block.none', player: member.name });
  },
});

export const reset = command({
  parent,
  name: 'reset',
  options: { member: member('option.resetMember') },
  run({ member }, { reply, t }) {
    const content = member ? t('reset.confirmOne', { player: nameOf(member.id, member.name) }) : t('reset.confirmAll');
    const components = oneButton(controlId('reset', member?.id ?? ''), t('control.reset'), ButtonStyle.Danger);
    return reply.privately({ content, components });
  },
  controls: {
    async reset([player], { origin, reply, scores, t }) {
      await scores.reset(origin, player || undefined);
      await reply.replace({ content: t('reset.done'), components: [] });
    },
  },
});
