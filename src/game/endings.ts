interface Rules {
  /** Whether the game's moves count, for points, stats, streaks, standings and a list's results. */
  counts: boolean;
  showsAnswer: boolean;
  /** What then becomes of its match. */
  match: 'goesOn' | 'repeatsRound' | 'ends';
}

export const ENDINGS = {
  won: { counts: true, showsAnswer: true, match: 'goesOn' },
  lost: { counts: true, showsAnswer: true, match: 'goesOn' },
  stopped: { counts: true, showsAnswer: true, match: 'ends' },
  timedOut: { counts: true, showsAnswer: true, match: 'ends' },
  /** A moderator voided a match's word. */
  skipped: { counts: false, showsAnswer: false, match: 'repeatsRound' },
  /** A moderator stopped someone else's challenge, of which nothing is kept. */
  wiped: { counts: false, showsAnswer: false, match: 'ends' },
} satisfies Record<string, Rules>;

export type Ending = keyof typeof ENDINGS;

export const ENDING_NAMES = Object.keys(ENDINGS) as Ending[];
