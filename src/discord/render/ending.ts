import { TimestampStyles, time, userMention } from 'discord.js';
import { DAY_MS, dateOf, dayOf } from '../../game/calendar.ts';
import type { Credit } from '../../game/credit.ts';
import type { Move } from '../../game/game.ts';
import { LANGUAGES } from '../../game/languages.ts';
import { rulesOf } from '../../game/modes.ts';
import type { Result, View } from '../../game/view.ts';
import { describeGuesses, describeStatus, spaced } from '../../text/describe.ts';
import { type Translator, translator } from '../../text/translate.ts';
import type { Scene } from './scene.ts';
import { lines, plain } from './text.ts';

export const nameAnswer = ({ answer }: Result, t: Translator): string =>
  t('answerWas', { answer: `**${plain(answer)}**` });

export const headline = (result: Result, t: Translator): string =>
  `**${t(`ending.${result.ending}`)}** ${nameAnswer(result, t)}`;

export function describeResult(scene: Scene, result: Result, t: Translator): string {
  const { view } = scene;
  const finders = result.credits.filter((credit) => credit.points > 0);
  const paragraphs = [
    lines(headline(result, t), result.meaning && plain(result.meaning)),
    lines(describeStatus(view, t), ...describeGuesses(view, t)),
    lines(
      rulesOf(view).hasSetter && t('setBy', { player: userMention(view.starter) }),
      ...finders.map((credit) => describeCredit(credit, view, t)),
      describeStreak(scene, t),
      scene.kind === 'daily' && t('nextDaily', { time: nextMidnight(view) }),
    ),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function describeCredit({ player, hits, points }: Credit, view: View, t: Translator): string {
  const letters = spaced(view.found.filter((letter) => hits.some((hit) => hit.letters === letter)));
  const hasSolved = hits.some((hit) => hit.kind === 'word');
  const deed = !hasSolved ? 'credit.found' : letters ? 'credit.both' : 'credit.solved';
  const line = t(deed, { player: userMention(player), letters });
  return rulesOf(view).earns === 'points' ? `${line} · ${t('points', { count: points })}` : line;
}

function describeStreak({ kind, streak }: Scene, t: Translator): string | undefined {
  return streak ? t(kind === 'daily' ? 'dailyStreak' : 'channelStreak', { count: streak }) : undefined;
}

function nextMidnight({ startedAt }: View): string {
  return time(new Date((dayOf(startedAt) + 1) * DAY_MS), TimestampStyles.RelativeTime);
}

/** A daily result that tells nothing of the answer, not even its length. */
export function describeShare(scene: Scene): string {
  const { starter, startedAt, language, moves, livesLeft, result } = scene.view;
  const t = translator(language);
  const markOf = (move: Move) => (move.kind === 'hint' ? '💡' : move.cells > 0 ? '✅' : '❌');
  const who = { player: userMention(starter), date: dateOf(startedAt), language: LANGUAGES[language].name };
  return lines(
    t(result?.ending === 'won' ? 'sharedWin' : 'sharedLoss', who),
    moves.map(markOf).join(''),
    t('livesLeft', { count: livesLeft }),
    describeStreak(scene, t),
  );
}
