import { type APIEmbed, ButtonStyle, embedLength } from 'discord.js';
import { dateOf } from '../../game/calendar.ts';
import { LANGUAGES, type Language, languageOf } from '../../game/languages.ts';
import type { DailyTable, Share, Winners } from '../../store/shares.ts';
import { type Translator, translator } from '../../text/translate.ts';
import type { Content } from '../transport/api.ts';
import { controlId } from './control-ids.ts';
import { button, type Row, rowsOf } from './controls.ts';
import { ACCENT, lines, listOf, nameOf, paragraphs } from './text.ts';

export const TABLE_ROWS = { underShare: 5, whole: 25, winners: 10 };
const LONGEST_EMBEDS = 6000;

interface Days {
  time: number;
  tables: DailyTable[];
  winners: Winners[];
}

function describeShare({ player, name, is_won, misses, streak }: Share, place: number, t: Translator): string {
  const result = is_won ? `✅ ${t('table.misses', { count: misses })}` : `❌ ${t('table.notSolved')}`;
  return [`**${place}.** ${nameOf(player, name)}`, result, ...(streak > 0 ? [t('table.streak', { streak })] : [])].join(
    ' · ',
  );
}

/** Equal results share a place. */
function describeTop(top: Share[], t: Translator): string {
  const placeOf = ({ is_won, misses }: Share) =>
    top.findIndex((it) => it.is_won === is_won && it.misses === misses) + 1;
  return lines(...top.map((share) => describeShare(share, placeOf(share), t)));
}

/** What a share ends with, once there is someone to compare with. */
export function describeBest(table: DailyTable | undefined, t: Translator): string | undefined {
  if (!table || table.count < 2) return undefined;
  return lines(`**${t('table.count', { count: table.count })}**`, describeTop(table.top, t));
}

export function playButtons(languages: Language[]): Row[] {
  const labelIn = (language: string) => translator(languageOf(language))('control.playDaily');
  return rowsOf(
    languages.map((language) => button(controlId('daily', language), labelIn(language), ButtonStyle.Primary)),
  );
}

/** One language's table of today, and its winners of yesterday. Either may be missing. */
function embedOf(language: Language, { time, tables, winners }: Days, rows: number, t: Translator): APIEmbed {
  const table = tables.find((it) => it.language === language);
  const won = winners.find((it) => it.language === language);
  const names = won?.first.slice(0, rows).map(({ player, name }) => nameOf(player, name)) ?? [];
  return {
    title: `${t('mode.daily')} · ${dateOf(time)} · ${LANGUAGES[language].name}`,
    description: paragraphs(
      table ? lines(describeTop(table.top.slice(0, rows), t), t('table.count', table)) : t('table.noneYet'),
      won && t('table.yesterday', { players: listOf(names, won.count, t) }),
    ),
    color: ACCENT,
  };
}

/** With many languages, each shows as many rows as leave room for all. */
export function renderDailyTables(days: Days, t: Translator, rows = TABLE_ROWS.whole): Content {
  const languages = [...new Set([...days.tables, ...days.winners].map(({ language }) => language))];
  const embeds = languages.map((language) => embedOf(language, days, rows, t));
  const fits = embeds.reduce((length, embed) => length + embedLength(embed), 0) <= LONGEST_EMBEDS;
  return fits ? { embeds, components: playButtons(languages) } : renderDailyTables(days, t, rows - 1);
}
