interface Rules {
  /** What its ending is booked to. */
  earns: 'points' | 'dailyStreak' | 'nothing';
  /** Whether its starter chose the answer, and so does not play. */
  hasSetter: boolean;
  hasHints: boolean;
  hasFixedAnswer: boolean;
  endsAt: 'idle' | 'midnight';
}

const MODES = {
  classic: { earns: 'points', hasSetter: false, hasHints: true, hasFixedAnswer: true, endsAt: 'idle' },
  evil: { earns: 'points', hasSetter: false, hasHints: false, hasFixedAnswer: false, endsAt: 'idle' },
  challenge: { earns: 'nothing', hasSetter: true, hasHints: true, hasFixedAnswer: true, endsAt: 'idle' },
  daily: { earns: 'dailyStreak', hasSetter: false, hasHints: true, hasFixedAnswer: true, endsAt: 'midnight' },
} satisfies Record<string, Rules>;

export type Mode = keyof typeof MODES;

export const MODE_NAMES = Object.keys(MODES) as Mode[];

export const rulesOf = ({ mode }: { mode: Mode }): Rules => MODES[mode];
