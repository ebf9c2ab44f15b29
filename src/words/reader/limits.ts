export const MOST_BYTES = 1024 * 1024;
export const MOST_ANSWERS = 20_000;
/** Past this, either there are too many answers or nearly every row would be skipped, so none need be looked at. */
export const MOST_ROWS = 5 * MOST_ANSWERS;

export const TOO_MANY = { code: 'fileTooManyAnswers' } as const;
