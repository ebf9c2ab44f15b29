/** What the bot counts for its operator. */
export interface Meter {
  gameStarted(mode: string): void;
  gameEnded(ending: string): void;
  moved(kind: string, isMiss: boolean): void;
  answered(ms: number): void;
  discordFailed(cause: string): void;
}

const ignore = () => {};

export const NO_METER: Meter = {
  gameStarted: ignore,
  gameEnded: ignore,
  moved: ignore,
  answered: ignore,
  discordFailed: ignore,
};
