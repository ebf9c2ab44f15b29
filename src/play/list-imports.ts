import { LRUCache } from 'lru-cache';
import { LANGUAGES, type Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { Allowance } from '../support/allowance.ts';
import { Queues } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { readForm } from '../words/form.ts';
import { labelOf } from '../words/list.ts';
import { type Reading, type Source, UPLOAD } from '../words/reader/index.ts';
import { readAttachment } from './attachments.ts';
import { type Adjustment, adjusted, type Choices, type LastReading } from './import-choices.ts';
import type { Origin } from './origin.ts';
import type { ListOptions, ServerLists, Target } from './server-lists.ts';

const UPLOADS_A_MINUTE = 10;
const CHOICES_A_MINUTE = 30;
const CONTROLS_MS = 15 * 60_000;

/** What became of an import. */
export interface Saving extends Target {
  importId: string;
  reading: Reading;
  verdict: 'saved' | 'replaced' | 'notSaved' | 'question';
  /** Set once it is saved. */
  isLocked?: boolean;
}

type Read = (options: Omit<Source, 'from'>) => Promise<Reading | Message>;

/** An upload or a form, kept for a while so that its owner can choose how it is read. */
interface Import extends Choices {
  id: string;
  read: Read;
  last?: LastReading;
  /** The upload that the list held when this import last saw or saved it. */
  uploadId?: string;
}

/** Brings words into a server's lists. Only a plain reading is saved unasked, and until then the old list stays whole. */
export class ListImports {
  readonly #byServer = new Queues();
  readonly #imports = new LRUCache<string, Import>({ max: 2000, ttl: CONTROLS_MS });
  readonly #uploads = new Allowance(UPLOADS_A_MINUTE);
  readonly #choices = new Allowance(CHOICES_A_MINUTE);

  constructor(
    private readonly lists: ServerLists,
    private readonly now: () => number,
  ) {}

  async upload(origin: Origin, options: ListOptions, file: { url: string; size: number }, uploaderLanguage?: Language) {
    if (file.size > UPLOAD.bytes) return { code: 'uploadTooLarge' } as const;
    return this.#inTurn(origin, options, (target) =>
      this.#begin(origin, target, (source) => readAttachment(file.url, { ...source, uploaderLanguage })),
    );
  }

  /** Saves a form's text. `openedOn` is the upload that the form showed, and is empty for a new list. */
  submit(origin: Origin, options: ListOptions, text: string, openedOn: string) {
    return this.#inTurn(origin, options, async (target) => {
      const { language, existing } = target;
      // Choosing a list from the suggestions sends its name in small letters, which is no wish to rename it.
      const { label } = existing ?? target;
      if (![openedOn, origin.id].includes(existing?.upload_id ?? '')) return { code: 'lists.changedMeanwhile' };
      const keepsLock = target.locked === undefined || target.locked === Boolean(existing?.is_locked);
      const isUnchanged =
        keepsLock &&
        existing?.language === language &&
        text.replaceAll('\r', '').trim() === (await this.lists.textOf(target));
      if (isUnchanged) return { code: 'lists.unchanged', name: labelOf(existing), language: LANGUAGES[language].name };
      return this.#begin(origin, { ...target, label }, async (source) => readForm(text, source));
    });
  }

  /** Reads an import again, unless its list has changed in some other way since. */
  async adjust(origin: Origin, importId: string, adjustment: Adjustment): Promise<Saving | Message> {
    if (!this.#choices.take(origin.scope, this.now())) return { code: 'tooManyChoices' };
    return this.#byServer.run(origin.scope, async () => {
      const pending = this.#imports.get(importId);
      if (!pending?.last) return { code: 'lists.lapsed' };
      const current = await this.lists.target(origin, pending.target);
      if (isRefusal(current)) return current;
      if (current.existing?.upload_id !== pending.uploadId) return { code: 'lists.lapsed' };
      const choices = adjusted(pending, pending.last, adjustment);
      return this.#readAndSave(origin, { ...pending, ...choices }, adjustment.kind === 'save');
    });
  }

  async #inTurn(
    origin: Origin,
    options: ListOptions,
    work: (target: Target) => Promise<Saving | Message>,
  ): Promise<Saving | Message> {
    if (!this.#uploads.take(origin.scope, this.now())) return { code: 'tooManyUploads' };
    return this.#byServer.run(origin.scope, async () => {
      const target = await this.lists.target(origin, options);
      return isRefusal(target) ? target : work(target);
    });
  }

  #begin(origin: Origin, target: Target, read: Read): Promise<Saving | Message> {
    return this.#readAndSave(origin, { id: origin.id, target, read, chosen: {}, uploadId: target.existing?.upload_id });
  }

  /** Each reading is judged afresh, so Save confirms only the one that it was pressed on. */
  async #readAndSave(origin: Origin, pending: Import, isConfirmed = false): Promise<Saving | Message> {
    const { id, chosen } = pending;
    const { language, isLanguageAssumed } = pending.target;
    const held = await this.lists.held(origin, pending.target);
    const reading = await pending.read({ ...chosen, language, isLanguageAssumed, held });
    if (isRefusal(reading)) return reading;
    const target = { ...pending.target, language: reading.language };
    const saving = { ...target, importId: id, reading };
    const read = { ...pending, last: { choice: reading.choice, columns: reading.columns } };
    this.#imports.set(id, read);
    if (reading.entries.length === 0) return { ...saving, verdict: 'notSaved' };
    if (!reading.isPlain && !isConfirmed) return { ...saving, verdict: 'question' };
    const stored = await this.lists.save(origin, target, reading.entries, pending.uploadId);
    if (!stored) return { code: 'lists.changedMeanwhile' };
    // The lock is set once, so that a later choice does not undo a `words lock` or `unlock`.
    this.#imports.set(id, { ...read, uploadId: origin.id, target: { ...pending.target, locked: undefined } });
    return {
      ...saving,
      ...stored,
      verdict: target.existing && target.existing.upload_id !== id ? 'replaced' : 'saved',
    };
  }
}
