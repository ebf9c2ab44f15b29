import { LRUCache } from 'lru-cache';
import { LANGUAGES, type Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import type { Database } from '../store/database.ts';
import { deleteList, type ListSummary, listSummaries, loadList, saveList, saveLock } from '../store/lists.ts';
import { loadSettings } from '../store/servers.ts';
import { Queues } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { readForm, toForm } from '../words/form.ts';
import type { Library } from '../words/library.ts';
import { listName, looseName } from '../words/list.ts';
import { type Choice, type Reading, UPLOAD } from '../words/reader/index.ts';
import { readAttachment } from './attachments.ts';
import { listMeant, whyNotNew } from './list-names.ts';
import type { Origin } from './origin.ts';

const UPLOADS_A_MINUTE = 10;
const MINUTE_MS = 60_000;
const DRAFT_MS = 15 * MINUTE_MS;

/** Where a list is to be saved, and the list that is there now. */
export interface Target {
  name: string;
  language: Language;
  existing?: ListSummary;
}

export interface Saving extends Target {
  draftId: string;
  reading: Reading;
  verdict: 'saved' | 'replaced' | 'notSaved' | 'question';
}

/** An upload or a form, kept for a while so that its owner can choose how it is read. */
interface Draft {
  id: string;
  target: Target;
  read(choice?: Choice): Promise<Reading | Message>;
  /** The choice that it was last read with. */
  choice?: Choice;
  /** Whether each reading is saved: it was never in doubt, or Save was pressed. */
  isConfirmed?: boolean;
  /** The upload that the list held when this draft last saw or saved it. */
  uploadId?: string;
}

/** A press on one of a draft's controls. */
export type Revision = 'save' | ((choice: Choice) => Choice);

/** A server's own word lists. One is saved only if it has answers, so a failed upload leaves the old list whole. */
export class ServerLists {
  readonly #byServer = new Queues();
  readonly #recent = new LRUCache<string, number[]>({ max: 1000 });
  readonly #drafts = new LRUCache<string, Draft>({ max: 2000, ttl: DRAFT_MS });

  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly now: () => number,
  ) {}

  all({ scope }: Origin): Promise<ListSummary[]> {
    return this.database.run((sql) => listSummaries(sql, scope));
  }

  async find(origin: Origin, typed: string) {
    const list = listMeant(typed, await this.all(origin));
    return list && this.database.run((sql) => loadList(sql, list.scope, list.name));
  }

  /** Gives the name of the list, if there was one. */
  async remove(origin: Origin, typed: string): Promise<string | undefined> {
    const list = listMeant(typed, await this.all(origin));
    if (list) await this.database.run((sql) => deleteList(sql, list.scope, list.name));
    return list?.name;
  }

  /** Gives the name of the list, if there is one. */
  async setLock(origin: Origin, typed: string, isLocked: boolean): Promise<string | undefined> {
    const list = listMeant(typed, await this.all(origin));
    if (list) await this.database.run((sql) => saveLock(sql, list.scope, list.name, isLocked));
    return list?.name;
  }

  /** A list as the text of a form, which is empty for a new one. */
  async open(
    origin: Origin,
    typed: string,
    asked: Language | undefined,
  ): Promise<(Target & { text: string }) | Message> {
    const target = await this.#target(origin, typed, asked);
    if (isRefusal(target)) return target;
    const text = await this.#textOf(target);
    return text === undefined ? { code: 'lists.tooLongForForm' } : { ...target, text };
  }

  async #textOf({ existing, language }: Target): Promise<string | undefined> {
    const list = existing && (await this.database.run((sql) => loadList(sql, existing.scope, existing.name)));
    return list ? toForm(list.entries, language) : '';
  }

  /** A list keeps its language unless one is asked for, and its name even if a later release has a theme of that name. */
  async #target(origin: Origin, typed: string, asked: Language | undefined): Promise<Target | Message> {
    const [lists, name] = [await this.all(origin), listName(typed)];
    const existing = listMeant(typed, lists);
    if (existing && looseName(existing.name) === looseName(name)) {
      return { name: existing.name, language: asked ?? existing.language, existing };
    }
    const settings = await this.database.run((sql) => loadSettings(sql, origin.scope));
    const language = asked ?? settings.language ?? origin.language;
    return whyNotNew(name, language, lists, this.library) ?? { name, language };
  }

  async upload(origin: Origin, typed: string, asked: Language | undefined, file: { url: string; size: number }) {
    if (file.size > UPLOAD.bytes) return { code: 'uploadTooLarge' } as const;
    return this.#begin(origin, typed, asked, ({ language }, choice) => readAttachment(file.url, language, choice));
  }

  /** Saves a form's text. `openedOn` is the upload that the form showed, and is empty for a new list. */
  submit(origin: Origin, typed: string, asked: Language | undefined, text: string, openedOn: string) {
    return this.#begin(origin, typed, asked, async (target, choice) => {
      const { name, language, existing } = target;
      if (choice) return readForm(text, language, choice);
      if (![openedOn, origin.id].includes(existing?.upload_id ?? '')) return { code: 'lists.changedMeanwhile' };
      const isUnchanged =
        existing?.language === language && text.replaceAll('\r', '').trim() === (await this.#textOf(target));
      return isUnchanged
        ? { code: 'lists.unchanged', name, language: LANGUAGES[language].name }
        : readForm(text, language);
    });
  }

  /** Reads a draft again, unless its list has changed in some other way since. */
  revise(origin: Origin, draftId: string, revision: Revision): Promise<Saving | Message> {
    return this.#byServer.run(origin.scope, async () => {
      const draft = this.#drafts.get(draftId);
      if (!draft?.choice) return { code: 'lists.lapsed' };
      const now = await this.#target(origin, draft.target.name, draft.target.language);
      if (isRefusal(now)) return now;
      if (now.existing?.upload_id !== draft.uploadId) return { code: 'lists.lapsed' };
      draft.isConfirmed ||= revision === 'save';
      return this.#readAndSave(origin, draft, revision === 'save' ? draft.choice : revision(draft.choice));
    });
  }

  async #begin(
    origin: Origin,
    typed: string,
    asked: Language | undefined,
    read: (target: Target, choice?: Choice) => Promise<Reading | Message>,
  ): Promise<Saving | Message> {
    if (this.#isTooSoon(origin.scope)) return { code: 'tooManyUploads' };
    return this.#byServer.run(origin.scope, async () => {
      const target = await this.#target(origin, typed, asked);
      if (isRefusal(target)) return target;
      const draft: Draft = {
        id: origin.id,
        target,
        uploadId: target.existing?.upload_id,
        read: (choice) => read(target, choice),
      };
      this.#drafts.set(draft.id, draft);
      return this.#readAndSave(origin, draft);
    });
  }

  async #readAndSave({ id, scope }: Origin, draft: Draft, choice?: Choice): Promise<Saving | Message> {
    const reading = await draft.read(choice);
    if (isRefusal(reading)) return reading;
    draft.choice = reading.choice;
    draft.isConfirmed ??= !reading.doubt;
    const { name, language, existing } = draft.target;
    const saving = { ...draft.target, draftId: draft.id, reading };
    if (!draft.isConfirmed) return { ...saving, verdict: 'question' };
    if (reading.entries.length === 0) return { ...saving, verdict: 'notSaved' };
    await this.database.run((sql) => saveList(sql, { scope, name, language, upload_id: id }, reading.entries));
    draft.uploadId = id;
    return { ...saving, verdict: existing && existing.upload_id !== draft.id ? 'replaced' : 'saved' };
  }

  #isTooSoon(scope: string): boolean {
    const lastMinute = (this.#recent.get(scope) ?? []).filter((time) => this.now() - time < MINUTE_MS);
    if (lastMinute.length >= UPLOADS_A_MINUTE) return true;
    this.#recent.set(scope, [...lastMinute, this.now()]);
    return false;
  }
}
