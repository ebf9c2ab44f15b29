import { parseArgs } from 'node:util';
import { LANGUAGE_CODES, type Language } from '../game/languages.ts';
import { messageOf, SetupError } from '../support/errors.ts';
import { USAGE } from './usage.ts';

/** A command's arguments. Whatever is wrong with them is reported with the flag's name and what it takes. */
export class Flags<Name extends string> {
  readonly #values: Record<string, unknown>;
  /** The command's one bare argument, if it takes one. */
  readonly operand: string;

  constructor(args: string[], names: Name[], operandName?: string) {
    const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
    try {
      const { values, positionals } = parseArgs({ args, options, allowPositionals: Boolean(operandName) });
      if (operandName && positionals.length !== 1) throw new Error(`Give one ${operandName}.`);
      this.#values = values;
      this.operand = positionals[0] ?? '';
    } catch (error) {
      throw new SetupError(`${messageOf(error)}\n\n${USAGE}`);
    }
  }

  text(name: Name): string | undefined {
    const value = this.#values[name];
    return typeof value === 'string' ? value : undefined;
  }

  oneOf<Choice extends string>(name: Name, choices: readonly Choice[]): Choice | undefined {
    const value = this.text(name)?.toLowerCase();
    const choice = choices.find((candidate) => candidate === value);
    if (value !== undefined && !choice) throw new SetupError(`--${name} must be one of: ${choices.join(', ')}.`);
    return choice;
  }

  wholeNumber(name: Name, range?: { fewest: number; most: number }): number | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    const isInRange = !range || (Number(value) >= range.fewest && Number(value) <= range.most);
    if (/^-?\d+$/.test(value) && isInRange) return Number(value);
    throw new SetupError(`--${name} must be a whole number${range ? ` from ${range.fewest} to ${range.most}` : ''}.`);
  }

  language(this: Flags<Name | 'language'>): Language {
    return this.oneOf('language', LANGUAGE_CODES) ?? 'en';
  }
}
