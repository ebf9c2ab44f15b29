import { always, type Command, command } from '../command.ts';
import { ACCENT, lines, paragraphs } from '../render/text.ts';

export const help = (others: readonly Pick<Command, 'name'>[]) =>
  command({
    name: 'help',
    allowsBlocked: always,
    run(_, { reply, clickable, t }) {
      const commands = lines(
        ...others.map(({ name }) => `\`/hangman ${name}\` · ${t(`about.${name}`)}`),
        `\`/hangman-admin\` · ${t('about.admin')}`,
      );
      const rules = paragraphs(t('help.rules'), commands);
      const privacy = paragraphs(t('privacy.stored'), t('privacy.solo'), t('privacy.results'), t('privacy.removal'));
      const embeds = [
        { title: t('title'), description: clickable(rules), color: ACCENT },
        { title: t('privacy.title'), description: clickable(privacy) },
      ];
      return reply.privately({ embeds });
    },
  });
