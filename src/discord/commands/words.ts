import { categoriesLike } from '../../text/categories.ts';
import type { Exported } from '../../words/export-files.ts';
import { labelOf } from '../../words/list.ts';
import { tableOfResults, tableOfWords } from '../../words/tables.ts';
import { command } from '../command.ts';
import { required, text, yesOrNo } from '../options.ts';
import { describeList } from '../render/lists.ts';
import { describeResults } from '../render/results.ts';
import { lines } from '../render/text.ts';

const parent = 'hangman-admin words';

export const listName = required(
  text('option.name', async (typed, { origin, readBriefly, lists, t }) => {
    return categoriesLike(typed, (await readBriefly(lists.all(origin))) ?? [], t);
  }),
);

export const locked = yesOrNo('option.locked');

export const showLists = command({
  parent,
  name: 'list',
  async run(_, { origin, reply, explain, lists, t }) {
    const rows = (await lists.all(origin)).map((list) => {
      const { name, language } = describeList(list);
      const lock = list.is_locked ? ` · ${t('lists.lockedMark')}` : '';
      return `${name} · ${language} · ${t('lists.answers', { count: list.size })}${lock}`;
    });
    return rows.length > 0
      ? reply.privately({ embeds: [{ description: lines(...rows) }] })
      : explain({ code: 'lists.none' });
  },
});

const attachments = (name: string, { xlsx, csv }: Exported) => [
  { name: `${name}.xlsx`, data: xlsx },
  { name: `${name}.csv`, data: csv },
];

export const exportList = command({
  parent,
  name: 'export',
  options: { name: listName },
  async run({ name }, { origin, reply, explain, lists, t }) {
    const list = await lists.find(origin, name);
    if (!list) return explain({ code: 'unknownList' });
    const files = attachments(labelOf(list), await lists.export(origin, tableOfWords(list.entries), list.language));
    await reply.privately({ content: lines(t('lists.exported', describeList(list)), t('lists.openWorkbook')), files });
  },
});

export const showResults = command({
  parent,
  name: 'results',
  options: { name: listName },
  async run({ name }, { origin, reply, explain, clickable, lists, t }) {
    const list = await lists.results(origin, name);
    if (!list) return explain({ code: 'unknownList' });
    const exported = await lists.export(origin, tableOfResults(list.results), list.language);
    const files = attachments(`${labelOf(list)}-results`, exported);
    await reply.privately({ content: clickable(describeResults(list, list.results, t)), files });
  },
});

export const removeList = command({
  parent,
  name: 'remove',
  options: { name: listName },
  async run(options, { origin, explain, lists }) {
    const name = await lists.remove(origin, options.name);
    await explain(name ? { code: 'lists.removed', name } : { code: 'unknownList' });
  },
});

const lockCommand = (verb: 'lock' | 'unlock') =>
  command({
    parent,
    name: verb,
    options: { name: listName },
    async run(options, { origin, explain, lists }) {
      const name = await lists.setLock(origin, options.name, verb === 'lock');
      await explain(name ? { code: `lists.${verb}ed`, name } : { code: 'unknownList' });
    },
  });

export const lockList = lockCommand('lock');
export const unlockList = lockCommand('unlock');
