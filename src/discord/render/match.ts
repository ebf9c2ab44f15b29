import type { APIEmbedField } from 'discord.js';
import { type MatchView, type Played, ROUNDS } from '../../game/match.ts';
import type { Translator } from '../../text/translate.ts';
import type { Scene } from './scene.ts';
import { asText, firstOf, lines, listOf, signed, ZERO_WIDTH } from './text.ts';

const LONGEST_FIELD = 1024;
// With these, the embed stays within Discord's 6,000 characters.
const MOST_STANDINGS = 24;
const LONGEST_ANSWER = 70;
const MOST_WINNERS = 5;
const LEADERS = { count: 3, nameWidth: 11 };

/** The top three as the round began, so the line does not change under the players' fingers. */
export function describeLeaders({ match, name }: Scene, t: Translator): string | undefined {
  const leaders = (match?.standings ?? [])
    .filter(({ canWin }) => canWin)
    .slice(0, LEADERS.count)
    .map(({ player, points }) => `${name(player, LEADERS.nameWidth)} (**${t.number(points)}**)`);
  return leaders.length > 0 ? t('match.leaders', { players: leaders.join(' · ') }) : undefined;
}

/** How a match ended, if it has. */
export function describeVerdict({ match, name }: Scene, t: Translator): string | undefined {
  if (!match?.result) return undefined;
  const { winners, ending } = match.result;
  const names = winners.slice(0, MOST_WINNERS).map((player) => name(player));
  const players = listOf(names, winners.length, t);
  const verdict = winners.length > 1 ? t('match.tie', { players }) : t('match.winner', { player: players });
  const whyNone = t(match.isTieBreak ? 'match.noneTiedLeft' : 'match.noWinner');
  return lines(winners.length > 0 ? `🏆 **${verdict}**` : whyNone, ending && t(`match.${ending}`));
}

/** The standings after a round, and after the last one its recap too. */
export function matchFields({ standings, result }: MatchView, { name }: Scene, t: Translator): APIEmbedField[] {
  const rows = standings.map(({ player, points, place, change }) => {
    const inRound = change === undefined ? '' : ` (${signed(change)})`;
    return `**${place}.** ${name(player)} · ${t('points', { count: points })}${inRound}`;
  });
  // Tie-breaks can add any number of rounds.
  const recap = (result?.recap ?? []).slice(-ROUNDS.most).map((played) => describePlayed(played, t));
  return [...fieldsOf(t('match.standings'), firstOf(rows, MOST_STANDINGS, t)), ...fieldsOf(t('match.recap'), recap)];
}

function describePlayed({ answer, isSolved, livesLost }: Played, t: Translator): string {
  const cost = livesLost ? ` · ${t('livesLost', { count: livesLost })}` : '';
  return `${isSolved ? '✅' : '❌'} ${asText(answer, LONGEST_ANSWER)}${cost}`;
}

/** As few fields as hold the rows. Only the first has a name. */
function fieldsOf(name: string, rows: string[]): APIEmbedField[] {
  const fields: APIEmbedField[] = [];
  for (const row of rows) {
    const last = fields.at(-1);
    if (last && last.value.length + row.length < LONGEST_FIELD) last.value = lines(last.value, row);
    else fields.push({ name: last ? ZERO_WIDTH : name, value: row });
  }
  return fields;
}
