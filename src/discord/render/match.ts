import type { APIEmbedField } from 'discord.js';
import type { MatchView, Played } from '../../game/match.ts';
import type { Translator } from '../../text/translate.ts';
import type { Scene } from './scene.ts';
import { firstOf, lines, plain, ZERO_WIDTH } from './text.ts';

// With these, each field stays within Discord's 1,024 characters, and the embed within its 6,000.
const MOST_STANDINGS = 12;
const ANSWERS_A_FIELD = 10;
const LONGEST_ANSWER = 70;
const MOST_WINNERS = 5;

/** How a match ended, if it has. */
export function describeVerdict({ match, name }: Scene, t: Translator): string | undefined {
  if (!match?.result) return undefined;
  const { winners, ending } = match.result;
  const players = firstOf(winners.map(name), MOST_WINNERS, t).join(', ');
  const verdict = winners.length > 1 ? t('match.tie', { players }) : t('match.winner', { player: players });
  return lines(ending && t(`match.${ending}`), winners.length > 0 ? `🏆 **${verdict}**` : t('match.noWinner'));
}

/** The standings after a round, and after the last one its recap too. */
export function matchFields({ standings, result }: MatchView, { name }: Scene, t: Translator): APIEmbedField[] {
  const rows = standings.map(({ player, points }) => {
    const rank = standings.findIndex((other) => other.points === points) + 1;
    return `**${rank}.** ${name(player)} · ${t('points', { count: points })}`;
  });
  const table =
    rows.length > 0 ? [{ name: t('match.standings'), value: lines(...firstOf(rows, MOST_STANDINGS, t)) }] : [];
  return [...table, ...recapFields(result?.recap ?? [], t)];
}

function recapFields(recap: Played[], t: Translator): APIEmbedField[] {
  const rows = recap.map(({ answer, isSolved }) => `${isSolved ? '✅' : '❌'} ${plain(answer, LONGEST_ANSWER)}`);
  const fields: APIEmbedField[] = [];
  while (rows.length > 0) {
    fields.push({
      name: fields.length === 0 ? t('match.recap') : ZERO_WIDTH,
      value: lines(...rows.splice(0, ANSWERS_A_FIELD)),
    });
  }
  return fields;
}
