import { TimestampStyles, time } from 'discord.js';
import { DAY_MS, dateOf, dayOf } from '../../game/calendar.ts';
import { type Credit, NOTABLE_STREAK } from '../../game/credit.ts';
import type { Ending } from '../../game/endings.ts';
import type { Move } from '../../game/game.ts';
import { LANGUAGES } from '../../game/languages.ts';
import { rulesOf } from '../../game/modes.ts';
import type { Result } from '../../game/view.ts';
import { describeMisses, describeStatus, spaced } from '../../text/describe.ts';
import { type Translator, translator } from '../../text/translate.ts';
import type { Scene } from './scene.ts';
import { asText, firstOf, lines, paragraphs, sentences } from './text.ts';

const MOST_CREDITS = 10;

const hasSolved = ({ hits }: Credit) => hits.some((hit) => hit.kind === 'word');

export const nameAnswer = ({ answer }: Result, t: Translator): string =>
  t('answerWas', { answer: `**${asText(answer)}**` });

function endingKey({ kind, match }: Scene, ending: Ending) {
  if (kind === 'daily' && ending === 'timedOut') return 'ending.dayOver';
  // The players who are losing a match read its endings too.
  if (match && ending === 'won') return 'ending.roundWon';
  if (match && ending === 'lost') return 'ending.roundLost';
  return `ending.${ending}` as const;
}

export function headline(scene: Scene, t: Translator): string | undefined {
  const { ending, result } = scene.view;
  return ending && sentences(`**${t(endingKey(scene, ending))}**`, result && nameAnswer(result, t));
}

export function describeFinisher({ kind, view, name }: Scene, t: Translator): string | undefined {
  const finisher = kind === 'channel' ? view.result?.finisher : undefined;
  return finisher && t('finishedBy', { player: name(finisher) });
}

export function describeResult(scene: Scene, t: Translator): string | undefined {
  const { view, match } = scene;
  const { result } = view;
  if (!result) return headline(scene, t);
  const outcome = lines(headline(scene, t), result.meaning && asText(result.meaning));
  const tally = lines(describeStatus(view, t), describeMisses(view, t));
  // The standings follow, in place of the credits and the streak.
  if (match) return lines(outcome, describeFinisher(scene, t), tally);
  return paragraphs(outcome, tally, describeCredits(scene, result, t));
}

function describeCredits(scene: Scene, result: Result, t: Translator): string {
  const { view, kind, name, progress } = scene;
  if (kind === 'solo') return progress ? `**${t('solo.progress', progress)}**` : '';
  if (kind === 'daily') return lines(describeStreak(scene, t), t('nextDaily', { time: nextMidnight(view.startedAt) }));
  const credits = result.credits.filter(({ points }) => points > 0).map((credit) => describeCredit(credit, scene, t));
  const namesSolver = result.credits.slice(0, MOST_CREDITS).some(hasSolved);
  return lines(
    rulesOf(view).hasSetter && t('setBy', { player: name(view.starter) }),
    !namesSolver && describeFinisher(scene, t),
    ...firstOf(credits, MOST_CREDITS, t),
    describeStreak(scene, t),
  );
}

function describeCredit(credit: Credit, { view, showsPoints, name }: Scene, t: Translator): string {
  const { player, hits, points } = credit;
  const letters = spaced(
    view.found.filter((letter) => hits.some((hit) => hit.letters === letter)),
    view.language,
  );
  const deed = !hasSolved(credit) ? 'credit.found' : letters ? 'credit.both' : 'credit.solved';
  const line = t(deed, { player: name(player), letters });
  return showsPoints ? `${line} · ${t('points', { count: points })}` : line;
}

function describeStreak({ kind, streak = 0, brokenStreak }: Scene, t: Translator): string | undefined {
  if (kind === 'solo') return undefined;
  if (brokenStreak) return t(`${kind}StreakBroken`, { count: brokenStreak });
  return streak >= (kind === 'daily' ? 1 : NOTABLE_STREAK) ? t(`${kind}Streak`, { count: streak }) : undefined;
}

function nextMidnight(after: number): string {
  return time(new Date((dayOf(after) + 1) * DAY_MS), TimestampStyles.RelativeTime);
}

/** A daily result that tells nothing of the answer, not even its length. `player` is named as this place knows them. */
export function describeShare(scene: Scene, player: string): string {
  const { startedAt, language, textLanguage, moves, livesLeft, ending } = scene.view;
  const t = translator(textLanguage);
  const markOf = (move: Move) => (move.kind === 'hint' ? '💡' : move.cells > 0 ? '✅' : '❌');
  const who = { player, date: dateOf(startedAt), language: LANGUAGES[language].name };
  return lines(
    t(ending === 'won' ? 'sharedWin' : 'sharedLoss', who),
    moves.map(markOf).join(''),
    t('livesLeft', { count: livesLeft }),
    describeStreak(scene, t),
  );
}
