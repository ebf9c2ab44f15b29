import { isLanguage } from '../../game/languages.ts';
import { secretOf } from '../../play/games.ts';
import { MEANING_CHARACTERS, printable } from '../../words/entry.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { language } from '../options.ts';
import { challengeForm } from '../render/forms.ts';
import { lines, plain } from '../render/text.ts';
import { pointToBoard, postBoard } from './board.ts';

export const challenge = command({
  name: 'challenge',
  options: { language },
  run: ({ language = '' }, context) => openForm(language, context),
  controls: {
    challenge: ([language], context) => openForm(language, context),
    secret: ([language], context) => submitForm(language, context),
  },
});

async function openForm(language: string, context: Context): Promise<void> {
  const { origin, reply, games, t } = context;
  // In a direct message there would be nobody to guess.
  if (!origin.guildId) return context.explain({ code: 'serverOnly' });
  const running = await context.glance(games.running(origin));
  return running ? pointToBoard(running, { code: 'gameRunning' }, context) : reply.modal(challengeForm(language, t));
}

async function submitForm(chosen: string, context: Context): Promise<void> {
  const { origin, reply, field, games, settings, boards, t } = context;
  const typed = [field('answer'), field('clue')].map((text) => plain(printable(text, MEANING_CHARACTERS)));
  const giveBack = (why: string) => reply.privately({ content: lines(why, t('yourSecret'), ...typed) });
  const language = isLanguage(chosen) ? chosen : await settings.language(origin);
  const secret = secretOf(field('answer'), field('clue'), language);
  if (typeof secret === 'string') {
    const why = t('badSecret', { reason: t(`flaw.${secret}`) });
    return secret === 'obscene' ? reply.privately({ content: why }) : giveBack(why);
  }
  const outcome = await games.challenge(origin, secret, language);
  if (!outcome.refusal || !outcome.round) return postBoard(outcome, context);
  return giveBack(`${t('gameRunning')} ${await boards.linkTo(outcome.round, reply)}`);
}
