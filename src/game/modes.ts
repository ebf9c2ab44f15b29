interface Rules {
  /** Whether it does in a channel. A private game earns none. */
  earnsPoints: boolean;
  /** Whether its starter chose the answer, and so does not play. */
  hasSetter: boolean;
  hasHints: boolean;
  hasFixedAnswer: boolean;
  endsAt: 'idle' | 'midnight';
}

const MODES = {
  classic: { earnsPoints: true, hasSetter: false, hasHints: true, hasFixedAnswer: true, endsAt: 'idle' },
  evil: { earnsPoints: true, hasSetter: false, hasHints: false, hasFixedAnswer: false, endsAt: 'idle' },
  challenge: { earnsPoints: false, hasSetter: true, hasHints: true, hasFixedAnswer: true, endsAt: 'idle' },
  daily: { earnsPoints: false, hasSetter: false, hasHints: true, hasFixedAnswer: true, endsAt: 'midnight' },
} satisfies Record<string, Rules>;

export type Mode = keyof typeof MODES;

export const MODE_NAMES = Object.keys(MODES) as Mode[];

export const rulesOf = ({ mode }: { mode: Mode }): Rules => MODES[mode];
