import { isLanguage } from '../../game/languages.ts';
import { describeReason } from '../../text/report.ts';
import { MEANING_CHARACTERS, printable } from '../../words/entry.ts';
import { secretOf } from '../../words/secret.ts';
import { pointToBoard, postPromisedBoard } from '../board/post.ts';
import { command } from '../command.ts';
import type { Context } from '../context.ts';
import { anyLanguage } from '../options.ts';
import { challengeForm } from '../render/forms.ts';
import { asText, lines } from '../render/text.ts';

export const challenge = command({
  name: 'challenge',
  options: { language: anyLanguage },
  run: ({ language = '' }, context) => openForm(language, context),
  controls: {
    challenge: ([language], context) => openForm(language, context),
    secret: ([language], context) => submitForm(language, context),
  },
});

async function openForm(language: string, context: Context): Promise<void> {
  const { origin, reply, games, t } = context;
  if (origin.place === 'directMessage') return context.explain({ code: 'needsCompany' });
  if (origin.isMuted) return context.explain({ code: 'muted' });
  const obstacle = await context.readBriefly(games.obstacle(origin));
  return obstacle ? postPromisedBoard(obstacle, context) : reply.modal(challengeForm(language, t));
}

async function submitForm(chosen: string, context: Context): Promise<void> {
  const { origin, reply, field, games, settings, t } = context;
  reply.expectPublic();
  const typed = [field('answer'), field('clue')].map((text) => asText(printable(text, MEANING_CHARACTERS)));
  const withText = (why: string) => ({ content: lines(why, t('yourSecret'), ...typed) });
  context.apology = withText(t('failed'));
  if (origin.isMuted) return reply.privately(withText(t('muted')));
  const language = isLanguage(chosen) ? chosen : await settings.language(origin);
  const secret = secretOf(field('answer'), field('clue'), language);
  if (typeof secret === 'string') {
    const flaw = t('badSecret', { reason: describeReason({ reason: secret }, language, t) });
    const why = context.clickable(lines(flaw, secret === 'foreignLetter' && t('secretLanguage')));
    return reply.privately(secret === 'obscene' ? { content: why } : withText(why));
  }
  const outcome = await games.challenge(origin, secret, language);
  if (outcome.result !== 'refused' || !outcome.round) return postPromisedBoard(outcome, context);
  return reply.privately(withText(await pointToBoard(outcome.round, outcome.refusal, context)));
}
