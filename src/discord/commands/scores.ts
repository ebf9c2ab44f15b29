import { PERIODS } from '../../game/calendar.ts';
import { always, command } from '../command.ts';
import { labelled, member, oneOf } from '../options.ts';
import { renderLeaderboard, renderStats } from '../render/scores.ts';

export const stats = command({
  name: 'stats',
  options: { player: member('option.player') },
  allowsBlocked: always,
  async run({ player }, { origin, reply, scores, t }) {
    const who = player ?? { id: origin.player, name: origin.name };
    await reply.privately(renderStats(who, await scores.of(who.id, origin), origin.place === 'guest', t));
  },
});

const periods = PERIODS.map((name) => labelled(name, `period.${name}`));

export const leaderboard = command({
  name: 'leaderboard',
  options: { period: oneOf('option.period', periods) },
  async run({ period = 'all' }, { origin, reply, explain, scores, t }) {
    if (origin.place === 'guest') return explain({ code: 'stats.guest' });
    reply.expectPublic();
    const { top, own } = await scores.leaderboard(origin, period);
    return top.length > 0
      ? reply.publicly(renderLeaderboard(top, own, period, t))
      : explain({ code: 'leaderboard.empty' });
  },
});
