import type { Entry } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import type { Database } from '../store/engine/database.ts';
import { eraseResults } from '../store/erase.ts';
import { deleteList, type ListSummary, listSummaries, loadList, saveList, saveLock } from '../store/lists.ts';
import { loadTallies } from '../store/results.ts';
import { loadSettings } from '../store/servers.ts';
import { Queues } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { categoryMeant } from '../text/categories.ts';
import { keyOf } from '../words/entry.ts';
import type { Exported } from '../words/export-files.ts';
import { exportInChild } from '../words/files.ts';
import { toForm } from '../words/form.ts';
import type { Library } from '../words/library.ts';
import { labelOf, listLabel, listName, listNamed } from '../words/list.ts';
import { hardestFirst } from '../words/results.ts';
import type { Table } from '../words/tables.ts';
import { isListName, whyNotNew } from './list-names.ts';
import type { Origin } from './origin.ts';

/** What was asked for in a command's options. A list keeps what they leave out. */
export interface ListOptions {
  name: string;
  language?: Language;
  locked?: boolean;
}

/** Where a list is to be saved, and the list that is there now. */
export interface Target {
  name: string;
  label: string | null;
  language: Language;
  /** Whether the language is only a default, or the one that the list had. */
  isLanguageAssumed: boolean;
  locked?: boolean;
  existing?: ListSummary;
}

/** A server's own word lists. */
export class ServerLists {
  /** One at a time for each server, so that no server can fill the child process's queue. */
  readonly #exports = new Queues();

  constructor(
    private readonly database: Database,
    private readonly library: Library,
  ) {}

  all({ scope }: Origin): Promise<ListSummary[]> {
    return this.database.run((sql) => listSummaries(sql, scope));
  }

  async find(origin: Origin, typed: string) {
    const list = categoryMeant(typed, await this.all(origin));
    return list && this.database.run((sql) => loadList(sql, list.scope, list.name));
  }

  /** A list with each answer's results, hardest first. */
  async results(origin: Origin, typed: string) {
    const list = await this.find(origin, typed);
    if (!list) return undefined;
    const tallies = await this.database.run((sql) => loadTallies(sql, origin.scope, list.name));
    return { ...list, results: hardestFirst(list.entries, tallies) };
  }

  export({ scope }: Origin, table: Table, language: Language): Promise<Exported> {
    return this.#exports.run(scope, () => exportInChild(table, language));
  }

  /** Gives the name of the list, if there was one. */
  async remove(origin: Origin, typed: string): Promise<string | undefined> {
    const list = listNamed(typed, await this.all(origin));
    if (!list) return undefined;
    await this.database.run((sql) => deleteList(sql, list.scope, list.name));
    await eraseResults(this.database, list.scope, list.name);
    return labelOf(list);
  }

  /** Gives the name of the list, if there is one. */
  async setLock(origin: Origin, typed: string, isLocked: boolean): Promise<string | undefined> {
    const list = categoryMeant(typed, await this.all(origin));
    if (list) await this.database.run((sql) => saveLock(sql, list.scope, list.name, isLocked));
    return list && labelOf(list);
  }

  /** A list as the text of a form, which is empty for a new one. */
  async open(origin: Origin, options: ListOptions): Promise<(Target & { text: string }) | Message> {
    const target = await this.target(origin, options);
    if (isRefusal(target)) return target;
    const text = await this.textOf(target);
    return text === undefined ? { code: 'lists.tooLongForForm' } : { ...target, text };
  }

  async textOf({ existing, language }: Target): Promise<string | undefined> {
    const list = existing && (await this.database.run((sql) => loadList(sql, existing.scope, existing.name)));
    return list ? toForm(list.entries, language) : '';
  }

  /** What the list holds now, unless that is in another language than it is to have. */
  async held({ scope }: Origin, { name, language }: Target): Promise<Entry[] | undefined> {
    const list = await this.database.run((sql) => loadList(sql, scope, name));
    return list?.language === language ? list.entries : undefined;
  }

  /** A list keeps its language unless one is asked for, and its name even if a later release has a theme of that name. */
  async target(origin: Origin, { name: typed, language: asked, locked }: ListOptions): Promise<Target | Message> {
    const lists = await this.all(origin);
    const label = listLabel(typed);
    const isLanguageAssumed = !asked;
    const existing = listNamed(typed, lists);
    if (existing) {
      return {
        name: existing.name,
        label: isListName(label) ? label : existing.label,
        language: asked ?? existing.language,
        isLanguageAssumed,
        locked,
        existing,
      };
    }
    const settings = await this.database.run((sql) => loadSettings(sql, origin.scope));
    const language = asked ?? settings.language ?? origin.language;
    return (
      whyNotNew(label, language, lists, this.library) ?? {
        name: listName(typed),
        label,
        language,
        isLanguageAssumed,
        locked,
      }
    );
  }

  /** The interaction's id becomes the upload's. Gives nothing if the list no longer holds the upload that it `replaces`. */
  async save({ id, scope }: Origin, target: Target, entries: readonly Entry[], replaces?: string) {
    const { name, label, language, locked } = target;
    const is_locked = locked === undefined ? undefined : Number(locked);
    const list = { scope, name, label, language, is_locked, upload_id: id, entries };
    const leaving = await this.#resultsLeaving(scope, name, entries);
    const saved = await this.database.run((sql) => saveList(sql, list, replaces));
    if (!saved) return undefined;
    await eraseResults(this.database, scope, name, leaving);
    return { isLocked: saved.is_locked === 1 };
  }

  /** An answer keeps its results only if it is in the list both before and after. */
  #resultsLeaving(scope: string, name: string, entries: readonly Entry[]): Promise<string[]> {
    return this.database.run(async (sql) => {
      const played = [...(await loadTallies(sql, scope, name)).keys()];
      if (played.length === 0) return [];
      const before = new Set((await loadList(sql, scope, name))?.entries.map(keyOf));
      const after = new Set(entries.map(keyOf));
      return played.filter((key) => !before.has(key) || !after.has(key));
    });
  }
}
