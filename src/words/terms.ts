import { LANGUAGES, type Language } from '../game/languages.ts';
import { foldedFormOf } from './disguises.ts';

export interface Term {
  /** Folded, with one space between the words of a phrase. */
  letters: string;
  rule: Rule;
}

export interface Rule {
  kind: 'blocked' | 'blockedEvenSplit' | 'blockedAlone' | 'exempt';
  mayStartInWord: boolean;
  mayEndInWord: boolean;
}

const KINDS: Record<string, Rule['kind']> = { '~': 'blockedEvenSplit', '=': 'blockedAlone', '!': 'exempt' };
const CHOICE = /\{([^{}]*)\}/;

/** `cat{,s}` is `cat` and `cats`. */
function expand(line: string): string[] {
  const choices = CHOICE.exec(line)?.[1]?.split(',');
  return choices ? choices.flatMap((choice) => expand(line.replace(CHOICE, choice))) : [line];
}

function spellingsOf(line: string, language: Language): string[] {
  const letters = foldedFormOf(line, language);
  const writtenOut = [...letters].map((letter) => LANGUAGES[language].writtenOut?.[letter] ?? letter).join('');
  return [...new Set([letters, writtenOut])].filter(Boolean);
}

/** The terms of one line of a blocklist, whose syntax `words/README.md` gives. */
export function termsOf(line: string, language: Language): Term[] {
  if (line.startsWith('#')) return [];
  const rule: Rule = {
    kind: KINDS[line.charAt(0)] ?? 'blocked',
    mayStartInWord: /^[~=!]?\*/.test(line),
    mayEndInWord: line.trimEnd().endsWith('*'),
  };
  return expand(line)
    .flatMap((form) => spellingsOf(form, language))
    .map((letters) => ({ letters, rule }));
}
