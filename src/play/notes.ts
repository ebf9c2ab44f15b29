import type { Database } from '../store/engine/database.ts';
import { parseJson, type Registration, registrationSchema } from '../store/json.ts';
import { loadNote, saveNote } from '../store/notes.ts';

/** What the bot keeps about itself. */
export class Notes {
  constructor(private readonly database: Database) {}

  async registration(): Promise<Registration | undefined> {
    const note = await this.database.run((sql) => loadNote(sql, 'commands'));
    return note ? parseJson(registrationSchema, note) : undefined;
  }

  saveRegistration(registration: Registration): Promise<void> {
    return this.database.run((sql) => saveNote(sql, 'commands', JSON.stringify(registration)));
  }
}
