import type { Source } from './sheet.ts';

// Past `rows`, either there are too many answers or most rows would be skipped, so none need be looked at.
export const ON_HOST = { bytes: 16 * 1024 * 1024, answers: 500_000, rows: 1_000_000, heapMb: 2048, ms: undefined };
export const UPLOAD = { bytes: 1024 * 1024, answers: 20_000, rows: 100_000, heapMb: 128, ms: 5000 };
export const WORKBOOK = { unpackedBytes: 32 * 1024 * 1024, cells: 2_000_000, heapMb: 128 };

export const limitsOf = ({ from }: Source) => (from === 'host' ? ON_HOST : UPLOAD);
export const tooLarge = ({ from }: Source) => ({ code: from === 'host' ? 'fileTooLarge' : 'uploadTooLarge' }) as const;
export const tooMany = ({ from }: Source) =>
  ({ code: from === 'host' ? 'fileTooManyAnswers' : 'uploadTooManyAnswers' }) as const;
