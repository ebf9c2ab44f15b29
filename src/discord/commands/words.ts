import { LANGUAGES, type Language } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { categoriesLike } from '../../text/categories.ts';
import { itemize, summarize } from '../../text/report.ts';
import type { Translator } from '../../text/translate.ts';
import { exportWords } from '../../words/export.ts';
import { listName } from '../../words/list.ts';
import { MOST_ANSWERS, type Reading } from '../../words/reader/index.ts';
import { command } from '../command.ts';
import { attachment, language, required, text } from '../options.ts';
import { isTooLong, lines, plain } from '../render/text.ts';
import type { Content } from '../transport/api.ts';

const SHOWN_ITEMS = 5;
// This many items always overflow a message, so no more need be tried.
const MORE_THAN_FIT = 100;

const parent = 'hangman-admin words';

const knownName = text('option.name', async (typed, { origin, glance, lists, t }) => {
  const names = (await glance(lists.all(origin.scope)))?.map(({ name }) => name);
  return categoriesLike(typed, names ?? [], t);
});

const describeList = (name: string, code: Language) => ({ name: `**${plain(name)}**`, language: LANGUAGES[code].name });

function report(verdict: string, reading: Reading, t: Translator): Content {
  const summary = lines(verdict, ...summarize(reading, t));
  const items = itemize(reading, t, MOST_ANSWERS);
  const withItems = (count: number) => lines(summary, ...items.slice(0, count).map(plain));
  const content = withItems(MORE_THAN_FIT);
  if (!isTooLong(content)) return { content };
  const files = [{ name: 'report.txt', data: Buffer.from(items.join('\n')) }];
  return { content: lines(withItems(SHOWN_ITEMS), t('lists.seeReport')), files };
}

export const addList = command({
  parent,
  name: 'add',
  options: { name: required(text('option.name')), file: required(attachment('option.file')), language },
  async run({ file, ...options }, { origin, reply, explain, lists, settings, t }) {
    const [name, language] = [listName(options.name), options.language ?? (await settings.language(origin))];
    const reading = await lists.add({ id: origin.id, scope: origin.scope, name, language, file });
    if (isRefusal(reading)) return explain(reading, { code: 'lists.notSaved' });
    const verdict = reading.entries.length > 0 ? t('lists.saved', describeList(name, language)) : t('lists.notSaved');
    await reply.privately(report(verdict, reading, t));
  },
});

export const showLists = command({
  parent,
  name: 'list',
  async run(_, { origin, reply, explain, lists, t }) {
    const rows = (await lists.all(origin.scope)).map(({ name, language, size }) =>
      [...Object.values(describeList(name, language)), t('lists.answers', { count: size })].join(' · '),
    );
    await (rows.length > 0
      ? reply.privately({ embeds: [{ description: lines(...rows) }] })
      : explain({ code: 'lists.none' }));
  },
});

export const exportList = command({
  parent,
  name: 'export',
  options: { name: required(knownName) },
  async run({ name }, { origin, reply, explain, lists, t }) {
    const list = await lists.find(origin.scope, listName(name));
    if (!list) return explain({ code: 'unknownList' });
    // A large file may not reach Discord within the deadline.
    await reply.acknowledge();
    const files = [{ name: `${list.name}.csv`, data: exportWords(list.entries) }];
    await reply.privately({ content: t('lists.exported', describeList(list.name, list.language)), files });
  },
});

export const removeList = command({
  parent,
  name: 'remove',
  options: { name: required(knownName) },
  async run({ name }, { origin, explain, lists }) {
    const list = await lists.find(origin.scope, listName(name));
    if (!list) return explain({ code: 'unknownList' });
    await lists.remove(origin.scope, list.name);
    await explain({ code: 'lists.removed', name: list.name });
  },
});
