import { type APIEmbed, ButtonStyle, embedLength } from 'discord.js';
import { dateOf } from '../../game/calendar.ts';
import { LANGUAGES, languageOf } from '../../game/languages.ts';
import type { DailyTable, Share } from '../../store/shares.ts';
import { type Translator, translator } from '../../text/translate.ts';
import type { Content } from '../transport/api.ts';
import { controlId } from './control-ids.ts';
import { button, type Row, rowsOf } from './controls.ts';
import { ACCENT, lines, nameOf } from './text.ts';

export const TABLE_ROWS = { underShare: 5, whole: 25 };
const LONGEST_EMBEDS = 6000;

function describeShare({ player, name, is_won, misses, streak }: Share, place: number, t: Translator): string {
  const result = is_won ? `✅ ${t('table.misses', { count: misses })}` : `❌ ${t('table.notSolved')}`;
  return [
    `**${place + 1}.** ${nameOf(player, name)}`,
    result,
    ...(streak > 0 ? [t('table.streak', { streak })] : []),
  ].join(' · ');
}

const describeTop = (top: Share[], t: Translator) =>
  lines(...top.map((share, place) => describeShare(share, place, t)));

/** What a share ends with, once there is someone to compare with. */
export function describeBest(table: DailyTable | undefined, t: Translator): string | undefined {
  if (!table || table.count < 2) return undefined;
  return lines(`**${t('table.count', { count: table.count })}**`, describeTop(table.top, t));
}

export function playButtons(tables: Pick<DailyTable, 'language'>[]): Row[] {
  const labelIn = (language: string) => translator(languageOf(language))('control.playDaily');
  return rowsOf(
    tables.map(({ language }) => button(controlId('daily', language), labelIn(language), ButtonStyle.Primary)),
  );
}

/** With many languages, each shows as many rows as leave room for all. */
export function renderDailyTables(tables: DailyTable[], time: number, t: Translator, rows = TABLE_ROWS.whole): Content {
  const embeds = tables.map(
    ({ language, count, top }): APIEmbed => ({
      title: `${t('mode.daily')} · ${dateOf(time)} · ${LANGUAGES[language].name}`,
      description: describeTop(top.slice(0, rows), t),
      footer: { text: t('table.count', { count }) },
      color: ACCENT,
    }),
  );
  const fits = embeds.reduce((length, embed) => length + embedLength(embed), 0) <= LONGEST_EMBEDS;
  return fits ? { embeds, components: playButtons(tables) } : renderDailyTables(tables, time, t, rows - 1);
}
