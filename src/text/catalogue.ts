import type { en } from './locales/en.ts';

type English = typeof en;
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;

export type Key = keyof English;

/** What every language must supply. English is the source of the keys and their placeholders. */
export type Catalogue = { [K in Key]: English[K] extends string ? string : Plural };

export type Values<K extends Key> = English[K] extends { other: infer Text }
  ? Record<Placeholders<Text>, string | number> & { count: number }
  : Record<Placeholders<English[K]>, string | number>;

/** A key with its values. Refusals have this shape, so one without a sentence fails the type check. */
export type Message = { [K in Key]: { code: K } & Values<K> }[Key];
