import { isRefusal } from '../game/refusal.ts';
import { SetupError } from '../support/errors.ts';
import { adviseOnLanguage, describeFormat, explainRefusal, itemize, summarize } from '../text/report.ts';
import { translator } from '../text/translate.ts';
import { readWordFile } from '../words/library.ts';
import { Flags } from './flags.ts';

export async function check(args: string[]): Promise<number> {
  const flags = new Flags(args, ['language'], 'FILE');
  const t = translator('en');
  const reading = await readWordFile(flags.operand, flags.language());
  if (isRefusal(reading)) throw new SetupError(explainRefusal(reading, t));
  const rows = reading.entries.map(({ answer, meaning }) => (meaning ? `${answer}\t${meaning}\n` : `${answer}\n`));
  process.stdout.write(rows.join(''));
  const report = [itemize, describeFormat, summarize, adviseOnLanguage].flatMap((part) => part(reading, t));
  console.error(report.join('\n'));
  return rows.length > 0 ? 0 : 1;
}
