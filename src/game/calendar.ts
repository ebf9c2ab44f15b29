export const DAY_MS = 86_400_000;
export const PERIODS = ['all', 'month', 'week'] as const;
export type Period = (typeof PERIODS)[number];

/** UTC days since 1970. */
export const dayOf = (time: number): number => Math.floor(time / DAY_MS);
export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** When the UTC month or week (Monday to Sunday) that holds `time` ends. */
export function endOf(period: Period, time: number): number {
  if (period === 'all') return Number.MAX_SAFE_INTEGER;
  const date = new Date(time);
  if (period === 'month') return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1);
  const daysSinceMonday = (date.getUTCDay() + 6) % 7;
  return (dayOf(time) - daysSinceMonday + 7) * DAY_MS;
}
