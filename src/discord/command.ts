import type { Key } from '../text/catalogue.ts';
import type { Context } from './context.ts';
import type { Option } from './options.ts';
import type { ControlName, Controls } from './render/control-ids.ts';
import type { Interaction } from './transport/interaction.ts';

type Described<K = Key> = K extends `about.${infer Name}` ? Name : never;
type Handler<Input> = (input: Input, context: Context) => Promise<unknown>;
type Options = Record<string, Option<unknown>>;

export type Parent = 'hangman' | 'hangman-admin' | 'hangman-admin words';
export type ControlHandlers<Names extends ControlName> = { [Name in Names]: Handler<Controls[Name]> };

interface Definition<Given extends Options, Names extends ControlName> {
  /** Its description is the catalogues' `about.<name>`. */
  name: Described;
  parent?: Parent;
  options?: Given;
  run: Handler<{ [Name in keyof Given]: ReturnType<Given[Name]['read']> }>;
  /** The handlers of its own buttons, menus and forms. */
  controls?: ControlHandlers<Names>;
  /** Whether a blocked member may, because no one else would see it. */
  allowsBlocked?(interaction: Interaction): boolean;
}

export const always = () => true;

export interface Command<Names extends ControlName = never> extends Omit<Definition<Options, Names>, 'run'> {
  parent: Parent;
  options: Options;
  run(context: Context): Promise<unknown>;
}

/** Defines a subcommand. The types of its handler's options are inferred from their definitions. */
export function command<Given extends Options = Record<never, never>, Names extends ControlName = never>(
  definition: Definition<Given, Names>,
): Command<Names> {
  const options: Options = definition.options ?? {};
  const run = (context: Context) => {
    const { values, resolved } = context.interaction;
    const given = Object.entries(options).map(([name, option]) => [name, option.read(values.get(name), resolved)]);
    return definition.run(Object.fromEntries(given), context);
  };
  return { ...definition, parent: definition.parent ?? 'hangman', options, run };
}
