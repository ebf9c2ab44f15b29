import { type BoardMessage, currentBoard, type PromisedBoard } from '../../round/delivery.ts';
import type { ChannelRound } from '../../round/round.ts';

/** What this process last drew, and where. */
export interface Drawn {
  messageId: string;
  revision: number;
}

export type Step = { action: 'locate'; board: PromisedBoard } | { action: 'edit' | 'delete'; board: BoardMessage };

/** The current board comes first, and then the others go. With none left, the next interaction brings a new one. */
export function nextStep({ delivery, revision }: ChannelRound, drawn: Drawn | undefined): Step | undefined {
  const current = currentBoard(delivery);
  if (!current) return undefined;
  if (current.state === 'promised') return { action: 'locate', board: current };
  if (drawn?.messageId !== current.id || drawn.revision !== revision) return { action: 'edit', board: current };
  const former = delivery.boards.find((board) => board !== current);
  if (!former) return undefined;
  return former.state === 'promised' ? { action: 'locate', board: former } : { action: 'delete', board: former };
}
