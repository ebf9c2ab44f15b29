import { LANGUAGES } from '../../game/languages.ts';
import { isRefusal } from '../../game/refusal.ts';
import { deleteList, listSummaries, loadList } from '../../store/lists.ts';
import { itemize, summarize } from '../../text/report.ts';
import type { Translator } from '../../text/translate.ts';
import { exportWords } from '../../words/export.ts';
import { listName } from '../../words/list.ts';
import { MOST_ANSWERS, type Reading } from '../../words/reader/index.ts';
import type { Content } from '../api.ts';
import { isTooLong, lines, plain } from '../render/text.ts';
import { type Context, chosenLanguage, inServer } from './handler.ts';

const SHOWN_ITEMS = 5;
// This many items always overflow a message, so no more need be tried.
const MORE_THAN_FIT = 100;

export const addList = inServer(async (context, guildId) => {
  const { interaction, reply, uploads } = context;
  const { id, t } = interaction;
  const name = listName(interaction.text('name') ?? '');
  const file = interaction.attachment('file');
  if (!file) return reply.explain({ code: 'downloadFailed' });
  const language = await chosenLanguage(context);
  const reading = await uploads.add({ id, guildId, name, language, file });
  if (isRefusal(reading)) return reply.explain(reading, { code: 'lists.notSaved' });
  const saved = t('lists.saved', { name: `**${plain(name)}**`, language: LANGUAGES[language].name });
  return reply.privately(report(reading.entries.length > 0 ? saved : t('lists.notSaved'), reading, t));
});

function report(verdict: string, reading: Reading, t: Translator): Content {
  const summary = lines(verdict, ...summarize(reading, t));
  const items = itemize(reading, t, MOST_ANSWERS);
  const withItems = (count: number) => lines(summary, ...items.slice(0, count).map(plain));
  const content = withItems(MORE_THAN_FIT);
  if (!isTooLong(content)) return { content };
  const files = [{ name: 'report.txt', data: Buffer.from(items.join('\n')) }];
  return { content: lines(withItems(SHOWN_ITEMS), t('lists.seeReport')), files };
}

export const showLists = inServer(async ({ interaction: { t }, reply, database }, guildId) => {
  const rows = (await database.run((sql) => listSummaries(sql, guildId))).map(
    ({ name, language, size }) =>
      `**${plain(name)}** · ${LANGUAGES[language].name} · ${t('lists.answers', { count: size })}`,
  );
  return reply.privately(
    rows.length > 0 ? { embeds: [{ description: lines(...rows) }] } : { content: t('lists.none') },
  );
});

function namedList({ interaction, database }: Context, guildId: string) {
  return database.run((sql) => loadList(sql, guildId, listName(interaction.text('name') ?? '')));
}

export const exportList = inServer(async (context, guildId) => {
  const { interaction, reply } = context;
  const list = await namedList(context, guildId);
  if (!list) return reply.explain({ code: 'unknownList' });
  const content = interaction.t('lists.exported', {
    name: `**${plain(list.name)}**`,
    language: LANGUAGES[list.language].name,
  });
  // A large file may not reach Discord within the deadline.
  await reply.acknowledge();
  return reply.privately({ content, files: [{ name: `${list.name}.csv`, data: exportWords(list.entries) }] });
});

export const removeList = inServer(async (context, guildId) => {
  const { reply, database } = context;
  const list = await namedList(context, guildId);
  if (!list) return reply.explain({ code: 'unknownList' });
  await database.run((sql) => deleteList(sql, guildId, list.name));
  return reply.explain({ code: 'lists.removed', name: list.name });
});
