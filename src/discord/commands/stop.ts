import { PermissionFlagsBits, userMention } from 'discord.js';
import { viewOf } from '../../game/view.ts';
import { translator } from '../../text/translate.ts';
import { command } from '../command.ts';
import { nameAnswer } from '../render/ending.ts';

export const stop = command({
  name: 'stop',
  async run(_, { interaction, origin, reply, explain, turns, boards }) {
    const isModerator = interaction.memberHasAnyOf(PermissionFlagsBits.ManageMessages);
    const { round, refusal } = await turns.take(origin, { kind: 'stop', isModerator });
    if (refusal) return explain(refusal);
    const { result, language } = viewOf(round.game);
    const t = translator(language);
    const said = [t('stoppedBy', { player: userMention(origin.player) }), result && nameAnswer(result, t)];
    await reply.announce({ content: [...said, await boards.linkTo(round, reply)].join(' ') });
  },
});
