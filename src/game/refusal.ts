import type { Language } from './languages.ts';

/** Why something was declined. Each `code` is also the key of the sentence that explains it. */
export type Refusal =
  | { code: 'notALetter'; first: string; last: string }
  | { code: 'otherAlphabet'; language: Language; first: string; last: string }
  | { code: 'letterTried'; letter: string }
  | { code: 'wrongLength'; count: number }
  | {
      code: 'wordTried' | 'ruledOut' | 'gameOver' | 'ownChallenge' | 'waitForOthers' | 'lastLifeIsShared';
    }
  | { code: 'noHintInEvil' | 'noHintOnLastLife' | 'noHintForLastLetter' };

export function isRefusal<T extends object>(result: T): result is Extract<T, { code: string }> {
  return 'code' in result;
}
