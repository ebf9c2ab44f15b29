import type { Translator } from '../../text/translate.ts';
import { labelOf, type Named } from '../../words/list.ts';
import { type AnswerResult, missesPerGame } from '../../words/results.ts';
import { asText, lines, paragraphs, sentences } from './text.ts';

const HARDEST = 10;
const LONGEST_ANSWER = 70;

export function describeResults(list: Named, hardestFirst: readonly AnswerResult[], t: Translator): string {
  const rows = hardestFirst
    .slice(0, HARDEST)
    .filter(({ tally }) => tally.played > 0)
    .map(({ entry, tally }, place) => {
      const figures = t('results.figures', { ...tally, misses: t.number(missesPerGame(tally)) });
      return `${place + 1}. **${asText(entry.answer, LONGEST_ANSWER)}** · ${figures}`;
    });
  const name = `**${asText(labelOf(list))}**`;
  if (rows.length === 0) return t('results.none', { name });
  const advice = sentences(t('results.file'), t('lists.openWorkbook'), t('results.revision'));
  return paragraphs(lines(t('results.title', { name }), ...rows), advice);
}
