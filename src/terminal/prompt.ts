import { createInterface } from 'node:readline';

/** Asks for one line. Gives nothing once the input has ended. */
export type Ask = (question: string) => Promise<string | undefined>;

export async function withPrompt<T>(converse: (ask: Ask) => Promise<T>): Promise<T> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // The iterator keeps piped lines that arrive before they are asked for; `question` would drop them.
  const lines = terminal[Symbol.asyncIterator]();
  let isOpen = true;
  terminal.once('close', () => {
    isOpen = false;
  });
  const ask: Ask = async (question) => {
    terminal.setPrompt(`${question} `);
    if (isOpen) terminal.prompt();
    else process.stdout.write(`${question} `);
    const { value, done } = await lines.next();
    if (done || !process.stdin.isTTY) console.log();
    return done ? undefined : value.trim();
  };
  return converse(ask).finally(() => terminal.close());
}
