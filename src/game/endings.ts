interface Rules {
  /** Whether the game's moves count, for points, stats, streaks and standings. */
  counts: boolean;
  showsAnswer: boolean;
  /** Whether the players got to its end, so that it tells how hard the answer is. */
  isPlayedOut: boolean;
  /** What then becomes of its match. */
  match: 'goesOn' | 'repeatsRound' | 'ends';
}

export const ENDINGS = {
  won: { counts: true, showsAnswer: true, isPlayedOut: true, match: 'goesOn' },
  lost: { counts: true, showsAnswer: true, isPlayedOut: true, match: 'goesOn' },
  stopped: { counts: true, showsAnswer: true, isPlayedOut: false, match: 'ends' },
  timedOut: { counts: true, showsAnswer: true, isPlayedOut: false, match: 'ends' },
  /** A moderator voided a match's word. */
  skipped: { counts: false, showsAnswer: false, isPlayedOut: false, match: 'repeatsRound' },
  /** A moderator stopped someone else's challenge, of which nothing is kept. */
  wiped: { counts: false, showsAnswer: false, isPlayedOut: false, match: 'ends' },
} satisfies Record<string, Rules>;

export type Ending = keyof typeof ENDINGS;

export const ENDING_NAMES = Object.keys(ENDINGS) as Ending[];
