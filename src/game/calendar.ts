export const DAY_MS = 86_400_000;

/** What stats are totalled over: all time, a UTC month, or a UTC week from Monday to Sunday. */
export const SPANS = ['all', 'month', 'week'] as const;
export type Span = (typeof SPANS)[number];

export const PERIODS = [...SPANS, 'last-month', 'last-week'] as const;
export type Period = (typeof PERIODS)[number];

/** UTC days since 1970. */
export const dayOf = (time: number): number => Math.floor(time / DAY_MS);
export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The span that a period is at `time`, and when it ends. */
export function spanOf(period: Period, time: number): { span: Span; endsAt: number } {
  const date = new Date(time);
  const monthStart = (later: number) => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later);
  const weekStart = (later: number) => (dayOf(time) - ((date.getUTCDay() + 6) % 7) + 7 * later) * DAY_MS;
  switch (period) {
    case 'all':
      return { span: 'all', endsAt: Number.MAX_SAFE_INTEGER };
    case 'month':
      return { span: 'month', endsAt: monthStart(1) };
    case 'last-month':
      return { span: 'month', endsAt: monthStart(0) };
    case 'week':
      return { span: 'week', endsAt: weekStart(1) };
    case 'last-week':
      return { span: 'week', endsAt: weekStart(0) };
  }
}

/** A daily streak survives one unopened word, since a player's next day can end two UTC days later. */
export const earliestDayOfStreak = (day: number): number => day - 2;
