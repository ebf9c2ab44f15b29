import { TimestampStyles, time } from 'discord.js';
import { DAY_MS, dateOf, dayOf } from '../../game/calendar.ts';
import type { Credit } from '../../game/credit.ts';
import type { Move } from '../../game/game.ts';
import { LANGUAGES } from '../../game/languages.ts';
import { rulesOf } from '../../game/modes.ts';
import type { Result } from '../../game/view.ts';
import { describeMisses, describeStatus, spaced } from '../../text/describe.ts';
import { type Translator, translator } from '../../text/translate.ts';
import type { Scene } from './scene.ts';
import { firstOf, lines, paragraphs, plain } from './text.ts';

const MOST_CREDITS = 10;

const hasSolved = ({ hits }: Credit) => hits.some((hit) => hit.kind === 'word');

export const nameAnswer = ({ answer }: Result, t: Translator): string =>
  t('answerWas', { answer: `**${plain(answer)}**` });

export function headline({ kind }: Scene, result: Result, t: Translator): string {
  const ending = kind === 'daily' && result.ending === 'timedOut' ? 'dayOver' : result.ending;
  return `**${t(`ending.${ending}`)}** ${nameAnswer(result, t)}`;
}

export function describeFinisher({ kind, view, name }: Scene, t: Translator): string | undefined {
  const finisher = kind === 'channel' ? view.result?.finisher : undefined;
  return finisher && t('finishedBy', { player: name(finisher) });
}

export function describeResult(scene: Scene, result: Result, t: Translator): string {
  const { view, kind, name } = scene;
  const credits = result.credits
    .filter((credit) => credit.points > 0)
    .map((credit) => describeCredit(credit, scene, t));
  const namesSolver = result.credits.slice(0, MOST_CREDITS).some(hasSolved);
  return paragraphs(
    lines(headline(scene, result, t), result.meaning && plain(result.meaning)),
    lines(describeStatus(view, t), describeMisses(view, t)),
    lines(
      rulesOf(view).hasSetter && t('setBy', { player: name(view.starter) }),
      !namesSolver && describeFinisher(scene, t),
      ...(kind === 'channel' ? firstOf(credits, MOST_CREDITS, t) : []),
      describeStreak(scene, t),
      kind === 'daily' && t('nextDaily', { time: nextMidnight(view.startedAt) }),
    ),
  );
}

function describeCredit(credit: Credit, { view, match, name }: Scene, t: Translator): string {
  const { player, hits, points } = credit;
  const letters = spaced(
    view.found.filter((letter) => hits.some((hit) => hit.letters === letter)),
    view.language,
  );
  const deed = !hasSolved(credit) ? 'credit.found' : letters ? 'credit.both' : 'credit.solved';
  const line = t(deed, { player: name(player), letters });
  // In a match, the standings say what each player won or lost.
  const showsPoints = rulesOf(view).earns === 'points' && !view.isUnranked && !match;
  return showsPoints ? `${line} · ${t('points', { count: points })}` : line;
}

function describeStreak({ kind, streak, brokenStreak }: Scene, t: Translator): string | undefined {
  if (brokenStreak) return t(`${kind}StreakBroken`, { count: brokenStreak });
  return streak ? t(`${kind}Streak`, { count: streak }) : undefined;
}

function nextMidnight(after: number): string {
  return time(new Date((dayOf(after) + 1) * DAY_MS), TimestampStyles.RelativeTime);
}

/** A daily result that tells nothing of the answer, not even its length. `player` is named as this place knows them. */
export function describeShare(scene: Scene, player: string): string {
  const { startedAt, language, textLanguage, moves, livesLeft, result } = scene.view;
  const t = translator(textLanguage);
  const markOf = (move: Move) => (move.kind === 'hint' ? '💡' : move.cells > 0 ? '✅' : '❌');
  const who = { player, date: dateOf(startedAt), language: LANGUAGES[language].name };
  return lines(
    t(result?.ending === 'won' ? 'sharedWin' : 'sharedLoss', who),
    moves.map(markOf).join(''),
    t('livesLeft', { count: livesLeft }),
    describeStreak(scene, t),
  );
}
