import { PERIODS, type Period } from '../../game/calendar.ts';
import { always, command } from '../command.ts';
import type { Context } from '../context.ts';
import { labelled, member, oneOf } from '../options.ts';
import { renderDailyTables, TABLE_ROWS } from '../render/daily-table.ts';
import { renderLeaderboard, renderStats } from '../render/scores.ts';
import { nameOf } from '../render/text.ts';

export const stats = command({
  name: 'stats',
  options: { player: member('option.player') },
  allowsBlocked: always,
  async run({ player }, { origin, reply, scores, t }) {
    const who = player ?? { id: origin.player, name: origin.name };
    await reply.privately(renderStats(who, await scores.of(who.id, origin), origin.place === 'guest', t));
  },
});

const periods = [...PERIODS, 'daily' as const].map((name) => labelled(name, `period.${name}`));

export const leaderboard = command({
  name: 'leaderboard',
  options: { period: oneOf('option.period', periods) },
  run: ({ period = 'all' }, context) => (period === 'daily' ? showDailyTables(context) : showTopTen(period, context)),
});

async function showTopTen(period: Period, { origin, reply, explain, scores, t }: Context): Promise<void> {
  if (origin.place === 'guest') return explain({ code: 'stats.guest' }, { code: 'leaderboard.seeDaily' });
  reply.expectPublic();
  const { top, own } = await scores.leaderboard(origin, period);
  if (top.length === 0) return explain({ code: 'leaderboard.empty' }, { code: 'leaderboard.seeDaily' });
  await reply.publicly(renderLeaderboard(top, { name: nameOf(origin.player, origin.name), standing: own }, period, t));
}

async function showDailyTables({ origin, reply, explain, scores, t }: Context): Promise<void> {
  reply.expectPublic();
  const time = origin.at;
  const tables = await scores.dailyTables(origin, time, TABLE_ROWS.whole);
  const winners = await scores.winnersOfDayBefore(origin, time, TABLE_ROWS.winners);
  if (tables.length + winners.length === 0) return explain({ code: 'table.noneYet' }, { code: 'table.howToShare' });
  await reply.publicly(renderDailyTables({ time, tables, winners }, t));
}
