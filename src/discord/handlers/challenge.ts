import { isLanguage } from '../../game/languages.ts';
import { secretOf, startChallenge } from '../../play/starting.ts';
import { isRunning } from '../../store/rounds.ts';
import { within } from '../../support/waiting.ts';
import { MEANING_CHARACTERS, printable } from '../../words/entry.ts';
import { challengeModal } from '../render/modals.ts';
import { lines, plain } from '../render/text.ts';
import { chosenLanguage, GLANCE_MS, type Handler, inServer } from './handler.ts';
import { pointToBoard, showBoard } from './start.ts';

/** In a direct message there would be nobody to guess. */
export const openChallenge = inServer(async (context) => {
  const { interaction, reply, slots } = context;
  const round = await within(GLANCE_MS, slots.read(interaction.channelId));
  if (isRunning(round)) return pointToBoard(context, round, { code: 'gameRunning' });
  return reply.modal(challengeModal(interaction.language() ?? interaction.args[0], interaction.t));
});

export const submitSecret: Handler = async (context) => {
  const { interaction, reply, slots, boards } = context;
  const { t } = interaction;
  const [answer = '', clue = ''] = [interaction.text('answer'), interaction.text('clue')];
  const typed = [answer, clue].map((text) => plain(printable(text, MEANING_CHARACTERS)));
  const giveBack = (why: string) => reply.privately({ content: lines(why, t('yourSecret'), ...typed) });
  const language = isLanguage(interaction.args[0]) ? interaction.args[0] : await chosenLanguage(context);
  const secret = secretOf(answer, clue, language);
  if (typeof secret === 'string') {
    const why = t('badSecret', { reason: t(`flaw.${secret}`) });
    return secret === 'obscene' ? reply.privately({ content: why }) : giveBack(why);
  }
  const outcome = await startChallenge(slots, interaction, secret, language);
  if (outcome.refusal && outcome.round) return giveBack(`${t('gameRunning')} ${boards.of(outcome.round).link}`);
  return showBoard(context, outcome);
};
