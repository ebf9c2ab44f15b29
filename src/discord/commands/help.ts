import { type Command, command } from '../command.ts';
import { ACCENT, lines } from '../render/text.ts';

export const help = (others: readonly Pick<Command, 'name'>[]) =>
  command({
    name: 'help',
    run(_, { reply, t }) {
      const names = [...others.map(({ name }) => name), 'help' as const];
      const commands = lines(
        ...names.map((name) => `\`/hangman ${name}\` · ${t(`about.${name}`)}`),
        `\`/hangman-admin\` · ${t('about.admin')}`,
      );
      const rules = [t('help.rules'), t('help.fairPlay'), commands].join('\n\n');
      const privacy = [t('privacy.stored'), t('privacy.removal')].join('\n\n');
      const embeds = [
        { title: t('title'), description: rules, color: ACCENT },
        { title: t('privacy.title'), description: privacy },
      ];
      return reply.privately({ embeds });
    },
  });
