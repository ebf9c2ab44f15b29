import { LRUCache } from 'lru-cache';
import { LANGUAGES, type Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { Allowance } from '../support/allowance.ts';
import { Queues } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { readForm } from '../words/form.ts';
import { labelOf } from '../words/list.ts';
import { type Choice, type Reading, UPLOAD } from '../words/reader/index.ts';
import { readAttachment } from './attachments.ts';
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

type Read = (language: Language, choice?: Choice) => Promise<Reading | Message>;

/** An upload or a form, kept for a while so that its owner can choose how it is read. */
interface Import {
  id: string;
  target: Target;
  read: Read;
  /** The columns that it was last read with, and those that its owner chose, if any. */
  columns?: Choice;
  chosen?: Choice;
  /** Whether each reading is saved: it was not in doubt in its language, or Save was pressed. */
  isConfirmed?: boolean;
  /** The upload that the list held when this import last saw or saved it. */
  uploadId?: string;
}

/** A press on one of an import's controls. */
export type Adjustment =
  { kind: 'save' } | { kind: 'columns'; change(choice: Choice): Choice } | { kind: 'language'; language: Language };

/** Brings words into a server's lists. A list is saved only if it has answers, so a failed import leaves the old one whole. */
export class ListImports {
  readonly #byServer = new Queues();
  readonly #imports = new LRUCache<string, Import>({ max: 2000, ttl: CONTROLS_MS });
  readonly #uploads = new Allowance(UPLOADS_A_MINUTE);
  readonly #choices = new Allowance(CHOICES_A_MINUTE);

  constructor(
    private readonly lists: ServerLists,
    private readonly now: () => number,
  ) {}

  async upload(origin: Origin, options: ListOptions, file: { url: string; size: number }) {
    if (file.size > UPLOAD.bytes) return { code: 'uploadTooLarge' } as const;
    return this.#inTurn(origin, options, (target) =>
      this.#begin(origin, target, (language, choice) => readAttachment(file.url, language, choice)),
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
      return this.#begin(origin, { ...target, label }, async (language, choice) => readForm(text, language, choice));
    });
  }

  /** Reads an import again, unless its list has changed in some other way since. */
  async adjust(origin: Origin, importId: string, adjustment: Adjustment): Promise<Saving | Message> {
    if (!this.#choices.take(origin.scope, this.now())) return { code: 'tooManyChoices' };
    return this.#byServer.run(origin.scope, async () => {
      const pending = this.#imports.get(importId);
      if (!pending?.columns) return { code: 'lists.lapsed' };
      const current = await this.lists.target(origin, pending.target);
      if (isRefusal(current)) return current;
      if (current.existing?.upload_id !== pending.uploadId) return { code: 'lists.lapsed' };
      return this.#readAndSave(origin, adjusted(pending, pending.columns, adjustment));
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
    return this.#readAndSave(origin, { id: origin.id, target, read, uploadId: target.existing?.upload_id });
  }

  async #readAndSave(origin: Origin, pending: Import): Promise<Saving | Message> {
    const { id, target } = pending;
    const reading = await pending.read(target.language, pending.chosen);
    if (isRefusal(reading)) return reading;
    const isConfirmed = pending.isConfirmed ?? !reading.doubt;
    const isSaved = isConfirmed && reading.entries.length > 0;
    const stored = isSaved ? await this.lists.save(origin, target, reading.entries, pending.uploadId) : undefined;
    if (isSaved && !stored) return { code: 'lists.changedMeanwhile' };
    // The lock is set once, so that a later choice does not undo a `words lock` or `unlock`.
    const afterSave = stored && { uploadId: origin.id, target: { ...target, locked: undefined } };
    this.#imports.set(id, { ...pending, columns: reading.choice, isConfirmed, ...afterSave });
    const saved = target.existing && target.existing.upload_id !== id ? 'replaced' : 'saved';
    return {
      ...target,
      ...stored,
      importId: id,
      reading,
      verdict: isSaved ? saved : isConfirmed ? 'notSaved' : 'question',
    };
  }
}

function adjusted(pending: Import, columns: Choice, adjustment: Adjustment): Import {
  switch (adjustment.kind) {
    case 'save':
      return { ...pending, isConfirmed: true };
    case 'columns':
      return { ...pending, chosen: adjustment.change(columns) };
    case 'language':
      // In another language a doubt can go, or the text can come out garbled, so it is judged afresh.
      return { ...pending, target: { ...pending.target, language: adjustment.language }, isConfirmed: undefined };
  }
}
